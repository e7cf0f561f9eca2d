import { type ByteDigest, GateError, type Place, quote } from '@gate/canon';
import type { CaseGroups } from './arm.ts';
import { GroupTable } from './columns/group-table.ts';
import { TextTable } from './columns/text-table.ts';
import { FileSource } from './input/source.ts';
import { parseJson } from './json/parse.ts';
import { checkNoPreamble } from './json/preamble.ts';
import { members } from './json/tokens.ts';
import { LIMITS, tooManyCells } from './limits.ts';
import type { PackedText } from './model/report.ts';
import { duplicateName } from './rows/fields.ts';
import { groupsOf } from './rows/labels.ts';
import { folded } from './rows/names.ts';

/** The pairs that must exist, as the user states them. Plain, cloneable data. */
export interface Schedule {
  readonly digest: ByteDigest;
  readonly cases: PackedText;
  /** Set if it gives any case a group. The incumbent's groups then do not count. */
  readonly groups?: CaseGroups;
  /** Left out, each case has the repeats that either arm holds or declares. */
  readonly repeats?: number;
}

interface Entry {
  readonly id: string;
  readonly groups?: readonly string[];
  readonly at: Place;
}

const FORM = 'write {"cases": [{"id": "a", "groups": ["g"]}], "repeats": 1}, or one id a line';

/** Reads a list of case ids, one a line, or `{"cases": [{"id", "groups"}], "repeats"}`. */
export function readSchedule(path: string): Schedule {
  const source = new FileSource(path);
  if (source.isFolder) throw badSchedule('it is a folder', { file: path });
  checkNoPreamble(source.head, path);
  const isJson = /^\s*(?:\{\s*["}]|\[\s*(?:["{\]]|\d+\s*,))/.test(source.head);
  const { entries, repeats } = isJson ? fromJson(source) : { entries: fromLines(source) };
  const cases = new TextTable();
  const groups = new GroupTable();
  for (const { id, groups: names, at } of entries) {
    const index = cases.count;
    if (cases.internText(id) < index) {
      const cause = `the schedule lists case ${quote(id)} twice`;
      throw new GateError({ code: 'duplicate-case', cause, remedy: 'remove one', at });
    }
    if (cases.count * (repeats ?? 1) > LIMITS.cells) throw tooManyCells(at);
    if (names) groups.join(index, groups.intern(names));
  }
  if (cases.count === 0) throw badSchedule('the schedule lists no cases', { file: path });
  const stated = groups.finish(cases.count);
  return {
    digest: source.digest(),
    cases: cases.packed(),
    groups: stated.lists.length > 1 ? stated : undefined,
    repeats,
  };
}

function* fromLines(source: FileSource): Generator<Entry> {
  for (const [text, line] of source.lines()) {
    for (const id of text.split(/[\r\n]/)) {
      if (id.trim() !== '') yield { id: id.trim(), at: { file: source.path, line } };
    }
  }
}

function fromJson(source: FileSource): { entries: Entry[]; repeats?: number } {
  const file = source.path;
  const text = source.text();
  const document = parseJson(text, { file });
  const stated = keysOf(Array.isArray(document) ? { cases: document } : document);
  const { cases, repeats = stated.repeat } = stated;
  if (!Array.isArray(document)) {
    const keys = members(text, text.indexOf('{')).map(({ key }) => folded(key));
    const twice = ['cases', 'repeats'].find((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
    if (twice) throw duplicateName(twice, { file });
  }
  if (!Array.isArray(cases)) throw badSchedule('the schedule has no list of `cases`', { file });
  const count = typeof repeats === 'string' ? Number(repeats) : (repeats ?? undefined);
  if (count !== undefined && !(Number.isInteger(count) && (count as number) > 0)) {
    throw badSchedule('it is not a whole number above 0', { file, key: 'repeats' });
  }
  const entries = cases.map((item, index) => entryOf(item, { file, key: `cases[${index}]` }));
  return { entries, repeats: count as number | undefined };
}

function entryOf(item: unknown, at: Place): Entry {
  const { id, groups, group } =
    typeof item === 'object' ? keysOf(item) : { id: item, groups: undefined, group: undefined };
  if (!(typeof id === 'string' && id.trim() !== '') && !Number.isSafeInteger(id)) {
    throw badSchedule('the case has no `id` that is text or a whole number', at);
  }
  const names = groups ?? group ?? [];
  return {
    id: String(id),
    groups: groupsOf(typeof names === 'object' ? names : [names], 'groups'),
    at,
  };
}

function keysOf(value: unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(value ?? {}).map(([key, held]) => [folded(key), held]));
}

function badSchedule(cause: string, at: Place): GateError {
  return new GateError({ code: 'bad-schedule', cause, remedy: FORM, at });
}
