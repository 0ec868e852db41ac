import { mkdirSync } from 'node:fs';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { DestinationStream, Logger } from 'pino';
import { type Application, Clock, createApplication, Links, type UseCases } from '#application';
import { Hud, type Platform } from '#chat';
import { CommitCache, type EventStore, openEventStore, Repository } from '#event-store';
import { Keyring } from '#evidence';
import { PROJECTIONS, ReadModels } from '#projections';
import { platformsOf } from './chat/platforms';
import { startBots } from './chat/start-bots';
import { createApp } from './create-app';
import { EventStreams } from './live/event-streams';
import { createLogger } from './observability/logger';
import { backupScheduleOf } from './settings/backup-schedule';
import { BadSettings, type Settings } from './settings/definitions';
import { discordApplicationOf } from './settings/discord-sign-in';
import { ServerKeyCheck } from './settings/server-key-check';
import { saveIfNew, type ServiceKey, serviceKey } from './settings/service-keys';

/** Under the 10 s that Docker allows between asking a container to stop and killing it. */
const DRAIN_MS = 8000;

/** What a test or an embedding program may put in place of the real thing. */
export interface ServiceOptions {
  readonly wrapStore?: (store: EventStore) => EventStore;
  readonly now?: () => Date;
  readonly logTo?: DestinationStream;
  readonly consoleDirectory?: string;
  readonly platforms?: readonly Platform[];
}

export interface Service {
  readonly app: NestFastifyApplication;
  readonly useCases: UseCases;
  readonly url: string;
  readonly adminKey: ServiceKey;
  readonly links: Links;
  /** Settles once SECRET_KEY has been checked against the store. If it rejects, stop the service. */
  readonly keyChecked: Promise<void>;
  /** Finishes the requests in hand, then closes everything. */
  stop(): Promise<void>;
}

async function listen(app: NestFastifyApplication, { port, host }: Settings): Promise<void> {
  await app.init();
  try {
    await app.listen({ port, host });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined || code.startsWith('FST_')) throw error;
    const cause = code === 'EADDRINUSE' ? 'another program is using that port' : message;
    throw new BadSettings(`Cannot listen on ${host} port ${port}: ${cause}. Change PORT or HOST.`);
  }
}

function urlOf(app: NestFastifyApplication | undefined, { host, port }: Settings): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  const bound = app?.getHttpAdapter().getInstance().addresses()[0];
  return `http://${name}:${typeof bound === 'object' ? bound.port : port}`;
}

async function drain(app: NestFastifyApplication, log: Logger): Promise<void> {
  const server = app.getHttpServer();
  const deadline = setTimeout(() => {
    log.warn('Some requests did not finish in time, and were cut off.');
    server.closeAllConnections();
  }, DRAIN_MS);
  // A kept-alive connection turns idle when its last request has been answered, and a live stream never does.
  const sweep = setInterval(() => {
    app.get(EventStreams).closeAll();
    server.closeIdleConnections();
  }, 20);
  await app.getHttpAdapter().close();
  clearTimeout(deadline);
  clearInterval(sweep);
  await app.close();
}

/** Starts listening even if the store is away: the API then answers 503 until it is back. */
export async function startService(settings: Settings, options: ServiceOptions = {}): Promise<Service> {
  const { wrapStore = (plain) => plain, now, logTo, consoleDirectory } = options;
  const log = createLogger(settings, logTo);
  mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
  // The embedded store locks DATA_DIR, so it is opened before anything else there is touched.
  const { eventStoreUrl: url, dataDir, streamPrefix } = settings;
  const store = wrapStore(openEventStore({ url, dataDir, streamPrefix, warn: (message) => log.warn(message) }));
  const stopping = new AbortController();
  let app: NestFastifyApplication | undefined;
  let application: Application | undefined;
  let stopBots: (() => Promise<void>) | undefined;
  let stopped: Promise<void> | undefined;

  async function shutDown(): Promise<void> {
    stopping.abort();
    await Promise.all([app && drain(app, log), stopBots?.()]);
    await application?.stop();
    await app?.get(ReadModels).stop();
    await store.close();
  }

  try {
    const secretKey = serviceKey(settings, 'secretKey');
    const adminKey = serviceKey(settings, 'adminKey');
    const keyring = new Keyring(secretKey.value, settings.oldSecretKeys);
    const commitCache = new CommitCache();
    const repository = new Repository({ store, keyring, now, commitCache });
    const readModels = new ReadModels({ store, directory: dataDir, projections: PROJECTIONS, log, commitCache });
    const keyCheck = new ServerKeyCheck(store, repository, keyring, secretKey);
    const links = new Links(() => settings.publicUrl ?? urlOf(app, settings));
    const infrastructure = {
      ...{ store, repository, readModels, keyring, links, log },
      clock: new Clock(now),
      adminKey: adminKey.value,
      discordApplication: discordApplicationOf(settings),
      backupSchedule: backupScheduleOf(settings),
      requireReady: () => keyCheck.requirePassed(),
    };
    application = createApplication(infrastructure);
    const platforms = options.platforms ?? (await platformsOf(settings, application.useCases, infrastructure));
    const hud = new Hud(application.useCases.encounters, application.useCases.search);
    const services = [...Object.values(application.useCases), hud, keyring, readModels, keyCheck, links];
    app = await createApp(services, settings, log, consoleDirectory);
    if (!(await keyCheck.attempt())) log.warn('The event store does not answer. Waiting for it.');
    await listen(app, settings);
    // Saved last, so that a start that fails does not use up the one time that the key is shown.
    saveIfNew(adminKey);
    readModels.start();
    const keyChecked = keyCheck.keepTrying(stopping.signal);
    const { useCases } = application;
    stopBots = startBots(platforms, useCases, infrastructure, dataDir);
    return {
      app,
      useCases,
      url: urlOf(app, settings),
      adminKey,
      links,
      keyChecked,
      stop: () => (stopped ??= shutDown()),
    };
  } catch (error) {
    await shutDown();
    throw error;
  }
}
