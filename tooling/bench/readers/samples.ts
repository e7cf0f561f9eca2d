import { zstdCompressSync } from 'node:zlib';
import {
  improvedRun,
  RUN_ID,
  ragoptFiles,
} from '../../../packages/evidence/test/formats/synthetic/ragopt.ts';
import {
  deepEvalCase,
  inspectArchive,
  inspectHeader,
  inspectSample,
  jsonLines,
  lmEvalRow,
  promptfooOutput,
  promptfooResult,
  times,
  trecLines,
} from '../../../packages/evidence/test/formats/synthetic/tools.ts';

type Content = string | Uint8Array;

/** A synthetic file or folder of one format. */
export interface Sample {
  readonly name: string;
  /** How many cases people usually bring. */
  readonly usual: number;
  /** A file's content, or a folder's name and files. */
  make(size: number): Content | [name: string, files: Record<string, Content>];
}

/** Stands in for a model's output, which is most of a real file. */
const OUTPUT = 'The answer rests on "three" things, said in turn.\n'.repeat(20);
const csvCell = `"${OUTPUT.replaceAll('"', '""')}"`;
const instance = (index: number): string => `acme__repo${index % 12}-${index}`;
const answered = (size: number): Record<string, unknown>[] =>
  times(size, (index) => promptfooResult(index, { response: { output: OUTPUT } }));
const transcripts = (size: number): Record<string, unknown>[] =>
  times(size, (id) => inspectSample(id, { messages: times(4, () => ({ content: OUTPUT })) }));

export const SAMPLES: readonly Sample[] = [
  { name: 'promptfoo JSON', usual: 1000, make: (size) => promptfooOutput(answered(size)) },
  { name: 'promptfoo JSONL', usual: 1000, make: (size) => jsonLines(answered(size)) },
  {
    name: 'promptfoo CSV',
    usual: 1000,
    make: (size) =>
      `Description,question,[echo] Ask,Status,Score,Named Scores\n${times(size, (index) => `t${index},q${index},${csvCell},PASS,1.00,\n`).join('')}`,
  },
  {
    name: 'Inspect JSON',
    usual: 500,
    make: (size) => JSON.stringify({ ...inspectHeader(size), samples: transcripts(size) }),
  },
  {
    name: 'Inspect deflate',
    usual: 500,
    make: (size) => inspectArchive(inspectHeader(size), transcripts(size)),
  },
  {
    name: 'Inspect zstd',
    usual: 500,
    make: (size) => inspectArchive(inspectHeader(size), transcripts(size), [93, zstdCompressSync]),
  },
  {
    name: 'lm-eval',
    usual: 2000,
    make: (size) => jsonLines(times(size, (id) => lmEvalRow(id, { resps: [[OUTPUT]] }))),
  },
  {
    name: 'DeepEval',
    usual: 1000,
    make: (size) =>
      JSON.stringify({
        testCases: times(size, (index) => deepEvalCase(index, { actualOutput: OUTPUT })),
      }),
  },
  {
    name: 'ragas',
    usual: 1000,
    make: (size) =>
      `user_input,retrieved_contexts,faithfulness\n${times(size, (index) => `q${index},${csvCell},0.5\n`).join('')}`,
  },
  {
    name: 'SWE-bench report',
    usual: 2000,
    make: (size) => JSON.stringify({ resolved_ids: times(size, instance), unresolved_ids: [] }),
  },
  {
    name: 'SWE-bench map',
    usual: 2000,
    make: (size) =>
      JSON.stringify(
        Object.fromEntries(
          times(size, (index) => [instance(index), { resolved: true, cost: 0.5 }]),
        ),
      ),
  },
  {
    name: 'JUnit',
    usual: 5000,
    make: (size) =>
      `<testsuite name="all">${times(size, (index) => `<testcase classname="suite.c${index % 50}" name="test ${index}" time="0.01"/>\n`).join('')}</testsuite>`,
  },
  {
    name: 'trec_eval',
    usual: 500,
    make: (size) =>
      trecLines(
        times(
          size * 30,
          (index) => [`P_${index % 30}`, `${Math.floor(index / 30)}`, 0.25] as const,
        ),
      ),
  },
  {
    name: 'hyperfine',
    usual: 100,
    make: (size) =>
      JSON.stringify({
        results: times(size, (index) => ({
          command: `sort ${index}`,
          times: times(100, () => 0.25),
        })),
      }),
  },
  { name: 'ragopt', usual: 1000, make: (size) => [RUN_ID, ragoptFiles(improvedRun(size))] },
];
