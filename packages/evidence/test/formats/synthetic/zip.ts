import { crc32, deflateRawSync } from 'node:zlib';

/** How a member is packed: the zip method's number, and the packing itself. */
export type Packing = readonly [method: number, pack: (data: Buffer) => Buffer];

export const DEFLATE: Packing = [8, deflateRawSync];

/** Valid zstd without a compressor: for each 256 bytes, a frame with a 256 MiB window and one raw block. */
export const ZSTD: Packing = [
  93,
  (data) => {
    const frames: Buffer[] = [];
    for (let start = 0; start < data.length; start += 256) {
      const block = data.subarray(start, start + 256);
      frames.push(integers([0xfd2fb528, 4], [0x9000, 2], [block.length * 8 + 1, 3]), block);
    }
    return Buffer.concat(frames);
  },
];

/** A zip file of these members. `claimedSize` makes the directory lie about each one's size. */
export function zip(
  members: Record<string, string>,
  [method, pack] = DEFLATE,
  claimedSize?: number,
): Buffer {
  const bodies: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, text] of Object.entries(members)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const packed = pack(data);
    const sizes = integers([packed.length, 4], [claimedSize ?? data.length, 4], [name.length, 4]);
    const shared = Buffer.concat([integers([20, 4], [method, 6], [crc32(data), 4]), sizes]);
    const body = Buffer.concat([integers([0x04034b50, 4]), shared, name, packed]);
    directory.push(
      integers([0x02014b50, 6]),
      shared,
      Buffer.alloc(10),
      integers([offset, 4]),
      name,
    );
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const counts = integers([bodies.length, 2], [bodies.length, 2], [listing.length, 4], [offset, 6]);
  return Buffer.concat([...bodies, listing, integers([0x06054b50, 4], [0, 4]), counts]);
}

function integers(...fields: [value: number, bytes: number][]): Buffer {
  return Buffer.concat(
    fields.map(([value, bytes]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}
