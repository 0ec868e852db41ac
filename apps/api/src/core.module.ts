import { type DynamicModule, Module, type ValueProvider } from '@nestjs/common';
import type { Logger } from 'pino';
import { type EventStore, openEventStore, OwnCommits, Repository } from '#event-store';
import { Keyring } from '#evidence';
import { ReadModels } from '#projections';
import { Clock } from './clock';
import { HealthController } from './health/health.controller';
import { Links } from './http/links';
import { EventStreams } from './live/event-streams';
import { Metrics } from './observability/metrics';
import { MetricsController } from './observability/metrics.controller';
import { Chores } from './read-models/chores';
import { PROJECTIONS } from './read-models/projections';
import { ProjectionsController } from './read-models/projections.controller';
import type { Settings } from './settings/definitions';
import { ServerKeyCheck } from './settings/server-key-check';
import type { ServiceKey } from './settings/service-keys';
import { ADMIN_KEY, EVENT_STORE, LOGGER, SETTINGS_TOKEN } from './tokens';

export interface Core {
  readonly settings: Settings;
  readonly log: Logger;
  readonly store: EventStore;
  readonly links: Links;
  readonly secretKey: ServiceKey;
  readonly adminKey: ServiceKey;
  readonly now?: (() => Date) | undefined;
}

export function openStoreOf(settings: Settings, log: Logger): EventStore {
  const { eventStoreUrl: url, dataDir, streamPrefix } = settings;
  return openEventStore({ url, dataDir, streamPrefix, warn: (message) => log.warn(message) });
}

/** Makes the libraries, which know nothing of Nest, injectable everywhere. */
@Module({
  controllers: [HealthController, MetricsController, ProjectionsController],
  providers: [Chores, EventStreams, Metrics],
  exports: [Chores, EventStreams],
})
export class CoreModule {
  static around({ settings, log, store, links, secretKey, adminKey, now }: Core): DynamicModule {
    const keyring = new Keyring(secretKey.value, settings.oldSecretKeys);
    const own = new OwnCommits();
    const repository = new Repository({ store, keyring, now, own });
    const readModels = new ReadModels({ store, directory: settings.dataDir, projections: PROJECTIONS, log, own });
    const providers: ValueProvider[] = [
      { provide: SETTINGS_TOKEN, useValue: settings },
      { provide: LOGGER, useValue: log },
      { provide: EVENT_STORE, useValue: store },
      { provide: ADMIN_KEY, useValue: adminKey.value },
      { provide: Clock, useValue: new Clock(now) },
      { provide: Links, useValue: links },
      { provide: Keyring, useValue: keyring },
      { provide: Repository, useValue: repository },
      { provide: ReadModels, useValue: readModels },
      { provide: ServerKeyCheck, useValue: new ServerKeyCheck(store, repository, keyring, secretKey) },
    ];
    return { module: CoreModule, global: true, providers, exports: providers };
  }
}
