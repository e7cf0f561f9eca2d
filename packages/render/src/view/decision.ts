import type { BlamedPair, Decision, Focus, Means, NextStep } from '@gate/packs';
import { blocks, isObservation, pairText } from './checks.ts';
import { count, figure, plural, signed } from './numbers.ts';

const CLOSING = 'A person may now authorise the change. See `gate review --help`.';

/** What the verdict rests on, in a sentence. */
export function tallyText({ checks, evidence }: Decision): string {
  const rules = checks.filter((check) => !isObservation(check));
  const blocking = rules.filter(blocks).length;
  const passed =
    blocking > 0
      ? `${count(blocking)} of ${plural(rules.length, 'check')} did not pass`
      : `${count(rules.length)} of ${plural(rules.length, 'check')} passed`;
  return `${passed}; ${count(evidence.completePairs)} of ${plural(evidence.scheduledPairs, 'pair')} complete.`;
}

/** What to do now, the most pressing first. */
export function nextSteps({ outcome, next }: Decision): string[] {
  if (outcome === 'PROMOTE') return [CLOSING];
  return next.length > 0 ? next.map(stepText) : ['Keep the incumbent.'];
}

function stepText({ message, rerun = [], rerunCount = rerun.length }: NextStep): string {
  if (rerun.length === 0) return message;
  const cells = rerun.slice(0, 5).map((cell) => `${pairText(cell)} (${cell.arm})`);
  return `${message} To rerun: ${listText(cells, rerunCount)}.`;
}

/** `a, b and 3 more`. */
export function listText(shown: readonly string[], total: number): string {
  const rest = total - shown.length;
  return shown.join(', ') + (rest > 0 ? ` and ${count(rest)} more` : '');
}

/** Says how a family changed the confidence, if any rule has one. */
export function familyText({ family, checks }: Decision): string[] {
  return family > 1 && checks.some((check) => check.bounds || check.status === 'inconclusive')
    ? [`Confidence was corrected for ${count(family)} candidates (Bonferroni).`]
    : [];
}

/** Warns of a stack that promotes on lost data. */
export function faultText({ drops }: Decision): string[] {
  if (drops.rescued === 0) return [];
  return [
    `The gate stack is faulty: ${count(drops.rescued)} of ${plural(drops.enumerated, 'drop')} promote although their data was lost.`,
  ];
}

/** What the verdict hangs on. */
function pivotsText({ drops, fragility }: Decision): string[] {
  if (drops.enumerated === 0) return [];
  const sentences = [
    `Pivotal pairs, whose absence alone would change the outcome: ${count(drops.pivotal)} of ${count(drops.enumerated)}.`,
  ];
  if (fragility) {
    const kind = fragility.exact ? 'exact' : 'an upper bound';
    sentences.push(`Removing ${plural(fragility.pairs, 'pair')} can end the PROMOTE (${kind}).`);
  }
  sentences.push('This shows what the verdict hangs on; it is not a measure of confidence.');
  if (drops.omitted?.length) sentences.push(`Left out as too costly: ${drops.omitted.join(', ')}.`);
  return [sentences.join(' ')];
}

/** The small print, a paragraph each. */
export function footnotes(decision: Decision): string[] {
  return [...familyText(decision), ...pivotsText(decision), ...decision.notes];
}

/** `30 pairs better, 20 worse, 450 unchanged`. */
export function movementText({ improved, worsened, unchanged }: Focus): string {
  return `${plural(improved, 'pair')} better, ${count(worsened)} worse, ${count(unchanged)} unchanged`;
}

/** The incumbent's mean, the candidate's, and the change. */
export function meansText({ incumbent, candidate, delta }: Means): string[] {
  return [figure(incumbent), figure(candidate), signed(figure(delta))];
}

/** How far a pair moved the right way, if both arms scored it. */
export function gain({ incumbent, candidate }: BlamedPair, { better }: Focus): number | undefined {
  if (typeof incumbent !== 'number' || typeof candidate !== 'number') return undefined;
  return better === 'higher' ? candidate - incumbent : incumbent - candidate;
}

/** The listed pairs that got worse, the worst first. */
export function worsePairs(focus: Focus): Focus['cases'] {
  const by = (pair: BlamedPair): number => gain(pair, focus) ?? 0;
  return focus.cases.filter((pair) => by(pair) < 0).sort((a, b) => by(a) - by(b));
}
