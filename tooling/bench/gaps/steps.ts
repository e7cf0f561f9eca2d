/** A `gate` command, the rest of its shell line, what it must print, and its floor. */
export type Step = readonly [command: string, rest: string, says: RegExp, floor: Floor];
type Floor = readonly [name: string, line: string];

const PAIR = 'old.jsonl new.jsonl';
const POLICIES = 'gate.yaml next.yaml';
const SUBJECT = `--subject sha256:${'1'.repeat(64)}`;
const LEDGER = '--ledger gate.ledger';
const TEAM = `--roster roster.yaml ${LEDGER}`;
const PACK = 'lab.gatepack.yaml --provider lab.yaml';
const STUDY = `--provider lab.yaml --binding study.yaml --holdout holdout.json \
  --metrics metrics.json --upstream upstream.json`;
const ABSENCE = `--claim '{"type":"absence","to":"Vendor"}'`;
const ROUND = 'echo >> src/tally && wc -l src/tally && git add -A && git write-tree';

const hash = (files: string): Floor => ['Node, hashing the input', `digest ${files}`];
const bare: Floor = ['bare Node', 'digest'];
const sign: Floor = ['Node and ssh-keygen', 'digest; ssh-keygen -Y sign -n x -f author < id'];
const git: Floor = [
  'Node and plain git',
  `digest; git worktree add -d plain; cd plain; ${ROUND}; ${ROUND}; rm -r "$PWD"`,
];
const arms = hash(PAIR);
const ledger = hash('gate.ledger');
const study = hash('lab.gatepack.yaml measured.json');

/** In order, since later steps use what earlier ones wrote. A plain line only prepares. */
export const STEPS: readonly (Step | string)[] = [
  ['check', PAIR, /^PROMOTE/, arms],
  ['check old.csv new.csv', '', /^PROMOTE/, hash('old.csv new.csv')],
  ['check --format json', PAIR, /^ {2}"outcome": "PROMOTE"/m, arms],
  ['check --format markdown', PAIR, /PROMOTE/, arms],
  ['check --format junit', PAIR, /failures="0"/, arms],
  ['check --format html', PAIR, /<\/html>/, arms],
  ['drops --format jsonl', PAIR, /"lost":"HOLD"/, arms],
  ['read', 'old.jsonl', /m45/, hash('old.jsonl')],
  ['init', `${PAIR} --higher quality -p first.yaml`, /^rules:/m, arms],
  ['probe', '', /^PASS/, hash('gate.yaml')],

  ['pack validate', PACK, /project:lab/, hash('lab.gatepack.yaml')],
  ['pack bind', `${PACK} --slices $(cat slices.txt) | tee study.yaml`, /slice-4/, study],
  'gate pack seal holdout study.yaml -o holdout.json',
  'gate pack seal upstream integrity.json -o upstream.json',
  ['pack seal metrics', 'measured.json --provider lab.yaml | tee metrics.json', /sha256/, study],
  ['pack evaluate', `${STUDY} --format json | tee report.json`, /PROMOTE/, study],
  ['pack verify', `report.json ${STUDY}`, /^Verified/, hash('measured.json report.json')],

  ['ledger append', `${LEDGER} < notes.jsonl`, /^appended/, hash('notes.jsonl')],
  ['check --ledger', `gate.ledger ${PAIR} --write decision.json`, /^PROMOTE/, arms],
  ['report', 'decision.json', /^PROMOTE/, hash('decision.json')],
  ['ledger show', LEDGER, /gate\.decision/, ledger],
  ['ledger verify', LEDGER, /^valid/, ledger],
  ['ledger prove', `1 ${LEDGER}`, /gate\.inclusion/, bare],
  ['ledger replay', LEDGER, /reproduced 1 of 1/, arms],
  ['ledger export', `${LEDGER} | tee export.jsonl`, /gate\.decision/, ledger],
  ['ledger import', 'export.jsonl --ledger copy.ledger', /^imported/, hash('export.jsonl')],

  "for who in author voter; do ssh-keygen -q -t ed25519 -N '' -f $who; done",
  'gate review roster author.pub voter.pub -p gate.yaml --dispute-window 0s > roster.yaml',
  [
    'review open',
    `${PAIR} ${SUBJECT} ${TEAM} --key author --format json | tee id`,
    /PENDING/,
    arms,
  ],
  `node -p 'JSON.parse(fs.readFileSync("id")).id' > review`,
  ['review vote', `$(cat review) approve ${TEAM} --key voter --yes`, /HARD/, sign],
  ['review export', `$(cat review) ${TEAM}`, /gate\.bundle/, ledger],
  ['verify', `${SUBJECT} ${TEAM}`, /^AUTHORISED/, ledger],
  ['govern diff', POLICIES, /no looser/, hash(POLICIES)],
  ['govern propose', `${POLICIES} ${TEAM} --key author`, /is OPEN/, sign],
  ['govern history', TEAM, /is OPEN/, bare],

  ['claims check', 'terms.lex', /is valid/, hash('terms.lex')],
  ['claims probe', `terms.lex ${ABSENCE}`, /^RELATION PASS/, hash('terms.lex')],
  ['ship', '', /round 2 +KEEP/, git],
];
