import { isGateError } from '@gate/canon';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS } from '../../src/formats/index.ts';
import { read } from './folder.ts';
import {
  deepEvalCase,
  inspectHeader,
  inspectSample,
  lmEvalRow,
  promptfooOutput,
  promptfooResult,
} from './synthetic/tools.ts';

test.each([
  '{"id": "a", "doc_id": 1, "doc": {"title": "x"}, "score": 1}',
  '{"id": "a", "testCases": [1, 2], "resolved": ["x"], "score": 1}',
  '{"case": "a", "results": [{"command": "ls", "times": [1]}], "score": 1}',
  '{"case": "a", "eval": {"dataset": {}}, "promptIdx": 0, "namedScores": {}, "score": 1}',
  '{"instance_id": "acme__db-1", "score": 1}',
  '{"results": {"score": 1}, "eval": {"score": 1}}',
  '{"a": 1, "b": 1}',
  '[{"case": "[a] b", "status": "ok", "named_scores": 1}]',
  'id,question,contexts,score\na,why,none,1',
  'question,answer,score\nwhat are contexts,texts,1',
  'map\tcase\tscore\nP\ta\t1',
  'case,Status,Score,score2\n[a] b,PASS,1,1',
])('plain rows stay plain: %s', async (content) => {
  expect((await read(content)).format).toMatch(/^(jsonl?|csv)$/);
});

test.each(FORMATS.map(({ name }) => name))(
  '--from %s refuses what is not its own',
  async (from) => {
    // As plain rows, an empty file is an empty run.
    const empty = from === 'swe-bench-map' ? [] : [''];
    for (const content of [...empty, 'null', '[[1]]', '{"results": 3', '<a/>']) {
      await expect(read(content, { from })).rejects.toSatisfy(isGateError);
    }
  },
);

test('nesting past the stack is refused', async () => {
  const input = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  await expect(read(`{"testCases": [{"input": ${input}}]}`)).rejects.toThrow(/nested too deeply/);
});

const DOCUMENTS = {
  promptfoo: JSON.parse(
    promptfooOutput([promptfooResult(0)], [{}], { config: { tests: [{ vars: {} }] } }),
  ),
  inspect: { ...inspectHeader(1), samples: [inspectSample(1, { metadata: { a: 'b' } })] },
  'lm-eval': lmEvalRow(0),
  deepeval: { testCases: [deepEvalCase(0)] },
  hyperfine: { results: [{ command: 'a', times: [1], parameters: { a: 'b' } }] },
  'swe-bench': { resolved_ids: ['a'], unresolved_ids: [], total_instances: 1 },
};

test.each(Object.entries(DOCUMENTS))(
  '%s: any value in any place is read or refused',
  async (from, document) =>
    await fc.assert(
      fc.property(fc.nat(40), fc.jsonValue({ maxDepth: 2 }), async (place, stranger) => {
        let visited = 0;
        const text = JSON.stringify(document, (_, value) =>
          visited++ === place ? stranger : value,
        );
        await read(text, { from }).catch((error) => expect(error).toSatisfy(isGateError));
      }),
      { numRuns: 40 },
    ),
);
