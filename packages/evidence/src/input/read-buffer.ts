/**
 * Large blocks start 16 bytes into a page, and a copy from a page's start to just there takes five
 * times as long on AMD's Zen 3.
 */
const SKIPPED = 48;

/** Memory for reading a file into. It is not cleared. */
export function readBuffer(size: number): Buffer {
  return Buffer.allocUnsafeSlow(SKIPPED + size).subarray(SKIPPED);
}
