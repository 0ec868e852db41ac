import { ADMIN_KEY, Client, SECRET_KEY, until } from '../../support';
import { type Child, encounterLog, temporaryDirectory } from './processes';

const START_MS = 120_000;

/** `encounter-log serve` as a process of its own. Its port changes with each start. */
export class ServiceNode {
  readonly dataDir = temporaryDirectory();
  readonly admin = new Client(() => this.url, ADMIN_KEY);
  readonly settings: NodeJS.ProcessEnv;
  port = 0;
  child!: Child;
  private earlierOutput = '';

  constructor(settings: NodeJS.ProcessEnv = {}) {
    const unlimited = { RATE_LIMIT_PER_KEY: '0', RATE_LIMIT_PER_PLAYER: '0', RATE_LIMIT_PER_ADDRESS: '0' };
    const basics = { PORT: '0', DATA_DIR: this.dataDir, LOG_LEVEL: 'warn', ADMIN_KEY, SECRET_KEY };
    this.settings = { ...basics, ...unlimited, ...settings };
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** What it has printed, over all its starts. */
  get output(): string {
    return this.earlierOutput + (this.child?.output ?? '');
  }

  async start(): Promise<this> {
    this.earlierOutput = this.output;
    const child = (this.child = encounterLog(['serve'], this.settings));
    const listening = () => {
      if (!child.running) throw new Error(`The service did not start:\n${child.output}`);
      return /listening on \S+:(\d+) /.exec(child.output)?.[1];
    };
    this.port = Number(await until(listening, START_MS));
    return this;
  }

  async ready(): Promise<this> {
    await until(async () => (await this.admin.get('/health/ready')).status === 200, START_MS);
    return this;
  }
}
