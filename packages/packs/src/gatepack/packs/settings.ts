import type { Comparison } from '../../decision.ts';
import { own } from '../schema/own.ts';
import type { Direction, Gate, GatePack, Parameter, Statistic } from '../schema/pack.ts';

/** Basis points in one. */
export const BPS = 10_000;

/** The numbers of a gate that a parameter may stand for. */
export const SETTINGS = ['threshold', 'levelBps', 'marginBps', 'minimumN'] as const;

export type SettingName = (typeof SETTINGS)[number];

/** A gate's settings as numbers: 0 where it has none, NaN where a parameter has no value. */
export interface Settled extends Readonly<Record<SettingName, number>> {
  readonly gate: Gate;
}

/** Looks up a parameter by its name within one pack. */
export type Values = (name: string) => number | undefined;

/** A setting as written: a literal, a parameter's name, or nothing. */
export function written(gate: Gate, name: SettingName): number | string | undefined {
  if (name === 'threshold') return gate.threshold?.value ?? gate.threshold?.param;
  const statistic = gate.statistic as Statistic<'paired-difference'> | undefined;
  const setting = name === 'minimumN' ? gate.minimumN : statistic?.[name];
  return typeof setting === 'object' ? setting.param : setting;
}

/** The path from a gate to a setting. */
export function pathTo(name: SettingName): string[] {
  return name === 'threshold' || name === 'minimumN' ? [name] : ['statistic', name];
}

export function settle(gate: Gate, values: Values): Settled {
  const number = (name: SettingName): number => {
    const setting = written(gate, name) ?? 0;
    return typeof setting === 'number' ? setting : (values(setting) ?? Number.NaN);
  };
  return {
    gate,
    threshold: number('threshold'),
    levelBps: number('levelBps'),
    marginBps: number('marginBps'),
    minimumN: number('minimumN'),
  };
}

export function defaultsOf(pack: GatePack): Values {
  return (name) => own(pack.spec.parameters, name)?.default;
}

export function directionOf(gate: Gate, name: SettingName): Direction {
  return name === 'threshold' ? gate.direction : 'higher-is-stricter';
}

/** How a gate's figure must stand to its threshold or margin. */
export function comparisonOf({ statistic, threshold }: Gate): Comparison {
  if (statistic?.kind === 'paired-difference' && statistic.mode === 'superiority') return 'above';
  return threshold?.op === 'lte' ? 'atMost' : 'atLeast';
}

/** 0 for a gate without a bootstrap. */
export function resamplesOf({ statistic }: Gate): number {
  return statistic?.kind === 'bootstrap-bound' ? statistic.resamples : 0;
}

export function isLooser(before: number, after: number, direction: Direction): boolean {
  return direction === 'lower-is-stricter' ? after > before : after < before;
}

/** What each type of parameter admits. */
export const TYPES: Record<Parameter['type'], { fits(value: number): boolean; range: string }> = {
  bps: { fits: (value) => value >= 0 && value <= 10_000, range: 'a number from 0 to 10000' },
  count: { fits: (value) => Number.isSafeInteger(value) && value >= 0, range: 'an integer from 0' },
  level: {
    fits: (value) => Number.isInteger(value) && value >= 5001 && value <= 9998,
    range: 'an integer from 5001 to 9998',
  },
  value: { fits: Number.isFinite, range: 'a finite number' },
};
