import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { protector } from '../src/index.ts';

test.each([
  [['bench'], 'bench/deep/.hidden', true],
  [['bench/'], 'bench/a', true],
  [['bench/**'], 'Bench/line\nbreak', true],
  [['**/*.test.js'], 'line\nbreak/a.test.js', true],
  [['./bench.{js,sh}'], 'bench.sh', true],
  [['./bench.sh'], 'src/bench.sh', false],
  [['*.test.js'], 'src/a.test.js', true],
  [['app/[id]'], 'app/[id]/page.js', true],
  [['app/[!a]'], 'app/[!a]/page.js', true],
  [['(auth)'], '(auth)/page.js', true],
  [['/'], 'src/a', true],
  [['/!odd'], 'src/a', false],
  [['/bench'], 'bench/a', true],
  [['.//bench//'], 'bench/a', true],
  [['.'], 'src/a', true],
  [['./'], 'src/a', true],
  [['*.sh'], '.ci/.run.sh', true],
  [['wow!'], 'wow!', true],
  [['bench'], 'benchmark.js', false],
  [['bench', '!__pycache__'], 'bench/__pycache__/a.pyc', false],
  [['!ship.yaml'], 'ship.yaml', true],
  [[], 'src/.gitattributes', true],
  [['linked/run.sh'], 'lib/real.sh', true],
  [['linked/run.sh'], 'tools/other.sh', false],
  [['linked*'], 'toolshed/run.sh', false],
])('protecting %j covers %j: %s', (protect, path, covered) => {
  const links = [
    ['linked', 'tools'],
    ['tools/run.sh', 'lib/real.sh'],
    ['lib/circle', 'lib'],
  ];
  expect(protector({ protect, pinned: ['ship.yaml'], links })(path)).toBe(covered);
});

test.each([
  ['a file beside it', ['tools/run.sh', 'tools/real.sh'], 'bench/run.sh', 'tools/real.sh'],
  ['a file above it', ['tools/bin/run.sh', 'tools/run.sh'], 'bench/bin/run.sh', 'tools/run.sh'],
  ['a folder beside it', ['tools/data', 'tools/v2'], 'bench/data', 'tools/v2/cases.csv'],
  ['a file by its linked name', ['tools/run.sh', 'bench/real.sh'], 'bench/run.sh', 'tools/real.sh'],
])('a protected link in a linked folder covers %s', (_, link, glob, path) => {
  const isProtected = protector({ protect: [glob], pinned: [], links: [['bench', 'tools'], link] });
  expect([path, 'tools/other.sh'].map(isProtected)).toEqual([true, false]);
});

test.each([
  [3, false],
  [9, true],
])('where %i folders all link to each other, a file in one is protected: %s', (count, covered) => {
  const folders = [...'abcdefghi'].slice(0, count);
  const links = folders.flatMap((from) => folders.map((to) => [`${from}/${to}`, to]));
  expect(protector({ protect: [], pinned: [], links })('a/file')).toBe(covered);
});

/** Where a name leads, as a file system resolves it, or nothing if it goes in a circle. */
function resolve(name, links, depth = 0) {
  const passed = [];
  for (const step of name.split('/')) {
    const next = [...passed.slice(-1), step].join('/');
    const [, target] = links.find(([link]) => link === next) ?? [];
    const real = target === undefined ? next : depth < 4 && resolve(target, links, depth + 1);
    if (!real || passed.some((folder) => `${folder}/`.startsWith(`${real}/`))) return undefined;
    passed.push(real);
  }
  return passed.at(-1);
}

test('whatever a pinned name leads to, without going in a circle, is protected', async () => {
  const paths = (maxLength) =>
    fc
      .array(fc.constantFrom('a', 'bb', 'ccc'), { minLength: 1, maxLength })
      .map((steps) => steps.join('/'));
  const webs = fc.array(fc.tuple(paths(2), paths(2)), { minLength: 2, maxLength: 4 });
  await fc.assert(
    fc.property(paths(3), webs, (name, links) => {
      const path = resolve(name, links);
      return path === undefined || protector({ protect: [], pinned: [name], links })(path);
    }),
    { numRuns: 1000 },
  );
});

test('two links to each other protect nothing', () => {
  const links = [
    ['a', 'b'],
    ['b', 'a'],
  ];
  expect(protector({ protect: [], pinned: [], links })('a/file')).toBe(false);
});
