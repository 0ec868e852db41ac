import {
  changeHouseRules,
  changeSettings,
  type CommunitySettings,
  DEPLOYMENT_STREAM,
  deploymentAggregate,
  houseRulesAt,
  houseRulesInForce,
  type HouseRulesInForce,
  type HouseRulesChange,
  type Seen,
  setHouseRules,
  SETTINGS_STREAM,
  settingsAggregate,
  type SettingsEvent,
} from '#community';
import type { Data } from '#engine';
import type { CommandContext, Repository } from '#event-store';
import type { Games } from '../games/games';

export class Community {
  constructor(
    private readonly repository: Repository,
    private readonly games: Games,
  ) {}

  /** Read from the stream, so a decision may rest on it. */
  settings(): Promise<CommunitySettings> {
    return this.repository.read(settingsAggregate, SETTINGS_STREAM, ({ settings }) => settings);
  }

  /** By ruleset: those in force when a fight was played or, for one with no date, now. */
  async houseRules(playedAt: string | undefined): Promise<CommunitySettings['houseRules']> {
    const state = await this.repository.read(settingsAggregate, SETTINGS_STREAM, (state) => state);
    if (playedAt === undefined || state.changes.length === 0) return state.settings.houseRules;
    const firstStart = await this.repository.read(deploymentAggregate, DEPLOYMENT_STREAM, ({ since }) => since);
    return houseRulesAt(state, playedAt, firstStart ?? playedAt);
  }

  async houseRulesInForce(ruleset: string, playedAt: string | undefined): Promise<HouseRulesInForce> {
    const { id } = await this.games.named(ruleset);
    const firstStart = await this.repository.read(deploymentAggregate, DEPLOYMENT_STREAM, ({ since }) => since);
    return this.repository.read(settingsAggregate, SETTINGS_STREAM, (state) =>
      houseRulesInForce(state, id, playedAt, firstStart),
    );
  }

  update(context: CommandContext, change: Partial<CommunitySettings> & Seen): Promise<CommunitySettings> {
    return this.execute(context, (before) => changeSettings(before, change));
  }

  async setHouseRules(context: CommandContext, ruleset: string, given: Data): Promise<CommunitySettings> {
    const game = await this.games.named(ruleset);
    return this.execute(context, (before) => setHouseRules(before, game, given));
  }

  async changeHouseRules(
    context: CommandContext,
    ruleset: string,
    change: HouseRulesChange,
  ): Promise<CommunitySettings> {
    const game = await this.games.named(ruleset);
    return this.execute(context, (before) => changeHouseRules(before, game, change));
  }

  private execute(
    context: CommandContext,
    decide: (before: CommunitySettings) => SettingsEvent[],
  ): Promise<CommunitySettings> {
    return this.repository.execute(settingsAggregate, {
      ...context,
      stream: SETTINGS_STREAM,
      decide: ({ settings }) => decide(settings),
      answer: ({ settings }) => settings,
    });
  }
}
