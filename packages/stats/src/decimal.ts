/** Doubles below this have at most 15 digits when they are whole numbers of millionths. */
const SHORT_LIMIT = 1e9;
const MILLION = 1e6;

/**
 * An exact decimal. A double stands for the shortest decimal that reads back as it, so
 * `Decimal.of(4.2).minus(Decimal.of(4.1))` is exactly 0.1.
 */
export class Decimal {
  readonly #units: bigint;
  /** The value is `units` × 10^-`scale`. */
  readonly #scale: number;

  private constructor(units: bigint, scale: number) {
    this.#units = units;
    this.#scale = scale;
  }

  /** @throws RangeError for NaN and the infinities. */
  static of(value: number): Decimal {
    const millionths = toMillionths(value);
    if (!Number.isNaN(millionths)) return new Decimal(BigInt(millionths), 6);
    if (!Number.isFinite(value)) throw new RangeError(`expected a finite number, got ${value}`);
    const [digits = '', exponent = 0] = String(value).split('e');
    const [whole = '', fraction = ''] = digits.split('.');
    return new Decimal(BigInt(whole + fraction), fraction.length - Number(exponent));
  }

  /** The exact sum. Values of up to six decimal places are added without BigInt. */
  static sum(values: ArrayLike<number>): Decimal {
    let total = Decimal.of(0);
    let pending = 0;
    for (let index = 0; index < values.length; index++) {
      const millionths = toMillionths(values[index]!);
      if (Number.isNaN(millionths)) total = total.plus(Decimal.of(values[index]!));
      else pending += millionths;
      if (Math.abs(pending) > 2 ** 52) {
        total = total.plus(new Decimal(BigInt(pending), 6));
        pending = 0;
      }
    }
    return total.plus(new Decimal(BigInt(pending), 6));
  }

  plus(other: Decimal): Decimal {
    const scale = Math.max(this.#scale, other.#scale);
    return new Decimal(this.#unitsAt(scale) + other.#unitsAt(scale), scale);
  }

  minus(other: Decimal): Decimal {
    const scale = Math.max(this.#scale, other.#scale);
    return new Decimal(this.#unitsAt(scale) - other.#unitsAt(scale), scale);
  }

  times(other: Decimal): Decimal {
    return new Decimal(this.#units * other.#units, this.#scale + other.#scale);
  }

  /** -1, 0 or 1. */
  sign(): number {
    return this.#units > 0n ? 1 : this.#units < 0n ? -1 : 0;
  }

  /** The nearest double. */
  toNumber(): number {
    return Number(`${this.#units}e${-this.#scale}`);
  }

  #unitsAt(scale: number): bigint {
    return scale === this.#scale ? this.#units : this.#units * powerOfTen(scale - this.#scale);
  }
}

/** No two decimals of 15 digits share a double, so one that reads back is the shortest's value. */
function toMillionths(value: number): number {
  const millionths = Math.round(value * MILLION);
  return Math.abs(value) < SHORT_LIMIT && millionths / MILLION === value ? millionths : Number.NaN;
}

const powers: bigint[] = [];

function powerOfTen(exponent: number): bigint {
  powers[exponent] ??= 10n ** BigInt(exponent);
  return powers[exponent];
}
