import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const KEY = randomBytes(24).toString('hex');

// Every child and every scratch folder is cleared away at the exit, however the run ends.
process.setMaxListeners(100);

export const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'encounter-log-bench-'));
  process.once('exit', () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Runs a script, and waits for its first line. */
export async function launch(words, env = {}) {
  const child = spawn(process.execPath, words, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  if (typeof line !== 'string') throw new Error(`${words.join(' ')} stopped before it printed anything.`);
  process.once('exit', () => child.kill());
  return { line, pid: child.pid, url: /http:\S+/.exec(line)?.[0], exited, stop: () => (child.kill(), exited) };
}

/** The most that a process has held, sampled. A heap limit would leave out threads and buffers, so the cap is on this. */
export function watchMemory({ pid }, capMegabytes = Infinity) {
  const watch = { peak: 0, sample, stop: () => clearInterval(timer) };
  async function sample() {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]).catch(() => ({ stdout: 0 }));
    watch.peak = Math.max(watch.peak, Number(stdout) / 1024);
    if (watch.peak > capMegabytes) throw new Error(`The process passed its cap of ${capMegabytes} MB.`);
    return watch.peak;
  }
  const timer = setInterval(sample, 250);
  return watch;
}

export const startEcho = () => launch([beside('echo.mjs')]);

/** The service as `npm start` runs it, less its rate limits and its line of log for each request. */
export async function startService(settings = {}) {
  const dataDir = scratchDirectory();
  const service = await launch([beside('../../../bin/encounter-log.js'), 'serve'], {
    ...{ PORT: '0', DATA_DIR: dataDir, EVENTSTORE_URL: '', ADMIN_KEY: KEY, SECRET_KEY: KEY, LOG_LEVEL: 'error' },
    ...{ RATE_LIMIT_PER_KEY: '0', RATE_LIMIT_PER_ADDRESS: '0' },
    ...settings,
  });

  async function send(method, path, body) {
    const headers = { authorization: `Bearer ${KEY}`, 'content-type': 'application/json' };
    const response = await fetch(service.url + path, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }

  async function caughtUp() {
    while (!(await fetch(`${service.url}/health/ready`)).ok) await delay(20);
  }

  await caughtUp();
  return {
    ...service,
    dataDir,
    caughtUp,
    get: (path) => send('GET', path),
    post: (path, body) => send('POST', path, body),
  };
}
