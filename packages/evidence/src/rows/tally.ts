import { GateError, quote } from '@gate/canon';
import type { Column } from '../columns/arm-builder.ts';
import { infiniteValue } from '../columns/refusals.ts';
import type { ResultSink } from '../reader.ts';
import { type Reading, readCell } from '../table/cell.ts';
import { counted } from '../words.ts';
import type { Value } from './labels.ts';

interface Sighting {
  readonly text: string;
  readonly line: number;
}

/** Where a tally writes. */
interface Columns {
  column(name: string): Column;
}

const AMOUNT = /^[+-]?\d[\d.,]*(?:\s[\p{L}/]{1,8}|\s?(?:[mµn]?s|sec|min|[kmg]i?b))$/iu;

const VERDICT = /^(?:yes|no|pass(?:ed)?|fail(?:ed)?)$/i;
/** Fields of prompts and outputs, which hold mostly numbers where the task is arithmetic. */
const CONTENT =
  /(?:prompt|input|output|response|answer|completion|prediction|target|expected|reference)s?$/i;
const QUOTED_LENGTH = 20;

/** Once a file's rows are all in: notes what is odd, and returns the fields that are metrics. */
export function settleMetrics(
  tallies: readonly Tally[],
  file: string,
  sink: Pick<ResultSink, 'note'>,
): Tally[] {
  const metrics = tallies.filter(({ isMetric }) => isMetric);
  const hasCommas = metrics.some(({ comma }) => comma);
  const hasPoints = metrics.some(({ point }) => point);
  for (const tally of metrics) tally.settle(file, hasCommas, hasPoints);
  for (const tally of tallies) for (const note of tally.notes()) sink.note(note);
  if (metrics.length === 0 && tallies.some(({ holdsObjects }) => holdsObjects)) {
    sink.note('no field holds numbers or booleans; nested metrics are read only under `metrics`');
  }
  return metrics;
}

/** What one field held throughout a file. Only the whole tells a metric from text. */
export class Tally {
  readonly name: string;
  numbers = 0;
  words = 0;
  /** The first number that had a decimal point. */
  point?: Sighting & Pick<Reading, 'doubtful'>;
  /** The first number that had a comma that can only be a decimal mark. */
  comma?: Sighting;
  private word?: Sighting;
  private infinite?: Sighting;
  private percent?: Sighting;
  private doubtfulComma?: Sighting;
  /** The cells such as `1,234`, which are read as decimals until the file shows otherwise. */
  private readonly doubtful: [Columns, number][] = [];

  constructor(name: string) {
    this.name = name;
  }

  /** Counts a value, and writes it to its cell unless it is a word. */
  write(value: Value, line: number, arm: Columns, slot: number): void {
    const text = typeof value === 'string' ? value.trim() : Array.isArray(value) ? '[…]' : '{…}';
    const reading = readCell(text);
    if (!reading) {
      this.words++;
      this.word ??= { text, line };
      return;
    }
    arm.column(this.name).values[slot] = reading.value;
    if (Number.isNaN(reading.value)) return;
    const { mark, doubtful, percent } = reading;
    this.numbers++;
    if (!Number.isFinite(reading.value)) this.infinite ??= { text, line };
    if (percent) this.percent ??= { text, line };
    if (mark === '.') this.point ??= { text, line, doubtful };
    else if (mark && !doubtful) this.comma ??= { text, line };
    else if (mark) {
      this.doubtfulComma ??= { text, line };
      this.doubtful.push([arm, slot]);
    }
  }

  /** The byte of the decimal mark that it has seen, and so need not be told of again, or -1. */
  knownMark(decimalCommas: boolean): number {
    if (this.point) return 46;
    return decimalCommas && this.comma ? 44 : -1;
  }

  get holdsObjects(): boolean {
    return this.word?.text === '{…}';
  }

  get isMetric(): boolean {
    return this.numbers >= this.words;
  }

  /** Reads doubtful commas as the file's other numbers show, and refuses what stays unclear. */
  settle(file: string, hasCommas: boolean, hasPoints: boolean): void {
    const { infinite, point, comma, doubtfulComma, name: key } = this;
    if (infinite) throw infiniteValue({ file, key, line: infinite.line });
    const unclear = hasCommas
      ? (comma || doubtfulComma || point?.doubtful) && point
      : !hasPoints && doubtfulComma;
    if (unclear) {
      throw new GateError({
        code: 'ambiguous-number',
        cause: hasCommas
          ? `${quote(unclear.text)} has a point, but other numbers have a decimal comma`
          : `the comma in ${quote(unclear.text)} may mark decimals or thousands`,
        remedy: 'write numbers with a decimal point and no thousands separator',
        at: { file, key, line: unclear.line },
      });
    }
    if (hasCommas) return;
    for (const [arm, slot] of this.doubtful) {
      const { values } = arm.column(key);
      values[slot] = Math.round(values[slot]! * 1000);
    }
  }

  /** Notes go into decisions, so they quote no text that may be a prompt or a model's output. */
  *notes(): Generator<string> {
    const { word, percent, numbers } = this;
    const name = quote(this.name);
    const rows = counted(this.words, 'row');
    if (percent && this.isMetric && !CONTENT.test(this.name)) {
      yield `${name} has percentages such as ${quote(percent.text)}, read as fractions of 1`;
    }
    if (!word) return;
    const quotable = !CONTENT.test(this.name) && word.text.length <= QUOTED_LENGTH;
    if (this.isMetric) {
      const first = quotable ? `${quote(word.text)} on` : 'on';
      yield `${name} is not a number in ${rows}, left unscored; the first is ${first} line ${word.line}`;
    } else if (quotable && VERDICT.test(word.text)) {
      yield `${name} is not read as a metric, since it holds words such as ${quote(word.text)}; write \`true\` and \`false\``;
    } else if (quotable && AMOUNT.test(word.text)) {
      yield `${name} is not read as a metric, since its values have units, such as ${quote(word.text)} on line ${word.line}`;
    } else if (numbers > 0) {
      yield `${name} is not read as a metric, since it holds text in ${rows}, first on line ${word.line}, and a number in only ${numbers}`;
    }
  }
}
