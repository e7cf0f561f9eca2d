import { GateError, type Place, quote } from '@gate/canon';
import { stringify } from 'yaml';
import { type Path, parseYaml } from '../yaml/parse-yaml.ts';
import { OPT_OUT } from './schema/binding.ts';
import { isObject } from './schema/own.ts';
import { locateWith } from './schema/refuse.ts';

/** Reads YAML or JSON of up to 256 KiB, without aliases. Later refusals name its lines. */
export function parseDocument(text: string, file?: string): unknown {
  const { value, locate } = parseYaml(text, { file, aliases: false });
  return located(value, locate);
}

/** Like {@link parseDocument}, but JSON may be of any size, as metrics and reports need. */
export function parseRecord(text: string, file?: string): unknown {
  if (text.length <= LARGE) return parseDocument(text, file);
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return parseDocument(text, file);
  }
  refuseRepeatedKeys(text, file);
  return located(value, () => ({ file }));
}

/** `JSON.parse` keeps the last of two equal keys, so a second slice could hide a failed one. */
function refuseRepeatedKeys(json: string, file: string | undefined): void {
  const open: Set<string>[] = [];
  const tokens = /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;
  for (const { 0: token, 1: name, 2: colon, index } of json.matchAll(tokens)) {
    if (token === '{') open.push(new Set());
    if (token === '}') open.pop();
    if (!colon) continue;
    const key: string = name!.includes('\\') ? JSON.parse(name!) : name!.slice(1, -1);
    if (open.at(-1)!.has(key)) {
      const at = { file, line: json.slice(0, index).split('\n').length };
      const cause = `the key ${quote(key)} comes twice`;
      throw new GateError({ code: 'bad-yaml', at, cause, remedy: 'keep one of them' });
    }
    open.at(-1)!.add(key);
  }
}

/** Past this many characters, text may be past the YAML reader's limit in bytes. */
const LARGE = 80 * 1024;

/** A pack or a binding as YAML that {@link parseDocument} reads back unchanged. */
export function toYaml(document: unknown): string {
  return stringify(document, { aliasDuplicateObjects: false, lineWidth: 0, compat: 'yaml-1.1' });
}

function located(value: unknown, locate: (path: Path) => Place): unknown {
  if (!isObject(value) && value !== OPT_OUT) {
    const cause = value === null ? 'the file is empty' : 'the file holds no keys with values';
    throw new GateError({
      code: 'bad-policy',
      at: locate([]),
      cause,
      remedy: 'check that it is the right file',
    });
  }
  locateWith(value, locate);
  return value;
}
