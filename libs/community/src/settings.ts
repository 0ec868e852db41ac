import { type Data, parseHouseRules, type Ruleset, sameData, sameName } from '#engine';
import type { Aggregate, Happened } from '#evidence';
import { requireAsSeen, type Seen } from './stale';

export const SETTINGS_STREAM = 'settings';

export type SettingsEvent =
  | Happened<'CommunityNamed', { name: string }>
  | Happened<'DisputeWindowSet', { days: number }>
  | Happened<'HoldingSet', { holdUnreviewed: boolean }>
  | Happened<'BoardVisibilitySet', { publicBoards: boolean }>
  | Happened<'HouseRulesSet', { ruleset: string; options: HouseRules }>;

export type HouseRules = Readonly<Record<string, unknown>>;

export interface CommunitySettings {
  readonly name: string;
  /** How long after a fight ends its participants may contest it. */
  readonly disputeWindowDays: number;
  /** Whether a fight that a breach decided stays out of the boards until staff have looked at it. */
  readonly holdUnreviewed: boolean;
  /** Whether someone with no key may read the boards and the feed of results, and so whether a board can be embedded. */
  readonly publicBoards: boolean;
  /** By ruleset: the house rules that a fight opens with unless it names its own. */
  readonly houseRules: Readonly<Record<string, HouseRules>>;
}

interface SettingsState {
  readonly settings: CommunitySettings;
  /** Of the house rules, oldest first. */
  readonly changes: readonly { readonly ruleset: string; readonly options: HouseRules; readonly time: string }[];
}

function evolveSettings(settings: CommunitySettings, { type, data }: SettingsEvent): CommunitySettings {
  switch (type) {
    case 'CommunityNamed':
      return { ...settings, name: data.name };
    case 'DisputeWindowSet':
      return { ...settings, disputeWindowDays: data.days };
    case 'HoldingSet':
      return { ...settings, holdUnreviewed: data.holdUnreviewed };
    case 'BoardVisibilitySet':
      return { ...settings, publicBoards: data.publicBoards };
    case 'HouseRulesSet':
      return { ...settings, houseRules: { ...settings.houseRules, [data.ruleset]: data.options } };
  }
}

export const settingsAggregate: Aggregate<SettingsState, SettingsEvent> = {
  initial: () => ({
    settings: {
      name: 'Encounter Log',
      disputeWindowDays: 7,
      holdUnreviewed: false,
      publicBoards: true,
      houseRules: {},
    },
    changes: [],
  }),
  evolve: ({ settings, changes }, event) => ({
    settings: evolveSettings(settings, event),
    changes: event.type === 'HouseRulesSet' ? [...changes, { ...event.data, time: event.envelope.time }] : changes,
  }),
};

/**
 * By ruleset, the house rules in force at a moment. A community had its house rules before it had this service, so the
 * first that it set also cover fights from before the service's first start, as a character's first sheet does.
 */
export function houseRulesAt(state: SettingsState, at: string, firstStart: string): Record<string, HouseRules> {
  return Object.fromEntries(changesUpTo(state, at, firstStart).map(({ ruleset, options }) => [ruleset, options]));
}

/** Of each ruleset's, the last is the one in force. */
function changesUpTo({ changes }: SettingsState, at: string, firstStart: string) {
  const time = Date.parse(at);
  return time < Date.parse(firstStart)
    ? changes.toReversed()
    : changes.filter((change) => Date.parse(change.time) <= time);
}

export interface HouseRulesInForce {
  readonly options: HouseRules;
  /** Null for a game's own. */
  readonly setAt: string | null;
  /** They were set after the moment in question, and cover it only because they were the first. */
  readonly setLater: boolean;
}

/** With no moment, today's. */
export function houseRulesInForce(
  state: SettingsState,
  ruleset: string,
  at?: string,
  firstStart = at,
): HouseRulesInForce {
  const changes = at && firstStart ? changesUpTo(state, at, firstStart) : state.changes;
  const { options = {}, time = null } = changes.findLast((change) => change.ruleset === ruleset) ?? {};
  return { options, setAt: time, setLater: time !== null && at !== undefined && Date.parse(time) > Date.parse(at) };
}

export function changeSettings(before: CommunitySettings, change: Partial<CommunitySettings> & Seen): SettingsEvent[] {
  requireAsSeen(before, change);
  const { name = before.name, disputeWindowDays: days = before.disputeWindowDays } = change;
  const holdUnreviewed = change.holdUnreviewed ?? before.holdUnreviewed;
  const publicBoards = change.publicBoards ?? before.publicBoards;
  const events: SettingsEvent[] = [];
  if (name !== before.name) events.push({ type: 'CommunityNamed', data: { name } });
  if (days !== before.disputeWindowDays) events.push({ type: 'DisputeWindowSet', data: { days } });
  if (holdUnreviewed !== before.holdUnreviewed) events.push({ type: 'HoldingSet', data: { holdUnreviewed } });
  if (publicBoards !== before.publicBoards) events.push({ type: 'BoardVisibilitySet', data: { publicBoards } });
  return events;
}

export function setHouseRules({ houseRules }: CommunitySettings, game: Ruleset, given: Data): SettingsEvent[] {
  const isChosen = (name: string) => Object.keys(given).some((typed) => sameName(typed, name) && given[typed] !== null);
  // Only what the admin chose is kept, so that the rest goes on following the game's own defaults.
  const options = Object.fromEntries(
    Object.entries(parseHouseRules(game, given, {}, [])).filter(([name]) => isChosen(name)),
  );
  return sameData(houseRules[game.id] ?? {}, options)
    ? []
    : [{ type: 'HouseRulesSet', data: { ruleset: game.id, options } }];
}

export type HouseRulesChange = { readonly options: Data } & Seen;

/** Those that the change does not name stay as they are. */
export function changeHouseRules(before: CommunitySettings, game: Ruleset, change: HouseRulesChange): SettingsEvent[] {
  const present = before.houseRules[game.id] ?? {};
  requireAsSeen(present, change);
  const named = Object.keys(change.options);
  const rest = Object.entries(present).filter(([name]) => !named.some((typed) => sameName(typed, name)));
  return setHouseRules(before, game, { ...Object.fromEntries(rest), ...change.options });
}
