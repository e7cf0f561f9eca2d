import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { GATE, workspace } from './gate.ts';
import { files } from './sweep-files.ts';

test('bytecode is saved on first use, replaced when damaged, and never needed', () => {
  const { dir } = workspace(files);
  const filter = (path) => !path.endsWith('.cache');
  for (const folder of ['bin', 'dist'])
    cpSync(join(dirname(GATE), '..', folder), join(dir, folder), { recursive: true, filter });
  const check = () =>
    spawnSync(process.execPath, ['bin/gate.js', 'check', 'runs/old.jsonl', 'runs/a.jsonl'], {
      cwd: dir,
    }).status;
  expect(check()).toBe(0);
  const chunks = join(dir, 'dist', 'chunks');
  const saved = join(
    chunks,
    readdirSync(chunks).find((name) => name.endsWith('.cache')),
  );
  writeFileSync(saved, 'damaged');
  expect(check()).toBe(0);
  expect(statSync(saved).size).toBeGreaterThan(1000);
  rmSync(saved);
  mkdirSync(saved);
  expect(check()).toBe(0);
});

test.each([
  ['24.20.0', 2],
  ['26.9.0', 2],
  ['26.10.0', 0],
  ['27.0.0', 0],
])('on Node %s the command exits %i', (version, expected) => {
  const posing = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', posing, GATE, '--version']);
  expect(status).toBe(expected);
  expect(stderr.includes('install Node 26.10 or later')).toBe(expected === 2);
});
