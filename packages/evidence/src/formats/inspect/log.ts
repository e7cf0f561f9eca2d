import * as z from 'zod';
import { parseJson } from '../../json/parse.ts';
import type { Source } from '../../reader.ts';
import { shortDigest, stableText } from '../shared/identity.ts';
import {
  anyObject,
  entriesOf,
  isObject,
  malformed,
  readShaped,
  score,
  shaped,
} from '../shared/shape.ts';

const TOOL = 'Inspect';
const SampleId = z.union([z.string(), z.number()]).transform(String);

const Header = z.object({
  // The journal's header, all that a killed run leaves, has no status.
  status: z.string().default('started'),
  invalidated: z.boolean().nullish(),
  eval: z.object({
    dataset: z.object({
      samples: z.int().min(0).nullish(),
      sample_ids: z.array(SampleId).nullish(),
    }),
    config: z
      .object({ epochs: z.int().min(1).nullish(), epochs_reducer: z.array(z.string()).nullish() })
      .default({}),
  }),
  results: z
    .object({
      total_samples: z.number().nullish(),
      scores: z
        .array(
          z.object({
            name: z.string(),
            scorer: z.string().nullish(),
            reducer: z.string().nullish(),
            metrics: z.record(z.string(), z.object({ value: z.unknown().optional() })).default({}),
          }),
        )
        .default([]),
    })
    .nullish(),
});

const Sample = z
  .object({
    id: SampleId,
    epoch: z.int().min(1),
    input: z.unknown().optional(),
    target: z.unknown().optional(),
    choices: z.unknown().optional(),
    metadata: anyObject.nullish(),
    scores: entriesOf(z.object({ value: z.unknown() })).nullish(),
    error: z.unknown().optional(),
    invalidation: z.unknown().optional(),
    model_usage: z
      .record(z.string(), z.object({ total_tokens: score, total_cost: score }))
      .nullish(),
    total_time: score,
    working_time: score,
  })
  .transform(({ input, target, choices, error, invalidation, ...sample }) => ({
    ...sample,
    errored: Boolean(error ?? invalidation),
    content: shortDigest(
      stableText([Array.isArray(input) ? input.flatMap(asked) : input, target, choices]),
    ),
  }));
export type Sample = z.infer<typeof Sample>;

/** What both kinds of log hold, without the transcripts. */
export interface Log extends z.infer<typeof Header> {
  readonly samples?: readonly Sample[] | null;
}

/** Reads a JSON log or an `.eval` archive. */
export async function readLog(source: Source): Promise<Log> {
  if (source.head.startsWith('PK')) return readArchive(source);
  return readShaped(Header.extend({ samples: z.array(Sample).nullish() }), source, TOOL);
}

/** `summaries.json` would be quicker, but it shortens long inputs, which would hide a change. */
async function readArchive(source: Source): Promise<Log> {
  const archive = await (await import('./archive.ts')).openArchive(source);
  const member = async <Shape>(schema: z.ZodType<Shape>, key: string): Promise<Shape> => {
    const file = `${source.path}(${key})`;
    const text = (await archive.get(key)!()).toString();
    return shaped(schema, parseJson(text, { file }), TOOL, { file });
  };
  const headerName = ['header.json', '_journal/start.json'].find((name) => archive.has(name));
  if (headerName === undefined) {
    throw malformed(TOOL, 'the archive has no `header.json`', { file: source.path });
  }
  const header = await member(Header, headerName);
  const samples: Sample[] = [];
  for (const name of archive.keys()) {
    if (name.startsWith('samples/') && name.endsWith('.json'))
      samples.push(await member(Sample, name));
  }
  return { ...header, samples };
}

/** A message's id is random, and a system message is the prompt, which may be what changed. */
function asked(message: unknown): unknown[] {
  if (!isObject(message)) return [message];
  return message.role === 'system' ? [] : [[message.role, message.content]];
}
