import { execSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { evaluate } from '@gate/algebra';
import { check } from '@gate/batch';
import { canonicalJson, semanticDigest } from '@gate/canon';
import { checkText, probeClaim } from '@gate/claims';
import { armFromRows, pairArms, readArm } from '@gate/evidence';
import { decide, parsePolicy } from '@gate/packs';
import { evaluate as keepOrRevert, protector } from '@gate/shipgate';
import { Repository, Worktree } from '@gate/worktree';
import { parse } from 'yaml';
import { list, longName } from './inputs.ts';

/** A call, which must give `true` for a right result, and its floor. */
type Call = readonly [what: string, gate: () => boolean | Promise<boolean>, floor: Floor];
type Floor = readonly [name: string, run: () => unknown];

/** The main entry points, on the inputs that `writeInputs` left in the folder. */
export async function callsIn(folder: string, scale: number): Promise<Call[]> {
  const path = (name: string): string => join(folder, name);
  const text = (name: string): string => readFileSync(path(name), 'utf8');
  const lines = (name: string): string[] => text(name).trimEnd().split('\n');
  const values = (name: string): object[] => lines(name).map((line) => JSON.parse(line));
  const whole = ({ states }: { states: ArrayLike<number> }): boolean =>
    states.length === 60 * scale;

  const [rows, notes] = [values('old.jsonl'), values('notes.jsonl')];
  const [rules, terms] = [text('gate.yaml'), text('terms.lex')];
  const files = {
    incumbent: path('old.jsonl'),
    candidate: path('new.jsonl'),
    policy: path('gate.yaml'),
  };
  const [old, next] = [await readArm(files.incumbent), await readArm(files.candidate)];
  const [policy, report] = [parsePolicy(rules), pairArms(old, next)];
  const columns = list(Math.ceil(scale / 2) + 2, () =>
    Float64Array.from(rows, (_, at) => Math.sin(at)),
  );
  const names = list(100 * scale, longName);
  const checks = names.map((name) => ({ name, judge: (size: number) => size > 0 }));
  const pairs = list(10 * scale, (at) => [at / 7, at / 7 + 0.3] as const);
  const subject = { base: 'base', tree: 'tree', rules: 'rules' };
  const metric = { better: 'higher', minGain: 0.1, pairs, attempt: 1 } as const;
  const witness = { subject, metric, suiteGreen: true, truthClean: true };
  const protect = ['suite-1', '*.test.ts', 'bench/**', '!*.md'];
  const links = list(scale, (at) => [`link-${at}`, `shared/${at}`] as const);
  const repository = await Repository.open(folder);
  const head = (await repository.resolve('HEAD'))!;
  const worktree = new Worktree(repository, path('scratch'));
  await worktree.checkout(head);

  const words: Floor = ['splitting into words', () => new Set(terms.split(/\W+/))];
  const size = JSON.stringify(notes).length;
  return [
    [
      'canon: `canonicalJson`',
      () => canonicalJson(notes).length === size,
      ['JSON.stringify', () => JSON.stringify(notes)],
    ],
    [
      'canon: `semanticDigest`',
      () => semanticDigest(notes).length === 71,
      ['JSON.stringify and node:crypto', () => hash('sha256', JSON.stringify(notes))],
    ],
    [
      'algebra: `evaluate`',
      () => evaluate({ phases: [{ name: 'hard', checks }] }, 1).outcome === 'PROMOTE',
      ['calling each check', () => checks.map(({ name, judge }) => ({ name, passed: judge(1) }))],
    ],
    [
      'evidence: `readArm`, JSONL',
      async () => whole(await readArm(files.incumbent)),
      ['JSON.parse', () => values('old.jsonl')],
    ],
    [
      'evidence: `readArm`, CSV',
      async () => whole(await readArm(path('old.csv'))),
      ['splitting at commas', () => lines('old.csv').map((line) => line.split(','))],
    ],
    [
      'evidence: `armFromRows`',
      () => whole(armFromRows('old', rows)),
      ['JSON.stringify', () => JSON.stringify(rows)],
    ],
    [
      'packs: `parsePolicy`',
      () => parsePolicy(rules).name === 'bench',
      ['the YAML parser', () => parse(rules)],
    ],
    [
      'packs: `decide`',
      () => decide(policy, report).outcome === 'PROMOTE',
      [
        'summing a column a rule',
        () => columns.map((column) => column.reduce((sum, value) => sum + value)),
      ],
    ],
    [
      'batch: `check`',
      async () => (await check(files)).outcome === 'PROMOTE',
      ['JSON.parse', () => [values('old.jsonl'), values('new.jsonl')]],
    ],
    ['claims: `checkText`', () => checkText(terms).ok, words],
    [
      'claims: `probeClaim`',
      () => probeClaim(terms, { type: 'absence', to: 'Vendor' }).status === 'RELATION PASS',
      words,
    ],
    [
      'shipgate: `evaluate`',
      () => keepOrRevert(witness).decision === 'KEEP',
      ['a copy and a hash', () => hash('sha256', JSON.stringify(structuredClone(witness)))],
    ],
    [
      'shipgate: `protector`',
      () => names.filter(protector({ protect, pinned: [], links })).length === 2 * scale,
      [
        'one regular expression',
        () => names.filter((name) => /(^|\/)suite-1\/|\.test\.ts$|^bench\//i.test(name)),
      ],
    ],
    [
      'worktree: `checkout` and `snapshot`',
      () =>
        worktree.checkout(head).then(async () => (await worktree.snapshot()).changes.length === 0),
      [
        'plain git',
        () =>
          execSync('git reset -q --hard && git clean -fdxq src && git add src && git write-tree', {
            cwd: folder,
          }),
      ],
    ],
  ];
}
