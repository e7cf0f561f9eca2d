/** A policy, an incumbent, and a candidate that it promotes. */
export const TINY_RUN = {
  'gate.yaml': `apiVersion: gate.policy/v1
name: test
rules: [{ id: better, metric: score, of: delta, above: 0 }]`,
  'old.csv': 'case,score\na,1\n',
  'runs/good.csv': 'case,score\na,2\n',
};
