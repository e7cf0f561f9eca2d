import type { Decision, SweepLine } from '@gate/packs';
import type { JSX } from 'preact';
import { blockers, isObservation } from '../src/view/checks.ts';
import { faultText, footnotes, nextSteps, tallyText } from '../src/view/decision.ts';
import { Cases } from './cases.tsx';
import { Blocker, Checks, Parts } from './checks.tsx';
import { Distribution } from './distribution.tsx';
import { Groups, meansColumns } from './means.tsx';
import { Card, OutcomeBadge, Paragraphs } from './parts.tsx';
import { Table } from './table.tsx';

/** One candidate: what was decided, why, how sure, and what to do next. */
export function DecisionPage({ line }: { line: SweepLine }): JSX.Element {
  return (
    <main>
      <div class="verdict">
        <h1 tabIndex={-1}>
          <OutcomeBadge outcome={line.outcome} /> {line.candidate}
        </h1>
        <p>
          {'error' in line
            ? `Could not be read: ${line.error}`
            : `Against ${line.incumbent}, policy ${line.policy.name}. ${tallyText(line)}`}
        </p>
      </div>
      {'error' in line || <Reasons decision={line} />}
      {'error' in line || <Evidence decision={line} />}
    </main>
  );
}

function Reasons({ decision }: { decision: Decision }): JSX.Element {
  const blocking = blockers(decision.checks);
  return (
    <>
      {decision.drops.rescued > 0 && <p class="card fail">{faultText(decision)}</p>}
      <div class="columns">
        {blocking.length > 0 && (
          <Card title="Why">
            <ul>
              {blocking.map((check) => (
                <Blocker key={check} check={check} />
              ))}
            </ul>
          </Card>
        )}
        <Card title="Next">
          <Paragraphs texts={nextSteps(decision)} />
        </Card>
      </div>
    </>
  );
}

function Evidence({ decision }: { decision: Decision }): JSX.Element {
  const { checks, focus, metrics, drops, digest, policy, evidence } = decision;
  const observations = checks.filter(isObservation).map(({ message }) => message);
  const digests = {
    Decision: digest,
    Policy: policy.digest,
    Incumbent: evidence.incumbent,
    Candidate: evidence.candidate,
  };
  return (
    <>
      <Checks checks={checks} />
      <div class="columns">
        {focus && <Distribution focus={focus} />}
        <Card title="Metrics" hint="Means over the pairs that both arms scored.">
          <Table rows={metrics} first={8} columns={meansColumns('Metric')} />
          <div class="hint">
            <Paragraphs texts={observations} />
          </div>
        </Card>
      </div>
      <Parts checks={checks} />
      {focus && focus.groups.length > 0 && <Groups focus={focus} />}
      {focus && focus.cases.length > 0 && <Cases focus={focus} drops={drops} />}
      <footer>
        <Paragraphs texts={footnotes(decision)} />
        <Paragraphs
          texts={Object.entries(digests).map(([name, value]) => `${name} \`${value}\``)}
        />
      </footer>
    </>
  );
}
