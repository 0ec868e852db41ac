import type { Logger } from 'pino';
import type { BackgroundJobs, Clock } from '#application';
import type { BotNode, BotStatus } from '#community';
import { type Commit, StoreUnavailable } from '#event-store';
import { Refusal } from '#refusal';
import { deskFor } from './desk';
import type { Setting } from './language/call';
import type { BotState, Desk } from './port';
import { Courier } from './telling/courier';
import { Narrator } from './telling/narrator';

/** A node that cannot read the store for this long has been taken over from, if there is another. */
const UNCONFIRMED_MS = 60_000;
const MOST_OF_AN_ERROR = 300;
const MOST_ERRORS = 100;

const isAbout = (kinds: RegExp) => (commit: Commit) => kinds.test(commit.stream);

export interface Host {
  readonly node: BotNode;
  readonly jobs: BackgroundJobs;
  /** Throws while this node must not write. */
  readonly requireReady: () => void;
  readonly clock: Clock;
  readonly log: Logger;
}

/** Runs one platform's adapter for as long as that falls to this node. */
export class Bot {
  private readonly desk: Desk;
  private readonly narrator: Narrator;
  /** Absent while the adapter is not running here. */
  private status: BotStatus | undefined;
  /** Since its state last changed. */
  private readonly errors = new Set<string>();
  private confirmedAt = 0;
  private isFirst = true;
  private isStopping = false;
  private attending: Promise<void> = Promise.resolve();

  constructor(
    private readonly setting: Setting,
    private readonly host: Host,
  ) {
    const { name } = setting.platform;
    const onFailure = (error: unknown) => {
      const isOurs = error instanceof StoreUnavailable || error instanceof Refusal;
      if (this.status?.state === 'connected' && !isOurs) this.report('connected', (error as Error).message);
    };
    this.narrator = new Narrator(setting, host.log, onFailure);
    this.desk = deskFor(setting, { isOnDuty: () => this.isOnDuty(), report: this.report.bind(this) }, host.log);
    const courier = new Courier(setting, this.desk, onFailure);
    host.jobs.schedule({
      name: `Running the ${name} bot`,
      wokenBy: isAbout(/^bots-/),
      run: () => this.attend(),
    });
    host.jobs.schedule({
      name: `Telling fights on ${name}`,
      wokenBy: isAbout(/^(encounter|channel|duels|disputes|bots)-/),
      run: async () => {
        if (this.status?.state === 'connected') await this.narrator.wake(() => this.isOnDuty());
      },
    });
    host.jobs.schedule({
      name: `Sending inboxes on ${name}`,
      run: async (stopping) => {
        if (this.status?.state === 'connected') await courier.deliver(async () => !stopping.aborted && this.isOnDuty());
      },
    });
  }

  /** Attends now, and not in a moment as it would anyway. */
  wake(): void {
    this.attend().catch((error: unknown) => this.host.log.debug({ err: error }, 'A bot could not record its state.'));
  }

  /** Leaves the platform, and lets another node take over at once. */
  async stop(): Promise<void> {
    this.isStopping = true;
    await this.attending;
    if (!this.status) return;
    await this.stepDown();
    const { useCases, platform } = this.setting;
    await useCases.bots.release(platform.name, this.host.node).catch((error: unknown) => {
      this.host.log.warn({ err: error }, `Another node will take a minute to take over the ${platform.name} bot.`);
    });
  }

  private attend(): Promise<void> {
    const attended = this.attending.then(() => this.takeOrLeave());
    this.attending = attended.catch(() => undefined);
    return attended;
  }

  private async takeOrLeave(): Promise<void> {
    if (this.isStopping) return;
    this.host.requireReady();
    const { useCases, platform } = this.setting;
    const { node, clock } = this.host;
    if (this.status && clock.now().getTime() - this.confirmedAt > UNCONFIRMED_MS) {
      await this.isOnDuty().catch(() => this.stepDown());
    }
    const isMine = await useCases.bots.attend({
      ...node,
      bot: platform.name,
      status: this.status,
      isFirst: this.isFirst,
    });
    this.isFirst = false;
    this.confirmedAt = clock.now().getTime();
    if (!isMine) return this.stepDown();
    if (this.status) return;
    this.status = { state: 'connecting', since: clock.now().toISOString(), lastError: null };
    platform.start(this.desk);
  }

  /** Asked before each command and each line, so that a node that was cut off does nothing that its successor does too. */
  private async isOnDuty(): Promise<boolean> {
    return this.status !== undefined && this.setting.useCases.bots.isHeldBy(this.setting.platform.name, this.host.node);
  }

  private async stepDown(): Promise<void> {
    if (!this.status) return;
    this.status = undefined;
    await this.setting.platform.stop();
    await this.narrator.settle();
  }

  /** A bot that fails in the same ways again and again writes nothing more. */
  private report(state: BotState, error?: string): void {
    if (!this.status) return;
    const time = this.host.clock.now().toISOString();
    const message = error?.slice(0, MOST_OF_AN_ERROR);
    const isChange = state !== this.status.state;
    if (isChange || this.errors.size > MOST_ERRORS) this.errors.clear();
    const isNewError = message !== undefined && !this.errors.has(message);
    if (isNewError) this.errors.add(message);
    if (!isChange && !isNewError) return;
    const lastError = isNewError ? { time, message } : this.status.lastError;
    this.status = { state, since: isChange ? time : this.status.since, lastError };
    this.host.log[isNewError ? 'warn' : 'info']({ bot: this.setting.platform.name, error: message }, `bot ${state}`);
    this.wake();
  }
}
