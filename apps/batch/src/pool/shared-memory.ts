/** A copy of plain data whose typed arrays threads can read without copying them again. */
export function shared<Value>(value: Value): Value {
  if (ArrayBuffer.isView(value)) {
    const buffer = new SharedArrayBuffer(value.byteLength);
    new Uint8Array(buffer).set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    const View = value instanceof Uint8Array ? Uint8Array : value.constructor;
    return Reflect.construct(View, [buffer]) as Value;
  }
  if (value instanceof Map) return new Map(shared([...value])) as Value;
  if (Array.isArray(value)) return value.map(shared) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(shared(Object.entries(value))) as Value;
}
