import type { Data } from '#engine';

export const PLAYERS = ['Wren', 'Tam', 'Oriel', 'Bram'] as const;

export type Player = (typeof PLAYERS)[number];

export interface DemoCharacter {
  readonly name: string;
  readonly player: Player;
  readonly faction: string;
  readonly sheet: Data;
}

/** How staff ended a dispute: with a ruling that corrects the action, or by rejecting it. */
export interface DemoOutcome {
  readonly by: 'correcting' | 'rejecting';
  readonly reason: string;
}

export interface DemoDispute {
  /** Combatants' ids stand for their players. */
  readonly from: string;
  readonly action: number;
  readonly reason: string;
  readonly replies?: readonly { readonly from: string; readonly text: string }[];
  readonly outcome?: DemoOutcome;
}

export interface DemoFight {
  readonly title: string;
  readonly daysAgo: number;
  readonly between: readonly string[];
  readonly actions: readonly Data[];
  readonly dispute?: DemoDispute;
}

export interface DemoChallenge {
  readonly from: string;
  readonly to: string;
  readonly accepted?: true;
}

/** One game's share of the demo. Everyone in it is made up. */
export interface Scene {
  readonly ruleset: string;
  /** By the id that they have as combatants. */
  readonly characters: Readonly<Record<string, DemoCharacter>>;
  readonly fights: readonly DemoFight[];
  /** Made last, so that they head their players' inboxes. */
  readonly challenges?: readonly DemoChallenge[];
  /** If given, every pair also meets once here, with the server's dice, to fill the leaderboard. */
  readonly tournament?: string;
}

/** Writes one fighter's actions of one type against one opponent: the post, then the dice and any claims. */
export function postsOf(actor: string, type: string, fields: Data = {}) {
  return (text: string, rolls?: Data, claims?: Data): Data => ({ type, actor, ...fields, text, rolls, claims });
}
