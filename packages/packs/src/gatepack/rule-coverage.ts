import { quote } from '@gate/canon';
import * as z from 'zod/mini';
import { didYouMean } from '../suggest.ts';
import { parseYaml } from '../yaml/parse-yaml.ts';
import { refusal, validate } from '../yaml/validate.ts';
import type { ResolvedPack } from './packs/registry.ts';

/** Whether a written rule is backed by a gate. It says what is checked, and enforces nothing. */
export interface CoverageRow {
  readonly id: string;
  readonly name: string;
  readonly file: string;
  readonly enforcedBy: readonly string[];
  readonly status: 'gate-backed' | 'guidance-only';
}

const FRONT_MATTER = /^\uFEFF?(---[ \t]*\r?\n.*?)^(?:---|\.\.\.)[ \t]*\r?$/ms;

const reference = z.string().check(z.regex(/^\S+:\S+#[a-z0-9][a-z0-9-]*$/, '`PACK#GATE`'));
const ruleSchema = z.nullable(z.looseObject({ enforcedBy: z.optional(z.array(reference)) }));

/**
 * Reads `enforcedBy` from the front matter of a rule in Markdown.
 * @throws GateError if it names a pack or a gate that does not exist.
 */
export function ruleCoverage(
  file: string,
  markdown: string,
  packs: { find(id: string): ResolvedPack | undefined },
): CoverageRow {
  const match = FRONT_MATTER.exec(markdown);
  const source = parseYaml(match?.index === 0 ? match[1]! : '', { file });
  const { id, name, enforcedBy = [] } = validate(ruleSchema, source) ?? {};
  for (const [index, entry] of enforcedBy.entries()) {
    const split = entry.lastIndexOf('#');
    const [packId, gateId] = [entry.slice(0, split), entry.slice(split + 1)];
    const gates = packs.find(packId)?.composed.spec.gates.map((gate) => gate.id);
    const path = ['enforcedBy', index];
    if (!gates)
      throw refusal(
        source,
        path,
        `unknown gate pack ${quote(packId)}`,
        'name its file with --pack',
      );
    if (!gates.includes(gateId))
      throw refusal(
        source,
        path,
        `unknown gate ${quote(gateId)} in ${quote(packId)}`,
        didYouMean(gateId, gates),
      );
  }
  const stem = file
    .split(/[\\/]/)
    .at(-1)!
    .replace(/\.\w+$/, '');
  return {
    id: String(id ?? stem),
    name: String(name ?? id ?? stem),
    file,
    enforcedBy,
    status: enforcedBy.length > 0 ? 'gate-backed' : 'guidance-only',
  };
}
