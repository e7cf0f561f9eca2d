import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { outcomeCounts } from '../src/view/counts.ts';
import { listText } from '../src/view/decision.ts';
import type { Standings } from '../src/view/leaderboard.ts';
import { count } from '../src/view/numbers.ts';
import { CheckMap } from './check-map.tsx';
import { DecisionPage } from './decision-page.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { Card, OutcomeBadge, Paragraphs } from './parts.tsx';
import { Table } from './table.tsx';
import { Tradeoff } from './tradeoff.tsx';

/** The overview, or the candidate that the address names: `#1` is the first. */
export function SweepReport({ sweep }: { sweep: Standings }): JSX.Element {
  const [{ hash, before }, setRoute] = useState({ hash: location.hash, before: '' });
  useEffect(() => {
    const follow = (): void => setRoute((old) => ({ hash: location.hash, before: old.hash }));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const line = sweep.lines[Number(hash.slice(1)) - 1];
  useLayoutEffect(() => {
    if (line) scrollTo(0, 0);
    const target = line ? '.detail h1' : `td a[href="${CSS.escape(before)}"]`;
    document.querySelector<HTMLElement>(target)?.focus();
  }, [hash]);
  // The overview stays in the page, so that its sorting and filters survive a visit to a candidate.
  const overview = useMemo(() => <Overview sweep={sweep} />, [sweep]);
  return (
    <>
      <div hidden={Boolean(line)}>{overview}</div>
      {line && (
        <div class="detail" key={hash}>
          <nav>
            <a href="#all">← All candidates</a>
          </nav>
          <DecisionPage line={line} />
        </div>
      )}
    </>
  );
}

function Overview({ sweep }: { sweep: Standings }): JSX.Element {
  const { counts, lines, reasons, title, footnotes } = sweep;
  const partial =
    lines.length < counts.candidates ? [`The first ${count(lines.length)} are listed.`] : [];
  return (
    <main>
      <div class="verdict">
        <h1>
          {outcomeCounts(counts).map(([outcome, text]) => (
            <OutcomeBadge key={outcome} outcome={outcome} text={text} />
          ))}
        </h1>
        <Paragraphs texts={[[`${title}.`, ...footnotes, ...partial].join(' ')]} />
      </div>
      <Leaderboard lines={lines} />
      <Tradeoff lines={lines} />
      {reasons.length > 0 && (
        <Card title="Why the others were not promoted" hint="A candidate can have several reasons.">
          <Table
            rows={reasons}
            first={10}
            columns={[
              { title: 'Check', cell: ({ check }) => check },
              { title: 'Status', class: 'tight', cell: ({ status }) => status },
              { title: 'Candidates', class: 'number', cell: (row) => count(row.candidates) },
              { title: 'Such as', cell: (row) => listText(row.examples, row.candidates) },
            ]}
          />
        </Card>
      )}
      <CheckMap lines={lines} />
    </main>
  );
}
