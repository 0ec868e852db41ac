import type { Data, RulesetDescription } from '#engine';
import type { Mistake, Outlook, Shift } from '#rulesets';

export interface GameVersionView {
  readonly version: number;
  /** SHA-256 of its text, as `verify` prints it. */
  readonly digest: string;
  readonly correction: boolean;
  readonly publishedAt: string;
  readonly publishedBy: string;
}

export interface OwnGameSummary extends GameVersionView {
  readonly id: string;
  readonly name: string;
  readonly retired: boolean;
}

export interface OwnGameList {
  readonly games: readonly OwnGameSummary[];
}

export interface OwnGameView extends OwnGameSummary {
  readonly definition: string;
  /** Newest first. */
  readonly versions: readonly GameVersionView[];
}

/** What a new version does to something that the community has already. */
export interface Effect {
  /** Such as a character's name. */
  readonly on: string;
  readonly character?: string;
  readonly message: string;
  /** The version cannot be published while this is so. */
  readonly blocks: boolean;
}

export interface GameCheckView {
  /** Absent if there are mistakes. */
  readonly game?: RulesetDescription;
  readonly mistakes: readonly Mistake[];
  readonly warnings: readonly Mistake[];
  readonly examples: number;
  readonly fights: number;
  readonly ended: number;
  /** The published version that it would follow. 0 for a new game. */
  readonly after: number;
  /** The first 50, those that block first. */
  readonly effects: readonly Effect[];
  readonly affected: number;
}

export interface TrialFight {
  readonly seed: number;
  /** A line for each action, as a bot would tell it. */
  readonly lines: readonly string[];
  readonly outcome: string;
}

export interface BalanceRequest {
  readonly ruleset: string;
  /** Two. Without them, the game's example meets itself. */
  readonly sheets?: readonly Data[] | undefined;
  /** House rules to try, over the community's own. */
  readonly proposed?: Data | undefined;
  /** The types of action that both choose among on their turns. By default, the game's usual attack. */
  readonly use?: readonly string[] | undefined;
  readonly fights?: number | undefined;
  readonly seed?: number | undefined;
}

export interface BalanceReport {
  readonly ruleset: string;
  readonly version: number;
  readonly seed: number;
  readonly actions: readonly string[];
  /** Where only a GM can end a fight: it was taken as lost by whoever first took this many blows. */
  readonly toBlows?: number;
  readonly present: Outlook;
  readonly proposed?: Outlook;
  /** What the proposal does to each side's chance. */
  readonly shifts?: readonly Shift[];
}
