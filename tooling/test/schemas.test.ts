import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { evaluateStudy, SHIPPED_PACKS, unpackStudy } from '@gate/packs/gatepack';
import stringify from 'json-stringify-pretty-compact';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { generateSchemas } from '../schemas/generate.ts';
import {
  describes,
  FOLDER,
  fits,
  fixture,
  lines,
  NAMES,
  project,
  ROOT,
  read,
  tried,
  validator,
} from './support/schemas.ts';

const LEDGER = '--ledger gate.ledger';
const signing = test.skipIf(spawnSync('ssh-keygen', ['-?']).error && process.env.CI !== 'true');

test('each published schema is current (`pnpm schemas` writes them)', {
  timeout: 180_000,
}, async () => {
  const schemas = generateSchemas();
  for (const [name, schema] of Object.entries(schemas)) {
    const text = `${stringify(schema, { maxLength: 100 })}\n`;
    await expect(text).toMatchFileSnapshot(join(FOLDER, `${name}.schema.json`));
  }
  expect(Object.keys(schemas)).toEqual(expect.arrayContaining(NAMES));
});

test('the manual lists exactly the schemas that are published', () => {
  const listed = [...read(ROOT, 'docs/schemas.md').matchAll(/^\| `([\w-]+)`/gm)];
  expect(listed.map(([, name]) => name).sort()).toEqual(NAMES.toSorted());
});

test('the stored files fit', () => {
  fits('policy', ...['demo/gate.yaml', 'platform/gate.yaml'].map(fixture).map((it) => parse(it)));
  fits('row', ...lines(fixture('demo/candidates/flaky-provider.jsonl')));
  fits('pack', ...SHIPPED_PACKS.values());
  fits('ship', parse(fixture('ship/ship.yaml')));
  fits('claims', parse(fixture('ladder/claims.json')));
  fits('roster', parse(fixture('authority/v1/roster.yaml')));
  fits('review-bundle', JSON.parse(fixture('authority/v1/bundle.json')));
  fits('ledger-record', ...lines(fixture('ledger/v1/export.jsonl')));
});

test('what a sweep and its ledger write fits', () => {
  const { dir, run, shows, write } = project('demo', { 'candidates/broken.jsonl': '{"case":' });
  shows('read', 'read incumbent.jsonl');
  shows('sweep', `sweep incumbent.jsonl candidates --rank resolved --out out ${LEDGER}`);
  describes('decision', ...lines(read(dir, 'out/decisions.jsonl')));
  describes('sweep-summary', JSON.parse(read(dir, 'out/summary.json')));
  describes(
    'drop',
    ...lines(run('drops incumbent.jsonl candidates/better-prompt.jsonl --format jsonl')),
  );

  write('old', shows('ledger-checkpoint', `ledger checkpoint ${LEDGER}`).note);
  write('proof.json', JSON.stringify(shows('ledger-proof', `ledger prove 2 ${LEDGER}`)));
  shows('ledger-check-proof', 'ledger check-proof proof.json --checkpoint old');
  shows('ledger-append', `ledger append --series s ${LEDGER}`, { input: '{"any":1}' });
  shows('ledger-seal', `ledger seal s --closing 1 ${LEDGER}`);
  shows('ledger-proof', `ledger prove --since old ${LEDGER}`);
  shows('ledger-verify', `ledger verify --checkpoint old ${LEDGER}`);
  shows('ledger-replay', `ledger replay 1 ${LEDGER}`);
  const input = run(`ledger export ${LEDGER}`);
  shows('ledger-import', 'ledger import --ledger copy.ledger', { input });
  describes('ledger-record', ...lines(input));
  for (const record of lines(input)) {
    expect(validator('ledger-record')({ ...record, data: {} })).toBe(record.type === 'note');
  }
});

test('a schedule and a ragopt policy that Gate accepts fit, as do their decisions', () => {
  const schedule = { cases: [{ id: 'a', groups: ['g'] }, 'b'], repeats: 1 };
  const policy = {
    api_version: 'ragopt-gate-policy/v1',
    name: 'synthetic',
    hard_gates: { max_failure_rate: 0 },
    target: { metric: 'score', minimum_mean_delta: 0.05 },
  };
  const { run, shows } = project('demo', {
    'schedule.json': JSON.stringify(schedule),
    'ragopt.json': JSON.stringify(policy),
    'old.csv': 'case,score\na,0\nb,0\n',
    'new.csv': 'case,score\na,1\nb,1\n',
  });
  fits('schedule', schedule);
  fits('ragopt-policy', policy);
  const check = 'check old.csv new.csv -p ragopt.json --schedule schedule.json';
  shows('decision', check);
  describes('ragopt-decision', JSON.parse(run(`${check} --format ragopt`)));
});

test('the files of a study fit', () => {
  const provider = { id: 'lab/v1', version: '1.0.0', metrics: { faults: { kind: 'proportion' } } };
  const floors = { ceilings: { '*': 'PROMOTE' } };
  const pack = {
    apiVersion: 'gates.aiwg.io/v1alpha1',
    kind: 'GatePack',
    metadata: { id: 'project:lab', version: '1.0.0', description: 'No faults.' },
    spec: {
      metrics: { faults: { provider: 'lab/v1', kind: 'proportion' } },
      gates: [
        {
          id: 'no-faults',
          kind: 'count-max',
          metric: { provider: 'lab/v1', name: 'faults' },
          threshold: { op: 'lte', value: 0 },
          scope: { mode: 'all' },
          direction: 'lower-is-stricter',
          onFail: 'HOLD',
        },
      ],
    },
  };
  const [, integrity] = /(\{\s+"sample_n".*?)```/s.exec(read(ROOT, 'docs/packs.md'));
  const faults = { bySlice: { a: { n: 9, events: 0 } } };
  const { dir, run, shows } = project('demo', {
    'lab.json': JSON.stringify(provider),
    'lab.gatepack.json': JSON.stringify(pack),
    'gate-floors.yaml': JSON.stringify(floors),
    'integrity.json': integrity,
    'split.txt': 'a\n',
    'measured.json': JSON.stringify({ providers: { 'lab/v1': { metrics: { faults } } } }),
  });
  run(
    'pack bind lab.gatepack.json --provider lab.json --slices a --split split.txt -o binding.yaml',
  );
  run('pack seal holdout binding.yaml -o holdout.json');
  run('pack seal metrics measured.json --provider lab.json -o metrics.json');
  run('pack seal upstream integrity.json -o upstream.json');
  const json = (name) => parse(read(dir, name));
  const inputs =
    '--upstream upstream.json --provider lab.json --binding binding.yaml --holdout holdout.json --metrics metrics.json';
  fits('provider', provider);
  fits('floors', floors, 'none-explicit-opt-out');
  fits('pack', pack);
  fits('integrity', json('integrity.json'));
  fits('metrics', json('measured.json'), json('metrics.json'));
  const [binding, holdout, upstream] = ['binding.yaml', 'holdout.json', 'upstream.json'].map(json);
  fits('binding', binding);
  fits('holdout', holdout);
  fits('upstream', upstream);
  const report = shows('gate-report', `pack evaluate ${inputs}`);
  writeFileSync(join(dir, 'report.json'), JSON.stringify(report));
  shows('pack-verify', `pack verify report.json ${inputs}`);
  shows('pack-resolve', 'pack resolve binding.yaml --provider lab.json');

  const terms = { trustedBindingDigest: report.binding.digest, now: report.evaluatedAt, floors };
  const study = {
    providers: [provider],
    packs: [pack, SHIPPED_PACKS.get('addon:gate/integrity-ceiling')],
    binding,
    holdout,
    upstream,
    metrics: json('metrics.json'),
    ...terms,
  };
  fits('study', study);
  expect(evaluateStudy(unpackStudy(study).study, unpackStudy(study).registry).decision).toBe(
    report.decision,
  );
});

test('what packs, probes and claims print fits', () => {
  const { gate, shows } = project('ladder', {
    'gate.yaml': fixture('demo/gate.yaml'),
    'rules/a.md': '# A rule\n',
    'gate-packs/bad.gatepack.yaml': 'kind: GatePack\n',
    'bad.lex': 'LEX',
  });
  describes('pack-validate', JSON.parse(gate('pack validate --format json'.split(' ')).stdout));
  shows('probe', 'probe --out witnesses');
  shows('claims-check', 'claims check ladder.lex');
  shows('claims-check', 'claims check bad.lex');
  const claim = JSON.stringify({ type: 'absence', to: 'Author', what: 'Holdout' });
  shows('claims-probe', `claims probe ladder.lex --claim ${claim} --attest a`);
  shows('claims-selftest', 'claims selftest');

  const other = project('ladder', { 'rules/a.md': '# A rule\n' });
  other.shows('pack-validate', 'pack validate addon:gate/safety');
  other.shows('pack-resolve', 'pack resolve addon:gate/safety');
  other.shows('pack-coverage', 'pack coverage');
});

test('what the ship loop prints and keeps fits', () => {
  const { dir, run, shows, write } = project('ship');
  write('ship.yaml', fixture('ship/ship.yaml').replace(/rounds: \d+/, 'rounds: 1'));
  const git = 'git init -q && git config user.name a && git config user.email a@example.com';
  execFileSync('sh', ['-c', `${git} && git add . && git commit -qm start`], { cwd: dir });
  describes('ship-round', ...shows('ship-run', `ship ${LEDGER}`).rounds);
  describes('ledger-record', ...lines(run(`ledger export ${LEDGER}`)));
  const states = readdirSync(join(dir, '.git/gate'), { recursive: true, encoding: 'utf8' }).filter(
    (path) => path.endsWith('state.json'),
  );
  describes('ship-state', ...states.map((path) => JSON.parse(read(dir, '.git/gate', path))));
});

signing('what reviews and governance print fits', { timeout: 180_000 }, () => {
  const next = fixture('demo/gate.yaml').replace('atMost: 1.5', 'atMost: 1.4');
  const { dir, run, shows: show } = project('demo', { 'next.yaml': next });
  for (const who of ['author', 'reviewer']) {
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(dir, who)]);
  }
  const env = { ...process.env, GATE_ROSTER: 'roster.yaml', GATE_LEDGER: 'gate.ledger' };
  const shows = (schema, line) => show(schema, line, { env });
  const pair = 'incumbent.jsonl candidates/better-prompt.jsonl';
  shows('review-roster', 'review roster author.pub reviewer.pub --dispute-window 0s');
  fits('roster', parse(read(dir, 'roster.yaml')));
  const { id } = shows('review-status', `review open ${pair} --subject next.yaml --key author`);
  shows('verify', 'verify --subject next.yaml');
  shows('review-vote', `review vote ${id} approve --key reviewer --yes --out vote.json`);
  fits('signed-action', JSON.parse(read(dir, 'vote.json')));
  shows('review-status', 'review import vote.json');
  expect(shows('verify', 'verify --subject next.yaml').authorised).toBe(true);
  shows('review-list', 'review list');
  shows('review-bundle', `review export ${id}`);

  shows('govern-promotion', `govern apply ${id} --key author`);
  shows('govern-verify', `govern verify ${id} ${pair} --key author`);
  shows('govern-status', 'govern status');
  shows('govern-diff', 'govern diff next.yaml gate.yaml --corpus gate.ledger');
  const proposal = shows('govern-proposal', 'govern propose gate.yaml next.yaml --key author').id;
  // Voting both ways fills the fields that hold a proof of equivocation.
  run(`govern vote ${proposal} reject --key reviewer --yes --out both.json`, { env });
  run(`govern vote ${proposal} approve --key reviewer --yes`, { env });
  expect(shows('govern-proposal', 'review import both.json').equivocations).toHaveLength(1);
  shows('govern-history', 'govern history');
  shows('govern-standing', 'govern standing');
  describes('ledger-record', ...lines(run(`ledger export ${LEDGER}`)));
});

signing('the tests above tried every schema', () => {
  expect([...tried].sort()).toEqual(NAMES.toSorted());
});

test.each(NAMES)('the %s schema refuses another file', (name) => {
  expect(validator(name)({ apiVersion: 'other/v1', repeat: 'twice' })).toBe(false);
});

test.each([
  ['policy', 'demo/gate.yaml', { rule: [] }],
  ['ship', 'ship/ship.yaml', { timeout: 'soon' }],
  ['roster', 'authority/v1/roster.yaml', { disputeWindow: 'a day' }],
  ['roster', 'authority/v1/roster.yaml', { policies: ['sha256:12'] }],
])('the %s schema refuses %s with %j', (name, file, mistake) => {
  expect(validator(name)({ ...parse(fixture(file)), ...mistake })).toBe(false);
});
