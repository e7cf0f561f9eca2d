import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licences of the libraries among a bundle's files, which ask to travel with each copy. One a line. */
export function licencesOf(files: readonly string[]): string {
  const roots = files.flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/')) ?? [],
  );
  const texts = [...new Set(roots)].flatMap((root) =>
    readdirSync(root)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => readFileSync(join(root, name), 'utf8').replace(/\s+/g, ' ')),
  );
  return [...new Set(texts)].join('\n');
}
