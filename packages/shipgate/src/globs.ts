import picomatch from 'picomatch';

/**
 * Tests paths from the top of a repository, in any letter case. A folder stands for all that is in
 * it, a glob with no slash matches at any depth, and a glob after `!` is an exception.
 */
export function matcher(globs: readonly string[]): (path: string) => boolean {
  const wanted = globs.filter((glob) => !glob.startsWith('!')).map(compile);
  const excepted = globs.filter((glob) => glob.startsWith('!')).map((it) => compile(it.slice(1)));
  return (path) => {
    const lineage = lineageOf(path);
    const matches = (test: (path: string) => boolean): boolean => lineage.some((it) => test(it));
    return wanted.some(matches) && !excepted.some(matches);
  };
}

/** Each folder that a path lies in, from the top, and then the path. */
export function lineageOf(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) {
    folders.push(path.slice(0, end));
  }
  return [...folders, path];
}

function compile(glob: string): (path: string) => boolean {
  const whole = glob.replace(/\/+$/, '');
  const plain = whole.replace(/^\.?\/+/, '');
  const pattern = whole.includes('/') ? plain : `**/${plain}`;
  const test = picomatch(plain === '.' || plain === '' ? '**' : pattern, {
    dot: true,
    flags: 'is',
    nonegate: true,
  });
  // A name such as `app/[id]` also means itself.
  return (path) => path === plain || test(path);
}
