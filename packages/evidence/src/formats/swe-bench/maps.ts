import type { ArmBuilder } from '../../columns/arm-builder.ts';
import { textAt } from '../../model/report.ts';
import { UNNAMED_METRIC } from '../../options.ts';
import { COST, PASS_RATE } from '../shared/traits.ts';
import { repositoryOf } from './instance.ts';

/** Adds to rows keyed by instance what they leave unsaid: repositories, and what a lone value is. */
export function amendMap(arm: ArmBuilder): void {
  const { columns, groups } = arm;
  const lone = columns.size === 1 ? columns.get(UNNAMED_METRIC) : undefined;
  if (lone?.values.every((value) => value === 0 || value === 1 || Number.isNaN(value))) {
    columns.set('resolved', lone).delete(UNNAMED_METRIC);
  }
  if (columns.has('resolved')) arm.describeMetric('resolved', PASS_RATE);
  if (columns.has('cost')) arm.describeMetric('cost', COST);
  if (groups === undefined) return;
  const cases = arm.layout.cases.packed();
  for (let index = 0; index < cases.count; index++) {
    const id = textAt(cases, index);
    arm.declareCase(id, repositoryOf(id));
  }
}
