import {
  atOnce,
  type Change,
  decideRuling,
  type FightHistory,
  type Ruleset,
  type Ruling,
  sameData,
  type Stepwise,
} from '#engine';
import { commitToSeed, type DiceCommitment, type Keyring } from '#evidence';
import { Refusal } from '#refusal';
import { applyingRuling, type Encounter, type RulingMoment } from '../encounter';
import type { EncounterDraft, ResultRecorded } from '../events/catalogue';
import { type Grounds, rulingDrafts } from '../events/drafts';
import { gatheringWords, withWordsDetached, type WordSet } from '../hiding/own-words';
import { resultDrafts, resultOf, sealDraft } from './conclusion';

export interface TriedRuling extends RulingMoment {
  /** A copy of the fight, with the ruling made. */
  readonly history: FightHistory;
  readonly result: ResultRecorded | undefined;
  readonly words: WordSet;
}

export const nextRulingId = ({ rulings }: Encounter): string => `r${rulings.length + 1}`;

/** What a ruling would do. It is given no key, so neither it nor a preview can draw a die. */
export function tryRuling(encounter: Encounter, ruleset: Ruleset, changes: readonly Change[]): TriedRuling {
  const ruling = decideRuling(ruleset, encounter.history, nextRulingId(encounter), changes);
  return atOnce(tryingDecided(encounter, ruleset, ruling));
}

/** The same, for a ruling that has been decided already on the fight as it stands. */
export function* tryingDecided(encounter: Encounter, ruleset: Ruleset, ruling: Ruling): Stepwise<TriedRuling> {
  refuseImpossibleDice(encounter.history, ruling);
  const history = encounter.history.fork();
  const moment = yield* applyingRuling(history, ruling);
  const amended = ruling.changes.flatMap((change) => (change.type === 'amend' ? change.declaration : []));
  const words = yield* gatheringWords(ruleset, encounter.history, amended);
  return { ...moment, history, result: resultOf(history.fight, placeInTime(encounter)), words };
}

/** A slip of the finger in an amended die would otherwise make its action void, which staff never asked for. */
function refuseImpossibleDice({ steps: played }: FightHistory, { changes, steps }: Ruling): void {
  for (const [index, change] of changes.entries()) {
    if (change.type !== 'amend' || sameData(change.declaration.rolls, played[change.action - 1]?.action.rolls))
      continue;
    const { because } = steps.find(({ number }) => number === change.action) ?? {};
    if (because?.rule !== 'core.impossible-roll') continue;
    const { message, ...finding } = because;
    throw new Refusal('against-rules', message, { ...finding, field: `changes[${index}].rolls` });
  }
}

/** A ruling keeps its fight's place. One that ends a fight dates the end from the last thing that was played. */
function placeInTime({ opened, endedAt, actions, rulings, openedAt }: Encounter): string {
  const lastPlayed = actions.findLast(({ step }) => step.action.type !== 'post')?.time ?? openedAt;
  const playedOn = rulings.length > 0 && endedAt !== undefined && lastPlayed > endedAt;
  return opened.playedAt ?? (playedOn ? lastPlayed : (endedAt ?? lastPlayed));
}

export const leavesPlayable = ({ history, result }: Pick<TriedRuling, 'history' | 'result'>): boolean =>
  !result && history.suspendedFrom === undefined;

export interface RulingEvents {
  readonly drafts: EncounterDraft[];
  /** The new seed, if play can go on and the old one is spent. */
  readonly commitment: DiceCommitment | undefined;
}

export function rulingEvents(
  encounter: Encounter,
  { ruling, history, result, words }: TriedRuling,
  grounds: Grounds,
  keyring: Keyring,
): RulingEvents {
  const { id, opened, dice } = encounter;
  const playable = leavesPlayable({ history, result });
  const commitment = opened.dice === 'server' && playable && !dice.live ? commitToSeed(keyring) : undefined;
  const drafts: EncounterDraft[] = [
    ...withWordsDetached(rulingDrafts(ruling, grounds, opened, history.fight), words),
    ...resultDrafts(encounter.result, result, dice.live, keyring),
    ...(commitment ? [{ type: 'DiceCommitted', data: commitment } as const] : []),
    sealDraft(id, keyring),
  ];
  return { drafts, commitment };
}
