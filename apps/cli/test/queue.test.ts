import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GATE, workspace } from './gate.ts';
import { files, linesOf, run, SWEEP, stack } from './sweep-files.ts';

const PASSWORD = 'open-sesame';
const hasRedis = spawnSync('redis-server', ['--version']).status === 0;
const until = (condition) => vi.waitUntil(condition, { timeout: 30_000 });

function start(command, args, cwd) {
  const child = spawn(command, args, { cwd });
  const heard = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (chunk) => (heard[name] += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status, ...heard }));
  const stop = (signal) => child.kill(signal) && ended;
  onTestFinished(() => stop('SIGKILL'));
  return { heard, ended, stop };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A workspace with its own Redis on loopback. Workers run in another folder than the sweep. */
async function cluster(extra = {}) {
  const space = workspace({ ...files, ...extra, 'elsewhere/.keep': '' });
  const port = await freePort();
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  async function redis() {
    const flags = `--bind 127.0.0.1 --port ${port} --requirepass ${PASSWORD} --appendonly yes`;
    const server = start('redis-server', flags.split(' '), space.dir);
    await until(() => server.heard.stdout.includes('Ready to accept'));
    return server;
  }
  async function worker(flags = [], gate = GATE) {
    const child = start(
      process.execPath,
      [gate, 'worker', '--queue', url, '--workers', '1', ...flags],
      join(space.dir, 'elsewhere'),
    );
    await until(() => child.heard.stderr.includes('serving'));
    return child;
  }
  const sweep = (args, database = '') =>
    start(process.execPath, [GATE, ...args, '--queue', url + database], space.dir).ended;
  return { ...space, redis, worker, sweep };
}

describe.skipIf(!hasRedis && !process.env.CI)('with redis-server', () => {
  test('two sweeps at once each get the bytes of a local run, and no password gets out', async () => {
    const { dir, gate, redis, worker, sweep } = await cluster();
    await redis();
    const serving = await worker();
    const other = ['sweep', 'runs/c.jsonl', 'runs', '--format', 'jsonl'];
    const results = await Promise.all([sweep([...SWEEP, '--ledger', 'ledger.db']), sweep(other)]);
    expect(results.map(({ stdout }) => stdout)).toEqual([gate(SWEEP).stdout, gate(other).stdout]);
    const stopped = await serving.stop('SIGTERM');
    expect(stopped.status).toBe(0);
    expect(
      JSON.stringify([results, stopped]) + readFileSync(join(dir, 'ledger.db'), 'latin1'),
    ).not.toContain(PASSWORD);
  });

  test('the arms of one file, and a damaged one, get the bytes of a local run', async () => {
    const rows = ['old', 'x', 'y', 'z'].map((arm, at) =>
      run(20 + 10 * at).replaceAll('{', `{"arm":"${arm}",`),
    );
    const { gate, redis, worker, sweep } = await cluster({ 'arms.jsonl': rows.join('') });
    await redis();
    await worker();
    const args = ['sweep', 'arms.jsonl#old', 'arms.jsonl', 'runs/b.jsonl#b', '--format', 'jsonl'];
    const local = gate(args);
    expect(linesOf(local).map((line) => [line.candidate, 'error' in line])).toEqual([
      ['x', false],
      ['y', false],
      ['z', false],
      ['b', true],
    ]);
    expect((await sweep(args)).stdout).toBe(local.stdout);
  });

  test('a worker killed in mid-task and a restart of Redis change nothing', async () => {
    const body = `if (candidate.name === 'c' && fs.existsSync('hang')) { fs.writeFileSync('stuck', ''); for (;;); } return true;`;
    const { dir, gate, redis, worker, sweep } = await cluster({
      'own.mjs': stack(body),
      'elsewhere/hang': '',
    });
    const args = [...SWEEP, '-p', 'gate.yaml', '--stack', 'own.mjs'];
    const server = await redis();
    const doomed = await worker(['--stack', '../own.mjs']);
    const result = sweep(args);
    await until(() => existsSync(join(dir, 'elsewhere/stuck')));
    await doomed.stop('SIGKILL');
    rmSync(join(dir, 'elsewhere/hang'));
    await server.stop('SIGKILL');
    await redis();
    await worker(['--stack', '../own.mjs']);
    expect(await result).toMatchObject({ status: 0, stdout: gate(args).stdout });
  });

  test('a worker of another version refuses, trips its breaker, and leaves the work to another', async () => {
    const many = Object.fromEntries(
      Array.from({ length: 9 }, (_, at) => [`runs/e${at}.jsonl`, run(at)]),
    );
    const { dir, gate, redis, worker, sweep } = await cluster(many);
    const cli = dirname(dirname(GATE));
    for (const name of ['bin', 'dist', 'package.json'])
      cpSync(join(cli, name), join(dir, 'newer', name), { recursive: true });
    symlinkSync(join(cli, 'node_modules'), join(dir, 'newer/node_modules'));
    const { version } = JSON.parse(readFileSync(join(cli, 'package.json'), 'utf8'));
    for (const name of readdirSync(join(dir, 'newer/dist/chunks'))) {
      const file = join(dir, 'newer/dist/chunks', name);
      if (name.endsWith('.cache')) rmSync(file);
      else writeFileSync(file, readFileSync(file, 'utf8').replaceAll(`\`${version}\``, '"99.0.0"'));
    }
    await redis();
    const newer = await worker([], join(dir, 'newer/bin/gate.js'));
    const result = sweep(SWEEP);
    await until(() => newer.heard.stderr.includes('rests'));
    await worker();
    expect(newer.heard.stderr).toContain('the worker runs 99.0.0');
    expect(await result).toMatchObject({ status: 0, stdout: gate(SWEEP).stdout });
  });

  test('evidence that differs on the worker is refused', async () => {
    const { write, dir, redis, worker, sweep } = await cluster();
    const server = await redis();
    const result = sweep(['sweep', 'runs/old.jsonl', 'runs/c.jsonl', '--format', 'jsonl']);
    await until(() =>
      readdirSync(join(dir, 'appendonlydir')).some((name) =>
        readFileSync(join(dir, 'appendonlydir', name), 'latin1').includes('c.jsonl'),
      ),
    );
    write('runs/c.jsonl', run(60));
    await worker();
    expect(await result).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/c.jsonl is not the same on the worker/),
    });
    await server.stop('SIGKILL');
  });

  test('with no server, no such database or no worker in it, the sweep says so', async () => {
    const { redis, sweep, worker } = await cluster();
    expect(await sweep(SWEEP)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^gate: redis:\/\/127.*cannot be reached/),
    });
    await redis();
    await worker();
    expect((await sweep(SWEEP, '/99')).stderr).toContain('it has no database 99');
    expect(await sweep(SWEEP, '/3')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/no worker is on the queue; start one/),
    });
  });
});

test.each([
  ['--queue', `redis://:a/${PASSWORD}@127.0.0.1:1`],
  ['--queue', `:${PASSWORD}@127.0.0.1`],
  ['--queue', `redis://:${PASSWORD}%off@127.0.0.1:1`],
  [`--queu=redis://:${PASSWORD}@127.0.0.1`],
  [`redis://:${PASSWORD}@127.0.0.1`],
])('a mistyped URL is refused without its password: %s', (...args) => {
  const { status, stderr } = workspace(files).gate([...SWEEP, ...args]);
  expect({ status, leaks: stderr.includes(PASSWORD) }).toEqual({ status: 2, leaks: false });
});
