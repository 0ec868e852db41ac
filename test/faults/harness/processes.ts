import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const COMMAND = join(__dirname, '../../../bin/encounter-log.js');
const cleanUps: (() => unknown)[] = [];

export function onCleanUp(step: () => unknown): void {
  cleanUps.push(step);
}

/** For `afterEach`: stops and removes whatever the harness has made, newest first. */
export async function cleanUp(): Promise<void> {
  for (const step of cleanUps.splice(0).toReversed()) await step();
}

export function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'encounter-log-'));
  onCleanUp(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** A child process, with the end of what it has printed. */
export class Child {
  output = '';
  readonly ended: Promise<number | null>;
  readonly process: ChildProcess;

  constructor(command: string, words: string[], env: NodeJS.ProcessEnv, cwd: string) {
    this.process = spawn(command, words, { env, cwd });
    for (const pipe of [this.process.stdout, this.process.stderr]) {
      pipe?.on('data', (text) => (this.output = (this.output + text).slice(-200_000)));
    }
    this.ended = once(this.process, 'close').then(([code]) => code);
    onCleanUp(() => this.stop('SIGKILL'));
  }

  get running(): boolean {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  stop(signal: NodeJS.Signals): Promise<number | null> {
    this.process.kill(signal);
    return this.ended;
  }
}

/** Runs the built `encounter-log` with these settings and no others. */
export function encounterLog(words: string[], settings: NodeJS.ProcessEnv): Child {
  return new Child(process.execPath, [COMMAND, ...words], settings, temporaryDirectory());
}
