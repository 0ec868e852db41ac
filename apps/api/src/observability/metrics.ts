import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Backups } from '#application';
import { ReadModels, type ReadModelStatus } from '#projections';
import { EventStreams } from '../live/event-streams';

const GAUGES: readonly { name: string; help: string; read: (status: ReadModelStatus) => number }[] = [
  {
    name: 'projection_lag_seconds',
    help: 'How stale the read models are, at most',
    read: (status) => status.lagSeconds,
  },
  { name: 'projection_events', help: 'Events that the read models hold', read: (status) => status.events },
  {
    name: 'projection_stopped_streams',
    help: 'Streams stopped by a bad event',
    read: (status) => status.stopped.length,
  },
  {
    name: 'projection_failing',
    help: '1 while the store or the file fails',
    read: (status) => Number(status.state === 'failing'),
  },
  {
    name: 'projection_rebuilding',
    help: '1 during a rebuild',
    read: (status) => Number(status.rebuild?.state === 'running'),
  },
];

let processMetrics: Registry | undefined;

/** These watch the whole process, and cannot be stopped, so all services in it share one set. */
function metricsOfProcess(): Registry {
  if (!processMetrics) collectDefaultMetrics({ register: (processMetrics = new Registry()) });
  return processMetrics;
}

@Injectable()
export class Metrics {
  private readonly registry = new Registry();
  private readonly ofProcess = metricsOfProcess();
  private readonly requests = new Histogram({
    ...this.named('request_duration_seconds', 'Time to answer a request'),
    labelNames: ['method', 'route', 'status'],
    buckets: [0.002, 0.01, 0.05, 0.1, 0.5, 2, 10],
  });
  private readonly commands = new Counter(this.named('commands_total', 'Commands seen since the start, from any node'));
  private readonly liveStreams = new Gauge(this.named('live_streams', 'Open streams of server-sent events'));
  private readonly backupFailing = new Gauge(
    this.named('backup_failing', '1 if the latest scheduled backup went wrong'),
  );
  private readonly gauges = GAUGES.map(({ name, help, read }) => ({ gauge: new Gauge(this.named(name, help)), read }));

  constructor(
    private readonly readModels: ReadModels,
    private readonly streams: EventStreams,
    private readonly backups: Backups,
  ) {
    readModels.commits$.subscribe(() => this.commands.inc());
  }

  countRequest(labels: { method: string; route: string; status: number }, seconds: number): void {
    this.requests.observe(labels, seconds);
  }

  async text(): Promise<string> {
    const status = await this.readModels.status();
    for (const { gauge, read } of this.gauges) gauge.set(read(status));
    this.liveStreams.set(this.streams.count);
    this.backupFailing.set(Number(this.backups.isFailing));
    return Registry.merge([this.registry, this.ofProcess]).metrics();
  }

  private named(name: string, help: string) {
    return { name: `encounter_log_${name}`, help, registers: [this.registry] };
  }
}
