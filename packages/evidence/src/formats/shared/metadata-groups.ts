type Metadata = Record<string, unknown>;

const GROUP_KEY = /^(groups?|category|tags?)$/i;
const LABEL = /^[^\r\n]{1,64}$/;

/**
 * Finds the groups in free-form metadata, given one record a case. Metadata also holds ids and whole
 * documents, so a key counts only if its values are short and cases share them.
 */
export function metadataGroups(cases: readonly Metadata[]): (metadata: Metadata) => string[] {
  const keys = groupingKeys(cases);
  const keysWithValue = new Map<unknown, number>();
  for (const values of keys.values()) {
    for (const value of values) keysWithValue.set(value, (keysWithValue.get(value) ?? 0) + 1);
  }
  const nameOf = (key: string, value: unknown): string =>
    typeof value === 'string' && keysWithValue.get(value) === 1 ? value : `${key}=${value}`;
  return (metadata) =>
    Object.entries(metadata).flatMap(([key, value]) =>
      keys.has(key) ? valuesOf(value).map((label) => nameOf(key, label)) : [],
    );
}

function groupingKeys(cases: readonly Metadata[]): Map<string, Set<unknown>> {
  const seen = new Map<string, Set<unknown>>();
  for (const metadata of cases) {
    for (const [key, value] of Object.entries(metadata)) {
      const values = seen.getOrInsertComputed(key, () => new Set());
      for (const label of valuesOf(value)) values.add(label);
    }
  }
  return new Map(
    [...seen].filter(
      ([key, values]) =>
        !key.startsWith('_') &&
        (GROUP_KEY.test(key) || values.size <= cases.length / 2) &&
        [...values].every(isLabel),
    ),
  );
}

function valuesOf(value: unknown): unknown[] {
  return [value].flat().filter((label) => label !== null && label !== '');
}

function isLabel(value: unknown): boolean {
  if (typeof value === 'string') return LABEL.test(value);
  return typeof value === 'boolean' || Number.isInteger(value);
}
