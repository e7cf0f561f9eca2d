// Draws docs/demo.png from the synthetic demo: `pnpm build && node tooling/browser/picture.ts`.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.ts';

const report = '.cache/demo.html';
mkdirSync('.cache', { recursive: true });
execFileSync(process.execPath, [
  ...['apps/cli/bin/gate.js', 'sweep', 'fixtures/demo/incumbent.jsonl', 'fixtures/demo/candidates'],
  ...['-p', 'fixtures/demo/gate.yaml', '--rank', 'resolved,cost', '--write', report],
]);

const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 1248, height: 800 },
  deviceScaleFactor: 1.5,
});
await page.goto(pathToFileURL(report).href);
const last = page.getByRole('region', { name: 'Quality against cost' });
await last.locator('svg').waitFor();
const { y, height } = (await last.boundingBox())!;
const clip = { x: 0, y: 0, width: 1248, height: y + height + 14 };
await page.screenshot({ path: 'docs/demo.png', fullPage: true, clip });
await browser.close();
