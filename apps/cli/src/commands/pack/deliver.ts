import { writeNewFile } from '@gate/batch';
import { toYaml } from '@gate/packs/gatepack';
import { terminalText } from '@gate/render';
import { print } from '../../output/print.ts';

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Delivers a pack or a binding as YAML, unless the file's name asks for JSON. */
export function deliverDocument(document: unknown, file: string | undefined): Promise<void> {
  return deliver(file?.endsWith('.json') ? toJson(document) : toYaml(document), file);
}

/** Prints a document, or saves it. What was pinned or sealed once is never overwritten. */
export async function deliver(text: string, file: string | undefined): Promise<void> {
  if (file === undefined) return void (await print(text));
  writeNewFile(file, text);
  console.error(`Wrote ${terminalText(file)}.`);
}
