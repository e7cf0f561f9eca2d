import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { exportBundle, NAMESPACE, openEnvelope, sshSigner } from '@gate/authority';
import { byteDigest, semanticDigest } from '@gate/canon';
import { Ledger } from '@gate/ledger';
import { expect, test } from 'vitest';
import { DAY, KEYS, rosterOf, SUBJECT, scratch, signed, team } from './support/team.ts';

function edit(file, sql) {
  const database = new DatabaseSync(file);
  database.exec(sql);
  database.close();
}

/** Records 1 to 4 approve, and record 5 objects. */
function objected(kind) {
  const t = team();
  const id = t.approved();
  t.act('owner', kind, id);
  t.now += DAY;
  return { t, id };
}

const remove = 'DELETE FROM records WHERE seq = 5; DELETE FROM tagged WHERE seq = 5';

test.for([
  ['challenge', remove],
  ['revoke', remove],
  ['revoke', 'DELETE FROM tagged WHERE seq = 5'],
  ['revoke', "UPDATE records SET type = 'note' WHERE seq = 5"],
  ['revoke', "UPDATE records SET data = '2' WHERE seq = 6"],
])('a %s is not undone by %s', ([kind, sql]) => {
  const { t, id } = objected(kind);
  t.ledger.append([1, 1].map((data) => ({ type: 'note', data })));
  edit(t.file, sql);
  expect(t.authorise().reason).toContain('the ledger is broken');
  expect(() => exportBundle(t.file, t.roster, id)).toThrow('the ledger is broken');
});

test('only a checkpoint shows that the last record was removed, or the ledger rewritten', () => {
  const { t } = objected('revoke');
  const checkpoint = t.ledger.head();
  edit(t.file, remove);
  expect(t.authorise().authorised).toBe(true);
  expect(t.authorise({ checkpoint }).reason).toContain('broken at record 5');
  t.ledger.append([{ type: 'note', data: 1 }]);
  expect(t.authorise({ checkpoint }).reason).toContain('rewritten');
});

test('an action that this release cannot read stops the review, as it may be a veto', () => {
  const t = team({ disputeWindow: '0s' });
  const id = t.approved();
  t.inject(id, { action: { apiVersion: 'gate.action/v2' }, signature: '' });
  expect(t.authorise().reason).toContain('upgrade Gate');
});

test('a missing or empty ledger authorises nothing', () => {
  const ledger = join(scratch(), 'none');
  expect(team().authorise({ ledger }).reason).toContain('no such ledger');
  new Ledger(ledger).close();
  expect(team().authorise({ ledger }).reason).toContain('no review');
});

test('a bundle verifies alone, and holds the decision as a signed in-toto Statement', () => {
  const t = team();
  const id = t.approved();
  const bundle = JSON.parse(JSON.stringify(exportBundle(t.file, t.roster, id)));
  expect(t.authorise({ bundle }).reason).toContain('dispute window');
  t.now += DAY;
  expect(t.authorise({ bundle }).authorised).toBe(true);
  expect(t.authorise({ bundle, subject: byteDigest('other') }).authorised).toBe(false);
  expect(t.authorise({ bundle, roster: rosterOf({ rateLimit: 9 }) }).authorised).toBe(false);

  const byAuthor = (message, sig) =>
    sshSigner(message, String(sig), NAMESPACE)?.text === KEYS.author.text;
  expect(bundle.envelope.payloadType).toBe('application/vnd.in-toto+json');
  expect(JSON.parse(String(openEnvelope(bundle.envelope, byAuthor)))).toMatchObject({
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ digest: { sha256: SUBJECT.slice(7) } }],
    predicate: { decision: t.status(id).plan.decision },
  });
  expect(openEnvelope({ ...bundle.envelope, signatures: [] }, byAuthor)).toBeUndefined();
  expect(openEnvelope({ ...bundle.envelope, payloadType: 'text/plain' }, byAuthor)).toBeUndefined();
});

test("a bundle's records cannot run backwards in time", () => {
  const [early, late] = [team(), team()];
  const opening = signed('author', early.opening());
  late.now += 1000;
  const { id } = late.submit(opening);
  early.submit(opening);
  early.vote('m1', id);
  const { digest: _, ...bundle } = exportBundle(late.file, late.roster, id);
  const content = { ...bundle, records: [...bundle.records, early.ledger.last()] };
  const spliced = { ...content, digest: semanticDigest(content) };
  expect(late.authorise({ bundle: spliced }).reason).toContain('edited');
});

test('an edited bundle authorises nothing', () => {
  const { t, id } = objected('challenge');
  const { digest, ...bundle } = exportBundle(t.file, t.roster, id);
  const reason = (content, digest = semanticDigest(content)) =>
    t.authorise({ bundle: { ...content, digest } }).reason;
  expect(reason(bundle, digest)).toContain('challenged');
  expect(reason({ ...bundle, records: bundle.records.slice(0, -1) }, digest)).toContain('edited');
  expect(reason({ ...bundle, records: bundle.records.toReversed() })).toContain('edited');
  expect(reason({ ...bundle, envelope: { ...bundle.envelope, payload: '' } })).toContain(
    'envelope',
  );
  const challenge = bundle.records.at(-1);
  for (const records of [
    bundle.records.with(-1, { ...challenge, type: 'note' }),
    [...bundle.records, challenge],
  ]) {
    expect(reason({ ...bundle, records })).toContain('edited');
  }
  for (const changes of [{ apiVersion: 'gate.bundle/v2' }, { review: null }, { records: {} }]) {
    expect(reason({ ...bundle, ...changes })).toContain('not a bundle');
  }
  for (const junk of [null, 7, {}])
    expect(t.authorise({ bundle: junk }).reason).toContain('not a bundle');
});
