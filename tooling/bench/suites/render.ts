import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { launchChromium } from '../../browser/chromium.ts';
import { duration, type Measurement, race } from '../measure.ts';
import { writeSweep } from '../render/inputs.ts';

const GATE = fileURLToPath(new URL('../../../apps/cli/bin/gate.js', import.meta.url));
const EMIT = fileURLToPath(new URL('../render/emit.ts', import.meta.url));

export async function* measure(): AsyncIterable<Measurement> {
  const dir = mkdtempSync(join(tmpdir(), 'gate-render-'));
  try {
    writeSweep(dir, 1000);
    const outputs = ['--write', 'report.html', '--write', 'sweep.jsonl'];
    node(dir, GATE, 'sweep', 'incumbent.csv', 'candidates', ...outputs);
    yield* page(join(dir, 'report.html'));
    const [time] = await race(3, () =>
      node(dir, GATE, 'report', 'sweep.jsonl', '--write', 'again.html'),
    );
    yield {
      what: '`gate report`, 1,000 decisions verified and written as HTML',
      gate: duration(time),
    };
    for (const format of ['text', 'jsonl', 'csv', 'json']) yield memory(dir, format);
  } finally {
    rmSync(dir, { recursive: true });
  }
}

function node(cwd: string, ...args: string[]): void {
  const { status } = spawnSync(process.execPath, args, {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (status !== 0) throw new Error(`${args.join(' ')} exited ${status}`);
}

async function* page(file: string): AsyncIterable<Measurement> {
  const megabytes = statSync(file).size / 1e6;
  yield {
    what: 'HTML of 1,000 candidates, size',
    gate: `${megabytes.toFixed(2)} MB`,
    target: { text: 'under 5 MB', met: megabytes < 5 },
  };
  const browser = await launchChromium();
  const [time] = await race(3, async () => {
    const tab = await browser.newPage();
    await tab.goto(pathToFileURL(file).href);
    await tab.locator('[aria-label="Quality against cost"] svg').waitFor();
    await tab.close();
  }).finally(() => browser.close());
  yield {
    what: 'HTML of 1,000 candidates, from a new tab to the last plot',
    gate: duration(time),
    target: { text: 'under 2 s', met: time < 2000 },
  };
}

function memory(dir: string, format: string): Measurement {
  node(dir, '--conditions=@gate/source', EMIT, format);
  const { megabytes, milliseconds } = JSON.parse(readFileSync(join(dir, 'usage.json'), 'utf8'));
  return {
    what: `Printing 100,000 decisions as ${format}`,
    gate: `${Math.round(megabytes)} MB, ${duration(milliseconds)}`,
    target: { text: 'under 400 MB', met: megabytes < 400 },
  };
}
