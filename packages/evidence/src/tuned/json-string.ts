import { below, firstMatch } from './word.ts';

// The inside of a JSON string, as a machine whose states are shifts: a table's entry holds, at each
// state's shift, the state that follows. A step is then one instruction, and needs no branch.
const PLAIN = 0;
const ESCAPE = 5;
/** With four hexadecimal digits to come. The states for fewer follow it. */
const HEX = 10;
const LAST_HEX = 25;
/** Its two bits are the entry's highest, and the shift fills in the sign. */
const STOP = 30;

function stateAfter(state: number, byte: number): number {
  const character = String.fromCharCode(byte);
  if (state === PLAIN) return character === '\\' ? ESCAPE : byte < 32 || byte === 34 ? STOP : PLAIN;
  if (state === ESCAPE)
    return character === 'u' ? HEX : '"\\/bfnrt'.includes(character) ? PLAIN : STOP;
  if (!/[\da-f]/i.test(character)) return STOP;
  return state === LAST_HEX ? PLAIN : state + 5;
}

function entryOf(step: (state: number) => number): number {
  let entry = 1 << 31;
  for (let state = PLAIN; state < STOP; state += 5) entry |= (step(state) & 31) << state;
  return entry;
}

/** The entries for one byte, and for two. They are filled in when the first escape comes. */
const ONE = new Int32Array(256);
const TWO = new Int32Array(65_536);

function fillTables(): void {
  ONE.set(ONE.map((_, byte) => entryOf((state) => stateAfter(state, byte))));
  const kinds = [...new Set(ONE)];
  const rows = kinds.map((second) => {
    const entries = kinds.map((first) => entryOf((state) => second >> (first >> state)));
    return ONE.map((first) => entries[kinds.indexOf(first)]!);
  });
  for (const [byte, second] of ONE.entries()) TWO.set(rows[kinds.indexOf(second)]!, byte << 8);
}

/** The next quote, backslash or control character. */
export function plainEnd(view: DataView, from: number): number {
  for (let at = from; ; at += 4) {
    const stops = stopsIn(view.getInt32(at, true));
    if (stops !== 0) return at + firstMatch(stops);
  }
}

/** Marks the first quote, backslash or control character of four bytes, and is 0 if there is none. */
export function stopsIn(word: number): number {
  // Flipping one bit makes the quote the byte just above the control characters.
  return below(word ^ 0x02020202, 0x21212121) | below(word ^ 0x5c5c5c5c, 0x01010101);
}

let latest: { readonly view: DataView; readonly escapedRest: (from: number) => number } | undefined;

/** From within a string to just past its end, or -1 if it is not valid. */
export function stringRest(view: DataView, from: number): number {
  const at = plainEnd(view, from);
  if (view.getUint8(at) === 34) return at + 1;
  if (latest?.view !== view) latest = { view, escapedRest: machineOver(view) };
  return latest.escapedRest(at);
}

/** A thread mostly reads through one view, which V8 then compiles into this function. */
function machineOver(view: DataView): (from: number) => number {
  if (ONE[0] === 0) fillTables();
  return (from) => {
    let at = from;
    let state = PLAIN;
    for (; ; at = (at + 24) | 0) {
      let next = afterWord(state, view.getInt32(at, true));
      next = afterWord(next, view.getInt32((at + 4) | 0, true));
      next = afterWord(next, view.getInt32((at + 8) | 0, true));
      next = afterWord(next, view.getInt32((at + 12) | 0, true));
      next = afterWord(next, view.getInt32((at + 16) | 0, true));
      next = afterWord(next, view.getInt32((at + 20) | 0, true)) & 31;
      if (next === STOP) break;
      state = next;
    }
    for (; ; at = (at + 4) | 0) {
      const next = afterWord(state, view.getInt32(at, true)) & 31;
      if (next === STOP) break;
      state = next;
    }
    for (; ; at++) {
      const byte = view.getUint8(at);
      const next = (ONE[byte]! >> state) & 31;
      if (next === STOP) return state === PLAIN && byte === 34 ? at + 1 : -1;
      state = next;
    }
  };
}

const afterWord = (state: number, word: number): number =>
  TWO[word >>> 16]! >> (TWO[word & 0xffff]! >> state);
