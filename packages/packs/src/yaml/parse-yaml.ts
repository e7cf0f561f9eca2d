import { GateError, type Place } from '@gate/canon';
import {
  type Document,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
  visit,
} from 'yaml';
import { explainFault, lowerFirst } from './explain-fault.ts';

export type Path = readonly PropertyKey[];

/** A parsed value that can say where each of its parts was written. */
export interface Located {
  readonly value: unknown;
  /** The place of the value at `path`, or of its key, or else of the nearest thing around it. */
  locate(path: Path, part?: 'key' | 'value'): Place;
}

interface YamlOptions {
  readonly file?: string;
  /** Gives an unquoted scalar another meaning than YAML 1.2's. `keys` lead to it from the top. */
  readonly reread?: (source: string, value: unknown, keys: readonly string[]) => unknown;
  /** @defaultValue true, within a cap on their expansion */
  readonly aliases?: boolean;
}

const MOST_BYTES = 256 * 1024;
const MOST_DEPTH = 32;
const MOST_ALIASES = 100;

/** Reads one YAML or JSON document, within the limits on size, depth and alias expansion. */
export function parseYaml(
  text: string,
  { file, reread, aliases = true }: YamlOptions = {},
): Located {
  const lineCounter = new LineCounter();
  function placeAt(offset: number): Place {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line: Math.max(1, line), column: Math.max(1, col) };
  }
  function refuse(code: string, at: Place, cause: string, remedy: string): never {
    throw new GateError({ code, at, cause, remedy });
  }

  if (text.length > MOST_BYTES / 3 && new TextEncoder().encode(text).length > MOST_BYTES) {
    refuse(
      'too-large',
      { file },
      'the file is larger than 256 KiB',
      'shorten it, or check that it is the right file',
    );
  }
  // YAML counts a lone carriage return as a line break, but the library does not.
  const source = text.replace(/\r(?!\n)/g, '\n');
  const document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    stringKeys: true,
  });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) refuse('bad-yaml', placeAt(fault.pos[0]), ...explainFault(fault, source));
  visit(document, {
    Node(key, node, ancestors) {
      const at = (): Place => placeAt(node.range?.[0] ?? 0);
      if (ancestors.filter(isNode).length > MOST_DEPTH) {
        refuse('too-deep', at(), `values are nested more than ${MOST_DEPTH} deep`, 'flatten them');
      }
      if (
        !reread ||
        key === 'key' ||
        !isScalar(node) ||
        node.type !== 'PLAIN' ||
        node.value === null
      )
        return;
      const keys = ancestors.filter(isPair).map((pair) => keyOf(pair as Pair));
      node.value = reread(
        node.source ?? '',
        node.value,
        keys.filter((name) => name !== '<<'),
      );
    },
    Alias(_, node, ancestors) {
      const target = node.resolve(document);
      if (aliases && target && !ancestors.includes(target)) return;
      const cause = `the alias \`*${node.source}\` cannot be used here`;
      refuse('bad-yaml', placeAt(node.range?.[0] ?? 0), cause, 'write the value out');
    },
  });
  try {
    const value: unknown = document.toJS({ maxAliasCount: MOST_ALIASES });
    return { value, locate: (path, part) => placeAt(offsetOf(document, path, part)) };
  } catch (error) {
    return refuse(
      'bad-yaml',
      { file },
      lowerFirst((error as Error).message),
      'write the values out',
    );
  }
}

function keyOf({ key }: Pair): string {
  return isScalar(key) ? (key.source ?? '') : '';
}

function offsetOf(document: Document, path: Path, part: 'key' | 'value' = 'value'): number {
  let node: Node | null = document.contents;
  for (const [index, step] of path.entries()) {
    const pair = isMap(node) ? node.items.find((item) => keyOf(item) === step) : undefined;
    const wanted =
      part === 'key' && index === path.length - 1 ? pair?.key : (pair?.value ?? pair?.key);
    const next: unknown = isSeq(node) ? node.items[Number(step)] : wanted;
    if (!isNode(next)) break;
    node = next;
  }
  return node?.range?.[0] ?? 0;
}
