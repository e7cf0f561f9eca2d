import type { Arm } from '../arm.ts';
import type { ArmBuilder } from './arm-builder.ts';
import { scatter } from './scatter.ts';

/** Adds all of a finished arm to a builder, but for its name, digest and notes. */
export function absorb(builder: ArmBuilder, arm: Arm): void {
  const caseIndex = builder.layout.cases.internAll(arm.cases);
  const slots = arm.caseOf.map((own, cell) =>
    builder.cells.place(caseIndex[own]!, arm.repeatOf[cell]!, arm.states[cell]!),
  );
  for (const [name, values] of arm.metrics) scatter(values, slots, builder.column(name).values);
  if (arm.contents) scatter(arm.contents, slots, builder.contentColumn());
  for (const [name, traits] of arm.traits) builder.describeMetric(name, traits);
  builder.idsArePrompts ||= arm.idsArePrompts;
  if (arm.run) builder.setRun(arm.run);
  builder.declareSize(arm.declared);

  const { groups } = builder;
  if (!groups) return;
  const lists = arm.groups.lists.map((names) => groups.intern(names));
  for (const [own, list] of arm.groups.listOf.entries()) groups.join(caseIndex[own]!, lists[list]!);
}
