import type { Decision } from '@gate/packs';
import { script, securityPolicy, style } from '#viewer';
import { decisionText } from '../text/decision.ts';
import { standingsText } from '../text/sweep.ts';
import { outcomeCounts } from '../view/counts.ts';
import { clip, terminalText } from '../view/visible.ts';
import { leaderboardWriter, type SweepWriter } from '../writer.ts';
import { pack, packSweep } from './payload.ts';

const CANDIDATES = 2000;

/** A decision as one HTML file that works offline. */
export function decisionHtml(decision: Decision): string {
  const title = `${decision.outcome}: ${decision.candidate}`;
  return page(title, decisionText(decision), pack({ decision }));
}

/** A sweep as one HTML file. It counts every candidate, and lists the leading 2,000. */
export function sweepHtml(): SweepWriter {
  return leaderboardWriter(CANDIDATES, (sweep) => {
    const counts = outcomeCounts(sweep.counts).map(([, text]) => text);
    return page(counts.join(', '), standingsText(sweep), packSweep(sweep));
  });
}

/** `plain` is what shows where scripts are blocked, as in many CI artifact viewers. */
function page(title: string, plain: string, payload: string): string {
  return `<!doctype html>
<!-- gate report -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(terminalText(clip(title, 200)))} · Gate</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<script>${script}</script>
</head>
<body>
<pre id="plain">${escapeHtml(plain)}</pre>
<script id="payload" type="application/gzip">${payload}</script>
</body>
</html>
`;
}

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
