import { fstatSync, type Stats, writeFileSync, writeSync } from 'node:fs';
import { writeFailure } from './targets.ts';

let found: Stats | undefined;

/** Asking `process.stdout` makes its stream, which takes longer than most decisions do. */
function outputKind(): Stats {
  found ??= fstatSync(1);
  return found;
}

function mayBeTerminal(): boolean {
  return process.platform === 'win32' || outputKind().isCharacterDevice();
}

/** Standard output, if it is a terminal. */
export function terminalOut(): NodeJS.WriteStream | undefined {
  return mayBeTerminal() && process.stdout.isTTY ? process.stdout : undefined;
}

/** Prints a command's one answer, which a file or pipe usually takes without the stream. */
export async function printAnswer(text: string): Promise<void> {
  let rest = Buffer.from(text);
  try {
    if (!mayBeTerminal()) rest = rest.subarray(writeSync(1, rest));
  } catch {
    // The stream waits for a full pipe, and explains any other failure.
  }
  await print(rest);
}

/** Waits until standard output has taken the text. False means that its reader has gone. */
export async function print(text: string | Uint8Array): Promise<boolean> {
  if (text.length === 0) return true;
  if (outputKind().isFile()) return printToFile(text);
  // The callback reports the error; without a listener, its event would crash the process.
  if (!process.stdout.listeners('error').includes(ignore)) process.stdout.on('error', ignore);
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => {
    process.stdout.write(text, done);
  });
  if (error && error.code !== 'EPIPE') throw writeFailure('standard output', error);
  return !error;
}

function ignore(): void {}

/** The stream would not notice that a full disk took only part of the text. */
function printToFile(text: string | Uint8Array): true {
  try {
    writeFileSync(1, text);
    return true;
  } catch (error) {
    throw writeFailure('standard output', error);
  }
}
