import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { type Data, parseHouseRules, rulesetNamed, sameName } from '#engine';
import { type Aggregate, type CommandContext, Repository } from '#event-store';
import { registry } from '#rulesets';
import { deployment, DEPLOYMENT_STREAM } from '../settings/deployment';
import type { CommunitySettings, HouseRules } from './community.types';
import { houseRulesAt, type HouseRulesChange } from './house-rules';

const STREAM = 'settings';

// Stored events: never change their meaning.
type SettingsEvent =
  | { type: 'CommunityNamed'; data: { name: string } }
  | { type: 'DisputeWindowSet'; data: { days: number } }
  | { type: 'HouseRulesSet'; data: { ruleset: string; options: HouseRules } };

interface CommunityState {
  readonly settings: CommunitySettings;
  /** Oldest first. */
  readonly changes: readonly HouseRulesChange[];
}

function evolveSettings(settings: CommunitySettings, { type, data }: SettingsEvent): CommunitySettings {
  switch (type) {
    case 'CommunityNamed':
      return { ...settings, name: data.name };
    case 'DisputeWindowSet':
      return { ...settings, disputeWindowDays: data.days };
    case 'HouseRulesSet':
      return { ...settings, houseRules: { ...settings.houseRules, [data.ruleset]: data.options } };
  }
}

const community: Aggregate<CommunityState, SettingsEvent> = {
  initial: () => ({ settings: { name: 'Encounter Log', disputeWindowDays: 7, houseRules: {} }, changes: [] }),
  evolve: ({ settings, changes }, event) => ({
    settings: evolveSettings(settings, event),
    changes: event.type === 'HouseRulesSet' ? [...changes, { ...event.data, time: event.envelope.time }] : changes,
  }),
};

@Injectable()
export class Community {
  constructor(private readonly repository: Repository) {}

  /** Read from the stream, so a decision may rest on it. */
  settings(): Promise<CommunitySettings> {
    return this.repository.read(community, STREAM, ({ settings }) => settings);
  }

  /** By ruleset: those in force when a fight was played or, for one with no date, now. */
  async houseRules(playedAt: string | undefined): Promise<CommunitySettings['houseRules']> {
    const { settings, changes } = await this.repository.read(community, STREAM, (state) => state);
    if (playedAt === undefined || changes.length === 0) return settings.houseRules;
    const firstStart = await this.repository.read(deployment, DEPLOYMENT_STREAM, ({ since }) => since);
    return houseRulesAt(changes, playedAt, firstStart ?? playedAt);
  }

  update(
    context: CommandContext,
    { name, disputeWindowDays: days }: Partial<CommunitySettings>,
  ): Promise<CommunitySettings> {
    return this.execute(context, (before) => {
      const events: SettingsEvent[] = [];
      if (name !== undefined && name !== before.name) events.push({ type: 'CommunityNamed', data: { name } });
      if (days !== undefined && days !== before.disputeWindowDays)
        events.push({ type: 'DisputeWindowSet', data: { days } });
      return events;
    });
  }

  setHouseRules(context: CommandContext, named: string, given: Data): Promise<CommunitySettings> {
    const game = rulesetNamed(registry, named);
    const ruleset = game.id;
    const isChosen = (name: string) =>
      Object.keys(given).some((typed) => sameName(typed, name) && given[typed] !== null);
    // Only what the admin chose is kept, so that the rest goes on following the game's own defaults.
    const options = Object.fromEntries(
      Object.entries(parseHouseRules(game, given, {}, [])).filter(([name]) => isChosen(name)),
    );
    return this.execute(context, ({ houseRules }) =>
      isDeepStrictEqual(houseRules[ruleset] ?? {}, options)
        ? []
        : [{ type: 'HouseRulesSet', data: { ruleset, options } }],
    );
  }

  private execute(
    context: CommandContext,
    decide: (before: CommunitySettings) => SettingsEvent[],
  ): Promise<CommunitySettings> {
    return this.repository.execute(community, {
      ...context,
      stream: STREAM,
      decide: ({ settings }) => decide(settings),
      answer: ({ settings }) => settings,
    });
  }
}
