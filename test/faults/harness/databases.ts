import { join } from 'node:path';
import { EventStoreDbDouble } from '../../../libs/event-store/src/testing/eventstoredb-double';
import { until } from '../../support';
import { Child, freePorts, onCleanUp, temporaryDirectory } from './processes';

const START_MS = 180_000;

/** One EventStoreDB node, or the double of one, that a test may stop and start. */
export interface DatabaseNode {
  readonly port: number;
  start(): Promise<unknown>;
  stop(signal: 'SIGKILL' | 'SIGTERM'): unknown;
  freeze(frozen: boolean): void;
}

export async function startDouble(): Promise<DatabaseNode & { double: EventStoreDbDouble }> {
  const double = await new EventStoreDbDouble().start();
  onCleanUp(() => double.stop());
  return {
    double,
    port: double.port,
    start: () => double.start(),
    stop: () => double.stop(),
    freeze: (frozen) => (double.frozen = frozen),
  };
}

/** The server at EVENTSTORE_URL, or else a double. */
export async function eventStoreUrl(): Promise<string> {
  return process.env['EVENTSTORE_URL'] || (await startDouble()).double.url;
}

export const EVENTSTORE_KIND = process.env['EVENTSTORE_URL'] ? 'a real EventStoreDB' : 'a gRPC double of EventStoreDB';

/** An installed EventStoreDB, insecure, on loopback, with its data in a temporary folder. */
export class RealNode implements DatabaseNode {
  private readonly directory = temporaryDirectory();
  private child: Child | undefined;

  constructor(
    private readonly command: string,
    readonly port: number,
    private readonly flags: string[],
  ) {
    onCleanUp(() => this.stop('SIGKILL'));
  }

  /** `leader`, `follower` and so on, or nothing while it does not answer. */
  async state(): Promise<string | undefined> {
    const ask = (path: string) => fetch(`http://127.0.0.1:${this.port}${path}`, { signal: AbortSignal.timeout(2000) });
    try {
      if (!(await ask('/health/live')).ok) return undefined;
      return ((await (await ask('/info')).json()) as { state: string }).state;
    } catch {
      return undefined;
    }
  }

  async start(): Promise<void> {
    this.launch();
    await until(async () => {
      if (this.child?.process.exitCode) throw new Error(`EventStoreDB failed:\n${this.child.output.slice(-2000)}`);
      return /^(leader|follower)$/.test((await this.state()) ?? '');
    }, START_MS);
  }

  async stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const { child } = this;
    this.child = undefined;
    await child?.stop(signal);
  }

  freeze(frozen: boolean): void {
    this.child?.process.kill(frozen ? 'SIGSTOP' : 'SIGCONT');
  }

  private launch(): void {
    const place = ['--db', join(this.directory, 'db'), '--log', join(this.directory, 'log')];
    const address = ['--node-ip', '127.0.0.1', '--replication-ip', '127.0.0.1', '--node-port', String(this.port)];
    // The server refuses to start if it sees an EVENTSTORE_ variable that it does not know.
    const env = { ...process.env, EVENTSTORE_URL: undefined, EVENTSTORE_TELEMETRY_OPTOUT: 'true' };
    const words = ['-c', `exec ${this.command} "$@"`, 'sh', '--insecure', ...place, ...address, ...this.flags];
    const child = (this.child = new Child('sh', words, env, this.directory));
    // A deposed leader exits with code 0 to drop what it had not replicated, and expects to be started again.
    void child.ended.then((code) => code === 0 && this.child === child && this.launch());
  }
}

export async function startRealNodes(command: string, size: number): Promise<RealNode[]> {
  const ports = await freePorts(2 * size);
  const nodePorts = ports.slice(0, size);
  const nodes = nodePorts.map((port, index) => {
    const seeds = nodePorts.filter((other) => other !== port).map((other) => `127.0.0.1:${other}`);
    const cluster = ['--cluster-size', String(size), '--discover-via-dns', 'false', '--gossip-seed', seeds.join(',')];
    return new RealNode(command, port, [
      '--replication-port',
      String(ports[size + index]),
      ...(size > 1 ? cluster : []),
    ]);
  });
  await Promise.all(nodes.map((node) => node.start()));
  return nodes;
}

export function leaderOf(nodes: readonly RealNode[]): Promise<RealNode> {
  return until(async () => {
    const states = await Promise.all(nodes.map((node) => node.state()));
    return nodes[states.indexOf('leader')];
  }, START_MS);
}
