/** Keeps what was made for the few keys last asked for. What failed to be made is not kept. */
export function recent<Value>(
  count: number,
): (key: string, make: () => Promise<Value>) => Promise<Value> {
  const kept = new Map<string, Promise<Value>>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, value);
    value.catch(() => kept.delete(key));
    if (kept.size > count) kept.delete(kept.keys().next().value!);
    return value;
  };
}
