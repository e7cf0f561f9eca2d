import { armFromRows, pairArms, type Report } from '@gate/evidence';
import { definePolicy, enumerateDrops, type Policy } from '@gate/packs';
import { randomFrom } from '../bench/random.ts';
import type { World } from './worlds.ts';

const CONFIDENCE = 0.95;

/** The share of seeded trials in which the real gate promotes. */
export function promotionRate(world: World, cases: number, gain: boolean, trials: number): number {
  const { repeats = 1, groupSize = 1, family = 1 } = world;
  const random = randomFrom(cases);
  const policy = policyFor(world);
  const report = blankReport(world, cases);
  const before = report.incumbent.metrics.get('score')!;
  const after = report.candidate.metrics.get('score')!;
  let promoted = 0;
  for (let trial = 0; trial < trials; trial++) {
    const ofCases = Array.from({ length: cases }, random);
    const ofGroups = Array.from({ length: Math.ceil(cases / groupSize) }, random);
    for (let pair = 0; pair < before.length; pair++) {
      before[pair] = world.incumbent(random, ofCases[Math.floor(pair / repeats)]!);
    }
    // Power is that of the one candidate that gains.
    for (let left = gain ? 1 : family; left > 0; left--) {
      for (let pair = 0; pair < after.length; pair++) {
        const index = Math.floor(pair / repeats);
        const shared = {
          ofCase: ofCases[index]!,
          ofGroup: ofGroups[Math.floor(index / groupSize)]!,
          before: before[pair]!,
        };
        after[pair] = world.candidate(random, gain, shared);
      }
      if (enumerateDrops(policy, report, { family }).outcome !== 'PROMOTE') continue;
      promoted++;
      break;
    }
  }
  return promoted / trials;
}

/** The highest rate of false promotion that sampling error explains: three standard errors. */
export function allowedRate(trials: number): number {
  return 1 - CONFIDENCE + 3 * Math.sqrt((CONFIDENCE * (1 - CONFIDENCE)) / trials);
}

function policyFor({ metric = {}, tolerance, groupSize }: World): Policy {
  const bound = tolerance ? { atLeast: -tolerance } : { above: 0 };
  const cluster = groupSize ? 'group' : undefined;
  return definePolicy({
    apiVersion: 'gate.policy/v1',
    name: 'simulation',
    metrics: { score: metric },
    rules: [
      { id: 'rule', metric: 'score', of: 'delta', ...bound, confidence: CONFIDENCE, cluster },
    ],
  });
}

/** The schedule is made once, and each trial writes its scores into the columns. */
function blankReport({ repeats = 1, groupSize }: World, cases: number): Report {
  const rows = Array.from({ length: cases * repeats }, (_, pair) => ({
    case: `c${Math.floor(pair / repeats)}`,
    repeat: pair % repeats,
    group: groupSize && `g${Math.floor(pair / groupSize)}`,
    score: 0,
  }));
  return pairArms(armFromRows('incumbent', rows), armFromRows('candidate', rows));
}
