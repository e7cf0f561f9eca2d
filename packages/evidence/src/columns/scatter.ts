/** Puts each value in its slot. Values past the last slot are left out. */
export function scatter(
  values: Float64Array,
  slots: Int32Array | Uint32Array,
  into: Float64Array,
): void {
  for (let at = 0; at < slots.length; at++) into[slots[at]!] = values[at]!;
}
