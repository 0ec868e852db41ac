import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSettings, type Service, type ServiceOptions, type Settings, startService } from '#api';
import { type EventStore, StoreUnavailable } from '#event-store';
import { READ_MODELS_FILE } from '#projections';
import { Client } from './client';

export const ADMIN_KEY = 'the-admin-key-of-the-test-service';
export const SECRET_KEY = 'the-secret-key-of-the-test-service';

const temporaryDirectory = () => mkdtempSync(join(tmpdir(), 'encounter-log-'));

/** The whole service in this process: on the embedded store, or under a fresh prefix on the server at EVENTSTORE_URL. */
export class TestService {
  readonly admin = new Client(() => this.url, ADMIN_KEY, 'admin');
  readonly anonymous = new Client(() => this.url);
  /** Every line that the service has logged. */
  readonly logs: string[] = [];
  /** The store itself, for looking at what was stored. */
  store!: EventStore;
  /** While true, every append, read and `head` of this node fails as in an outage. */
  storeIsDown = false;
  private running!: Service;
  private clockAheadMs = 0;

  constructor(
    public settings: Settings,
    private readonly options: ServiceOptions = {},
  ) {}

  get url(): string {
    return this.running.url;
  }

  get app(): Service['app'] {
    return this.running.app;
  }

  get useCases(): Service['useCases'] {
    return this.running.useCases;
  }

  async start(): Promise<this> {
    this.running = await startService(this.settings, {
      now: () => new Date(Date.now() + this.clockAheadMs),
      logTo: { write: (line) => this.logs.push(line) },
      ...this.options,
      wrapStore: (store) => this.withOutages((this.store = this.options.wrapStore?.(store) ?? store)),
    });
    return this;
  }

  /** Clients keep working, though the port changes. */
  async restart({ deleteReadModels = false, settings = {} as Partial<Settings> } = {}): Promise<void> {
    await this.running.stop();
    if (deleteReadModels) rmSync(join(this.settings.dataDir, READ_MODELS_FILE));
    this.settings = { ...this.settings, ...settings };
    await this.start();
  }

  async stop(): Promise<void> {
    await this.running.stop();
    rmSync(this.settings.dataDir, { recursive: true, force: true });
  }

  /** Moves on the clock that stamps commands. */
  advanceClock(milliseconds: number): void {
    this.clockAheadMs += milliseconds;
  }

  as(key: string, id?: string): Client {
    return new Client(() => this.url, key, id);
  }

  /** A new member, invited and joined. */
  async member(role: string, name = `A ${role}`): Promise<Client> {
    const { id, invitation } = await this.admin.create('/v1/members', { name, role });
    const { key } = await this.anonymous.create('/v1/invitations/accept', { token: invitation.token });
    return this.as(key, id);
  }

  /** Another node on the same log, with its clock set alike. Stop it first. The embedded store has one writer, so there the two share it. */
  secondNode(settings: Partial<Settings> = {}, options: ServiceOptions = {}): Promise<TestService> {
    const { wrapStore = (store) => store } = options;
    const borrow = (own: EventStore) => wrapStore(overriding(this.store, { close: () => own.close() }));
    const node = new TestService(
      { ...this.settings, dataDir: temporaryDirectory(), ...settings },
      { ...options, wrapStore: this.settings.eventStoreUrl ? wrapStore : borrow },
    );
    node.advanceClock(this.clockAheadMs);
    return node.start();
  }

  private withOutages(store: EventStore): EventStore {
    const unlessDown = <Answer>(call: () => Promise<Answer>) =>
      this.storeIsDown ? Promise.reject(new StoreUnavailable('The test has taken the store down.')) : call();
    return overriding(store, {
      append: (...request) => unlessDown(() => store.append(...request)),
      read: (...request) => unlessDown(() => store.read(...request)),
      head: () => unlessDown(() => store.head()),
    });
  }
}

/** The same store, with some of its calls replaced. */
export function overriding(store: EventStore, replacements: Partial<EventStore>): EventStore {
  return new Proxy(store, {
    get(target, name: keyof EventStore) {
      const member = replacements[name] ?? target[name];
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
}

export function testSettings(settings: Partial<Settings> = {}): Settings {
  const dataDir = settings.dataDir ?? temporaryDirectory();
  const environment = {
    EVENTSTORE_URL: process.env['EVENTSTORE_URL'],
    STREAM_PREFIX: `test-${randomUUID()}`,
    PORT: '0',
    RATE_LIMIT_PER_ADDRESS: '0',
    ADMIN_KEY,
    SECRET_KEY,
  };
  return { ...loadSettings({ environment, directory: dataDir }), dataDir, ...settings };
}

export function startTestService(settings: Partial<Settings> = {}, options: ServiceOptions = {}): Promise<TestService> {
  return new TestService(testSettings(settings), options).start();
}
