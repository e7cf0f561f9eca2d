import { hash } from 'node:crypto';

/** Takes the place of canon's portable function, which is slow until it has been compiled. */
export function sha256Hex(content: Uint8Array | string): string {
  return hash('sha256', content);
}
