import { constants, crc32, inflateRawSync, zstdDecompressSync } from 'node:zlib';
import { GateError, quote } from '@gate/canon';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { LIMITS, MIB, pastLimit } from '../../limits.ts';
import type { Source } from '../../reader.ts';

const MAX_MEMBER_BYTES = 256 * MIB;
const Method = { stored: 0, deflate: 8, zstd: 93 } as const;

/** The members of a zip file by name, each unpacked on demand and checked against its CRC. */
type Archive = ReadonlyMap<string, () => Promise<Buffer>>;

/** Lists a zip file. Sizes are checked before anything is unpacked, and enforced while it is. */
export async function openArchive(source: Source): Promise<Archive> {
  const { buffer, byteOffset, length } = source.bytes();
  const bytes = Buffer.from(buffer, byteOffset, length);
  const { zip, entries } = await list(bytes).catch(corrupt(source, 'the archive'));
  checkSizes(entries, length, source.path);
  // Inspect appends to its logs, so the last member of a name is the current one.
  return new Map(
    entries.map((entry) => [
      entry.fileName,
      () => unpack(bytes, zip, entry).catch(corrupt(source, quote(entry.fileName))),
    ]),
  );
}

async function list(bytes: Buffer): Promise<{ zip: ZipFile; entries: Entry[] }> {
  const zip = await fromBufferPromise(bytes);
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return { zip, entries };
}

function checkSizes(entries: readonly Entry[], packedSize: number, file: string): void {
  const refuse = (what: string, limit: string): never => {
    const remedy = 'export the scores as rows, or split the run into shards';
    throw pastLimit(`${what} expands to more than ${limit}`, remedy, { file });
  };
  const large = entries.find((entry) => entry.uncompressedSize > MAX_MEMBER_BYTES);
  if (large) refuse(quote(large.fileName), `${MAX_MEMBER_BYTES / MIB} MiB`);
  const total = entries.reduce((size, entry) => size + entry.uncompressedSize, 0);
  if (total > LIMITS.expandedBytes) refuse('the archive', `${LIMITS.expandedBytes / MIB} MiB`);
  if (total > Math.max(LIMITS.rowBytes, packedSize * LIMITS.expansion)) {
    refuse('the archive', `${LIMITS.expansion} times its size`);
  }
}

async function unpack(bytes: Buffer, zip: ZipFile, entry: Entry): Promise<Buffer> {
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  const data = expand(packed, entry.compressionMethod, Math.max(1, entry.uncompressedSize));
  if (data.length !== entry.uncompressedSize || crc32(data) !== entry.crc32) {
    throw new Error('wrong size or checksum');
  }
  return data;
}

function expand(packed: Buffer, method: number, maxOutputLength: number): Buffer {
  if (method === Method.stored) return packed;
  if (method === Method.deflate) return inflateRawSync(packed, { maxOutputLength });
  if (method !== Method.zstd) throw new Error(`unknown compression method ${method}`);
  // Any window will do, since only as much of it is touched as the member expands to.
  const params = { [constants.ZSTD_d_windowLogMax]: 31 };
  return zstdDecompressSync(packed, { maxOutputLength, params });
}

function corrupt(source: Source, what: string): (error: Error) => never {
  return (error) => {
    throw new GateError({
      code: 'corrupt-archive',
      cause: `${what} cannot be unpacked (${quote(error.message)})`,
      remedy: 'copy the log again once Inspect has finished writing it',
      at: { file: source.path },
    });
  };
}
