export function* jsonLines(values: Iterable<object>): Generator<string> {
  for (const value of values) yield `${JSON.stringify(value)}\n`;
}

export function* jsonArray(values: Iterable<object>): Generator<string> {
  let separator = '';
  yield '[';
  for (const value of values) {
    yield `${separator}\n${JSON.stringify(value)}`;
    separator = ',';
  }
  yield '\n]\n';
}
