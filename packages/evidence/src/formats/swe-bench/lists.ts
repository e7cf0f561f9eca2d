import { quote } from '@gate/canon';
import * as z from 'zod';
import type { ArmSink, ResultSink, Source } from '../../reader.ts';
import { topKeys } from '../shared/outline.ts';
import { malformed, readShaped } from '../shared/shape.ts';
import { checkTotal } from '../shared/totals.ts';
import { PASS_RATE } from '../shared/traits.ts';
import { repositoryOf } from './instance.ts';

const TOOL = 'SWE-bench';
const ids = z.array(z.string());
const optionalIds = ids.default([]);

const Report = z.looseObject({
  total_instances: z.int().min(0).optional(),
  resolved_ids: ids,
  unresolved_ids: ids,
  empty_patch_ids: optionalIds,
  error_ids: optionalIds,
  infra_failure_ids: optionalIds,
  incomplete_ids: optionalIds,
  submitted_ids: optionalIds,
});

const Leaderboard = z.object({
  resolved: ids,
  generated: optionalIds,
  no_generation: optionalIds,
  no_logs: optionalIds,
});

type Verdict = boolean | 'errored' | 'unscored';

/** The two SWE-bench files that are lists of ids. */
export function read(source: Source, sink: ResultSink): void {
  const isReport = [...topKeys(source).keys()].some((key) => /_(ids|instances)$/.test(key));
  if (isReport) readReport(source, sink);
  else readLeaderboard(source, sink);
}

/** The harness's report. The whole data set is scheduled, whatever was submitted. */
function readReport(source: Source, sink: ResultSink): void {
  const report = readShaped(Report, source, TOOL);
  const failed = new Set([...report.unresolved_ids, ...report.empty_patch_ids]);
  const disputed = report.resolved_ids.find((id) => failed.has(id));
  if (disputed !== undefined) {
    const cause = `${quote(disputed)} is listed as both resolved and not`;
    throw malformed(TOOL, cause, { file: source.path });
  }
  const arm = sink.arm();
  addVerdicts(arm, [
    [report.resolved_ids, true],
    [failed, false],
    [[...report.error_ids, ...report.infra_failure_ids], 'errored'],
  ]);
  for (const id of [...report.submitted_ids, ...report.incomplete_ids]) {
    arm.declareCase(id, repositoryOf(id));
  }
  arm.declareSize({ cases: report.total_instances });
  for (const list of ['submitted', 'resolved', 'unresolved', 'empty_patch', 'error'] as const) {
    const total = `${list}_instances`;
    checkTotal(sink, quote(total), report[total], new Set(report[`${list}_ids`]).size);
  }
}

/** A leaderboard entry. It leaves failures out, so only a stated schedule can supply them. */
function readLeaderboard(source: Source, sink: ResultSink): void {
  const entry = readShaped(Leaderboard, source, TOOL);
  const repeated = entry.resolved.length - new Set(entry.resolved).size;
  if (repeated > 0) sink.note(`\`resolved\` repeats ${repeated} ids, each of which counts once`);
  const arm = sink.arm();
  addVerdicts(arm, [
    [[...(sink.statedCases() ?? []), ...entry.generated, ...entry.no_generation], false],
    [entry.no_logs, 'unscored'],
    [entry.resolved, true],
  ]);
  if (sink.statedCases() !== undefined) return;
  arm.setRun({ state: 'failures unlisted', complete: false });
  sink.note(
    'a leaderboard entry does not list its failures; list every instance with `--schedule`',
  );
}

/** Lists overlap, and a later one overrules an earlier. */
function addVerdicts(arm: ArmSink, lists: readonly [ids: Iterable<string>, Verdict][]): void {
  const verdicts = new Map<string, Verdict>();
  for (const [list, verdict] of lists) for (const id of list) verdicts.set(id, verdict);
  arm.describeMetric('resolved', PASS_RATE);
  for (const id of [...verdicts.keys()].sort()) {
    const verdict = verdicts.get(id);
    const metrics = typeof verdict === 'boolean' ? [['resolved', verdict] as const] : [];
    arm.add({ case: id, groups: repositoryOf(id), errored: verdict === 'errored', metrics });
  }
}
