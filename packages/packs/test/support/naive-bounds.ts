// The meaning of a rule with confidence on complete pairs, written with whole lists.
import { guardedBound, normalQuantile, tQuantile } from '@gate/stats';

const sum = (list) => list.reduce((a, b) => a + b, 0);
const mean = (list) => sum(list) / list.length;
const split = (list, keyOf) =>
  [...new Set(list.map(keyOf))].map((key) => list.filter((item) => keyOf(item) === key));

/** The least and greatest margin that an unseen case could have. */
function reachOf(margin, scores, range) {
  const ends = ([low, high]) => [margin(low, high), margin(high, low)].sort((a, b) => a - b);
  if (range) return ends(range);
  if (scores.every((score) => score === 0 || score === 1)) return ends([0, 1]);
  const seen = new Set(scores).size > 1 ? scores : [0, ...scores];
  const widest = Math.max(...ends([Math.min(...seen), Math.max(...seen)]).map(Math.abs));
  return [-widest, widest];
}

function clusterWidth(cases, level) {
  const clusters = split(cases, ({ groups }) => groups.toSorted()[0]);
  const effective = cases.length ** 2 / sum(clusters.map(({ length }) => length ** 2));
  if (effective < 2 || 0.5 ** clusters.length > 1 - level) return Infinity;
  const centre = mean(cases.map(({ margin }) => margin));
  const totals = clusters.map((cluster) => sum(cluster.map(({ margin }) => margin - centre)));
  const variance = (sum(totals.map((total) => total ** 2)) * effective) / (effective - 1);
  return (tQuantile(level, Math.floor(effective) - 1) * Math.sqrt(variance)) / cases.length;
}

/** Bounds on the mean margin over cases, and that margin over pairs. Above zero is the good side. */
export function naiveMargins(rule, pairs, range) {
  const threshold = rule.atLeast ?? rule.above ?? rule.atMost ?? rule.below;
  const sign = 'atLeast' in rule || 'above' in rule ? 1 : -1;
  const margin = (after, before) => {
    const bars = { candidate: threshold, delta: before + threshold, ratio: before * threshold };
    return sign * (after - bars[rule.of]);
  };
  const marginOf = ({ candidate, incumbent }) => margin(candidate, incumbent);
  const cases = split(pairs, (pair) => pair.case).map((repeats) => ({
    groups: repeats[0].groups,
    margin: mean(repeats.map(marginOf)),
  }));
  const power = (exponent) => sum(cases.map(({ margin }) => margin ** exponent));
  const moments = { count: cases.length, sum: power(1), squares: power(2), cubes: power(3) };
  const scores = pairs.flatMap(({ candidate, incumbent }) =>
    rule.of === 'candidate' ? [candidate] : [candidate, incumbent],
  );
  const [least, most] = reachOf(margin, scores, range);
  const z = normalQuantile(rule.confidence);
  const centre = power(1) / cases.length;
  const width = rule.cluster ? clusterWidth(cases, rule.confidence) : -Infinity;
  const lower = Math.min(guardedBound(moments, 'lower', least, z), centre - width);
  const upper = Math.max(guardedBound(moments, 'upper', most, z), centre + width);
  const shown = [Math.max(lower, least), Math.min(upper, most)];
  const unit =
    rule.of === 'ratio'
      ? mean(split(pairs, (pair) => pair.case).map((all) => mean(all.map((it) => it.incumbent))))
      : 1;
  return {
    lower,
    upper,
    overPairs: mean(pairs.map(marginOf)),
    bounds: shown.map((end) => threshold + (sign * end) / unit).sort((a, b) => a - b),
  };
}
