import { loosening, newFreedom } from '../gatepack/packs/loosening.ts';
import {
  BPS,
  directionOf,
  SETTINGS,
  type SettingName,
  written,
} from '../gatepack/packs/settings.ts';
import {
  changed,
  type Difference,
  looseness,
  moved,
  movedConfidence,
  UNMEASURED,
} from './change.ts';
import type { NamedGate } from './named-gates.ts';

/** A gate must also meet its guards, so it is as loose as the loosest of all its versions. */
export function diffGates(from: NamedGate, to: NamedGate): Difference[] {
  const differences = diffVersions(from, to);
  const successors = [to, ...to.guards].map((version) => ({ ...to, ...version }));
  const guards = from.guards.map((guard) =>
    Math.min(...successors.map((next) => looseness(diffVersions({ ...from, ...guard }, next)))),
  );
  const [own, most] = [looseness(differences), Math.max(0, ...guards)];
  if (most <= own) return differences;
  const what = 'the version that it inherits, and must also meet, is looser or gone';
  return [...differences, { what, looserBy: most - own }];
}

function diffVersions(from: NamedGate, to: NamedGate): Difference[] {
  return [
    ...diffTerms(from, to),
    ...SETTINGS.flatMap((name) => diffSetting(name, from, to)),
    ...diffSlices(from, to),
    ...Object.keys(from.reads).flatMap((name) => changed(name, from.reads[name], to.reads[name])),
  ];
}

function diffTerms(from: NamedGate, to: NamedGate): Difference[] {
  // With the same numbers on both sides, only the terms are compared.
  const renewed = { ...from, gate: to.gate };
  const isOpenToBindings = !to.slices && !to.gate.floor;
  const fault =
    loosening(from, renewed) ?? (isOpenToBindings ? newFreedom(from.gate, to.gate) : undefined);
  if (fault) return [{ what: `it ${fault}`, looserBy: UNMEASURED }];
  return loosening(renewed, from) ? [{ what: 'its terms are stricter', looserBy: 0 }] : [];
}

function diffSetting(name: SettingName, from: NamedGate, to: NamedGate): Difference[] {
  const [before, after] = [from[name], to[name]];
  if (Number.isNaN(before + after)) {
    const [was, is] = [from, to].map((side) =>
      Number.isNaN(side[name]) ? written(side.gate, name) : side[name],
    );
    return changed(name, was, is);
  }
  if (name === 'levelBps') return movedConfidence(before / BPS, after / BPS);
  const isCap = directionOf(from.gate, name) === 'lower-is-stricter';
  return moved(name, before, after, isCap ? 'lower' : 'higher');
}

/** A gate for each slice requires those of the inventory, and judges others only if they are there. */
function diffSlices(from: NamedGate, to: NamedGate): Difference[] {
  if (to.gate.scope.mode !== 'each') return [];
  if (!to.slices || from.gate.scope.mode === 'all') return [];
  const required = from.gate.scope.slices ?? from.slices ?? [];
  const keepsAll = required.every((slice) => to.slices!.includes(slice));
  return changed('slices', required.toSorted(), to.slices.toSorted(), keepsAll);
}
