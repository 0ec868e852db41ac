import type { Aggregate, Happened } from '#evidence';

// Which node runs each bot. A node that is alone writes only when the bot's state changes. One that stands by asks
// after a holder that has been quiet, and takes over if no answer comes.

export const QUIET_MS = 40_000;
export const PATIENCE_MS = 20_000;
/** A node that is well has answered by then. */
const ANSWER_MS = 5000;

export type BotState = 'connecting' | 'connected' | 'down';

export interface BotStatus {
  readonly state: BotState;
  readonly since: string;
  readonly lastError: { readonly time: string; readonly message: string } | null;
}

export interface BotNode {
  /** The same after a restart. */
  readonly node: string;
  /** New with each start. */
  readonly run: string;
}

type Holding = BotNode & BotStatus & { readonly bot: string };

/** Each says all that there is to know of its bot, so that each day can have a stream of its own. */
export type BotEvent = Happened<'BotHeld' | 'BotAskedAfter' | 'BotReleased', Holding>;

export interface Duty {
  readonly type: BotEvent['type'];
  readonly holding: Holding;
  readonly time: string;
}

export const streamOfBots = (day: Date) => `bots-${day.toISOString().slice(0, 10)}`;

export const botsAggregate: Aggregate<Map<string, Duty>, BotEvent> = {
  initial: () => new Map(),
  evolve: (duties, { type, data, envelope }) => duties.set(data.bot, { type, holding: data, time: envelope.time }),
};

export const isHeldBy = (duty: Duty | undefined, { run }: BotNode): boolean =>
  duty !== undefined && duty.type !== 'BotReleased' && duty.holding.run === run;

export interface Attendance extends BotNode {
  readonly bot: string;
  /** Of the bot on this node, if it is running. */
  readonly status: BotStatus | undefined;
  /** The node has just started, so a holder of its own name is what it was before it died. */
  readonly isFirst: boolean;
}

export function attend(duty: Duty | undefined, { status, isFirst, ...me }: Attendance, time: string): BotEvent[] {
  const lastError = status?.lastError ?? duty?.holding.lastError ?? null;
  const { state = 'connecting', since = time } = status ?? {};
  const held: BotEvent[] = [{ type: 'BotHeld', data: { ...me, state, since, lastError } }];
  if (!duty || duty.type === 'BotReleased') return held;

  const { type, holding } = duty;
  if (isHeldBy(duty, me)) {
    const isNews = holding.state !== state || holding.lastError?.time !== lastError?.time;
    const isNewDay = duty.time.slice(0, 10) < time.slice(0, 10);
    return type === 'BotAskedAfter' || isNews || isNewDay ? held : [];
  }
  if (isFirst && holding.node === me.node) return held;
  const waited = Date.parse(time) - Date.parse(duty.time);
  if (type === 'BotAskedAfter') return waited > PATIENCE_MS ? held : [];
  return isFirst || waited > QUIET_MS ? [{ type: 'BotAskedAfter', data: holding }] : [];
}

export function release(duty: Duty | undefined, me: BotNode, time: string): BotEvent[] {
  return duty && isHeldBy(duty, me) ? [{ type: 'BotReleased', data: { ...duty.holding, since: time } }] : [];
}

export interface BotView extends Omit<BotStatus, 'state'> {
  readonly name: string;
  /** No node runs one that is `stopped`. The node of a `silent` one does not answer, and is about to be replaced. */
  readonly state: BotState | 'stopped' | 'silent';
  readonly node: string | null;
}

export interface BotList {
  readonly bots: readonly BotView[];
}

export function viewBot({ type, holding, time }: Duty, now: string): BotView {
  const { bot: name, node, state, since, lastError } = holding;
  if (type === 'BotReleased') return { name, state: 'stopped', since, node: null, lastError };
  const isSilent = type === 'BotAskedAfter' && Date.parse(now) - Date.parse(time) > ANSWER_MS;
  return { name, ...(isSilent ? { state: 'silent', since: time } : { state, since }), node, lastError };
}
