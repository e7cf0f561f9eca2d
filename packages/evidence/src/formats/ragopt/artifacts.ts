import { hash } from 'node:crypto';
import { lstatSync, readdirSync, realpathSync, type Stats } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { type Place, quote } from '@gate/canon';
import { broken } from './broken.ts';
import { expectKind, onDisk, verifyFile } from './folder.ts';
import type { CellRecord } from './records.ts';

/** Makes the check that a cell's artifact lies in that cell's folder and is what the cell recorded. */
export function artifactVerifier(root: string): (cell: CellRecord, at: Place) => void {
  const hex = memoised((name) => hash('sha256', name));
  // One listing of an arm's folder spares a system call for each of its cases.
  const caseFoldersIn = memoised((armFolder) => {
    expectKind(`${root}/native`, 'folder');
    expectKind(armFolder, 'folder');
    const entries = onDisk(armFolder, () => readdirSync(armFolder, { withFileTypes: true }));
    return new Set(entries.filter((entry) => entry.isDirectory()).map(({ name }) => name));
  });
  let runFiles: Set<string> | undefined;

  return ({ arm, case_id, repeat_index, outcome: { native_artifact: artifact } }, at) => {
    const armFolder = `${root}/native/arm-${hex(arm)}`;
    const caseName = `case-${hex(case_id)}`;
    if (!caseFoldersIn(armFolder).has(caseName)) expectKind(`${armFolder}/${caseName}`, 'folder');
    const cellFolder = `${armFolder}/${caseName}/${String(repeat_index).padStart(4, '0')}`;
    expectKind(cellFolder, 'folder');
    const found = locate(`${root}/${artifact.path}`, artifact.path, cellFolder);
    if (found === undefined) {
      throw broken(
        `the artifact ${quote(artifact.path)} is not a file in the cell's own folder`,
        at,
      );
    }
    if (found.stats.nlink > 1) {
      runFiles ??= filesOutsideNative(root);
      if (runFiles.has(inode(found.path)))
        throw broken('the artifact is a hard link to a file of the run', at);
    }
    verifyFile(found.path, found.stats, artifact);
  };
}

function locate(
  path: string,
  relative: string,
  cellFolder: string,
): { path: string; stats: Stats } | undefined {
  if (path.slice(0, path.lastIndexOf('/')) === cellFolder) {
    const stats = onDisk(path, () => lstatSync(path));
    if (stats.isFile()) return { path, stats };
  }
  if (posix.normalize(relative) !== relative || /^(\/|\.\.\/)/.test(relative)) return undefined;
  const real = onDisk(path, () => realpathSync(path));
  const stats = lstatSync(real);
  return stats.isFile() && real.startsWith(realpathSync(cellFolder) + sep)
    ? { path: real, stats }
    : undefined;
}

function filesOutsideNative(root: string): Set<string> {
  const walk = (path: string): string[] =>
    lstatSync(path).isDirectory()
      ? readdirSync(path).flatMap((name) => walk(join(path, name)))
      : [inode(path)];
  const names = readdirSync(root).filter((name) => name !== 'native');
  return new Set(onDisk(root, () => names.flatMap((name) => walk(join(root, name)))));
}

function inode(path: string): string {
  const { dev, ino } = lstatSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

function memoised<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key)!;
}
