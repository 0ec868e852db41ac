import type { Appearance } from '#characters';
import { type ComplaintStanding, type ComplaintState, type DisputeState, underAppealIn } from '#disputes';
import { awaitsConfirmation, confirmationOf } from '#encounters';
import { lookOf } from '#engine';
import { type Eligibility, eligibilityOf, outcomeFor, type Result, sidesOf } from '#standings';
import { standingsIn } from '../disputes/complaints';
import { tallyOf } from './doubts';
import type { FightRecord } from './fight-record';

export type ResultState = 'unfinished' | 'won' | 'draw' | 'annulled';

const MOST_DICE_OF_A_WALKOVER = 10;

export const castOf = ({ cast }: FightRecord) => cast.filter(({ present }) => present);

export const openDoubtsIn = ({ doubted }: FightRecord): number => tallyOf(doubted).open;

export function resultStateOf({ result }: FightRecord): ResultState {
  if (!result) return 'unfinished';
  if (result.how === 'annulled') return 'annulled';
  return result.winner === null ? 'draw' : 'won';
}

/** It has a result that has not been annulled. */
export const isDecided = ({ result }: FightRecord): boolean => result !== null && result.how !== 'annulled';

/** An annulled fight, or a second copy of one, did not happen as far as anyone's record goes. */
export const isStruckOut = (fight: FightRecord): boolean =>
  fight.result?.how === 'annulled' || fight.duplicateOf !== null;

/** It is only the word of a party so far, and leaves no mark on anyone. */
export const isUnvouched = (fight: FightRecord): boolean => confirmationOf(fight) === 'held';

/** A record that may be held against its players: it happened, nobody contests it, and it is not one side's word alone. */
function isTelling(fight: FightRecord): boolean {
  const { acted = {}, players, openedBy, isConfirmed } = fight;
  const isOneSided = isUnvouched(fight) || (!isConfirmed && players.length > 1 && players.includes(openedBy));
  return Object.keys(acted).length > 0 && !isStruckOut(fight) && !isOneSided && disputeStateOf(fight) !== 'open';
}

export const openDisputeOf = ({ disputes }: Pick<FightRecord, 'disputes'>): string | undefined =>
  disputes.find(({ state }) => state === 'open')?.id;

/** When the last window for contesting or appealing it began. One that is being played or disputed has no such end. */
export function lastStirredAt({ result, decidedAt, disputes }: FightRecord): number {
  if (result === null || openDisputeOf({ disputes }) !== undefined) return Number.MAX_SAFE_INTEGER;
  const appealable = disputes.filter(({ state, appealed }) => state !== 'withdrawn' && !appealed);
  return Math.max(decidedAt, ...appealable.map(({ since }) => since));
}

/** One that is open, or else the latest. */
export const foremostDisputeOf = ({ disputes }: FightRecord) =>
  disputes.find(({ state }) => state === 'open') ?? disputes.at(-1);

export const disputeStateOf = (fight: FightRecord): DisputeState | 'none' => foremostDisputeOf(fight)?.state ?? 'none';

/** What became of the complaint in its foremost dispute. */
export function complaintIn(fight: FightRecord): ComplaintStanding | undefined {
  const dispute = foremostDisputeOf(fight);
  return dispute && fight.complaints && standingsIn(fight.complaints).get(dispute.id);
}

/** Whether a fight counts towards ratings and, if so, as what. */
export function verdictOn(fight: FightRecord): Eligibility & { readonly result: Result | null } {
  const entrants = castOf(fight);
  const eligibility = eligibilityOf({
    kind: fight.kind,
    entrants,
    finished: fight.result !== null,
    winner: fight.result?.winner ?? null,
    annulled: fight.result?.how === 'annulled',
    disputed: disputeStateOf(fight) === 'open',
    unconfirmed: isUnvouched(fight),
    likelyDuplicate: fight.duplicateOf !== null,
    unreviewed: fight.unreviewed?.held,
  });
  if (eligibility.code !== 'counted' || !fight.result) return { ...eligibility, result: null };
  const { endedAt, winner } = fight.result;
  // No more than a die each is initiative and nothing else.
  const walkover = fight.faces.length <= Math.min(entrants.length, MOST_DICE_OF_A_WALKOVER);
  const tagged = fight.tags?.length ? { tags: fight.tags } : undefined;
  const place = { encounter: fight.id, endedAt, recordedAt: fight.openedAt };
  return { ...eligibility, result: { ...place, winner, walkover, sides: sidesOf(entrants), ...tagged } };
}

export function appearanceIn(fight: FightRecord, character: string): Appearance | undefined {
  const member = castOf(fight).find((each) => each.character === character);
  if (!member?.entered || isStruckOut(fight)) return undefined;
  const { id: encounter, version, options, result } = fight;
  const { joinedAt, entered, left, side } = member;
  const spar = fight.kind === 'sparring';
  // An import that stops short of a result is over all the same: nobody is still in it.
  const endedAt = result?.endedAt ?? (fight.imported ? joinedAt : null);
  const mark =
    result && left && !spar && !isUnvouched(fight)
      ? {
          outcome: outcomeFor(side, result.winner),
          status: left.status,
          left: left.vitals,
          damageTaken: left.damageTaken,
        }
      : null;
  const carried = fight.carriers.includes(member.id);
  const keepsHarm = fight.harmKeepers?.includes(member.id) ?? false;
  const fromRecord = carried && !fight.ownTolls?.includes(member.id);
  const settledAt = Math.max(fight.decidedAt, fight.confirmedAt ?? 0);
  const times = { startedAt: joinedAt, endedAt, recordedAt: fight.openedAt, settledAt };
  return { encounter, version, options, spar, ...times, carried, fromRecord, keepsHarm, entered, mark };
}

export const tags = {
  ruleset: (id: string) => `ruleset:${id}`,
  kind: (kind: string) => `kind:${kind}`,
  result: (state: ResultState | 'finished') => `result:${state}`,
  dispute: (state: DisputeState | 'none') => `dispute:${state}`,
  complaint: (state: ComplaintState) => `complaint:${state}`,
  underAppeal: (member: string) => `under-appeal:${member}`,
  findings: (any: boolean) => `findings:${any}`,
  character: (id: string) => `character:${id}`,
  player: (member: string) => `player:${member}`,
  opener: (member: string) => `opener:${member}`,
  /** The past fights that are so far only this member's word. */
  wordOf: (member: string) => `word-of:${member}`,
  /** One of those that people put on a fight, however it is typed. */
  given: (tag: string) => `given:${lookOf(tag)}`,
  /** Its slips are part of its players' histories. */
  telling: 'telling',
  public: 'public',
  duplicate: 'duplicate',
  unconfirmed: 'unconfirmed',
  unreviewed: 'unreviewed',
  unweighed: 'unweighed',
};

const INVOLVEMENTS = [tags.character(''), tags.player(''), tags.underAppeal('')];

/** Whether a tag ties a fight to a character or a member who has a stake in it. */
export const isInvolvement = (tag: string): boolean => INVOLVEMENTS.some((kind) => tag.startsWith(kind));

/** Everything that a fight can be found by, other than its words. */
export function tagsOf(fight: FightRecord): string[] {
  // An import that stops short of a result is all that there will be to confirm.
  const isDone = isDecided(fight) || (fight.imported && fight.result === null);
  const { complaint } = complaintIn(fight) ?? {};
  return [
    tags.ruleset(fight.ruleset),
    tags.kind(fight.kind),
    tags.result(resultStateOf(fight)),
    ...(isDecided(fight) ? [tags.result('finished')] : []),
    tags.dispute(disputeStateOf(fight)),
    ...(complaint ? [tags.complaint(complaint)] : []),
    ...underAppealIn(fight.complaints?.disputes ?? []).map(tags.underAppeal),
    tags.findings(fight.findings > 0),
    tags.opener(fight.openedBy),
    ...fight.players.map(tags.player),
    ...castOf(fight).flatMap(({ character }) => (character === null ? [] : tags.character(character))),
    ...(isDone && awaitsConfirmation(confirmationOf(fight)) ? [tags.unconfirmed] : []),
    ...(fight.imported && isUnvouched(fight) && fight.result?.how !== 'annulled' ? [tags.wordOf(fight.openedBy)] : []),
    ...(fight.tags ?? []).map(tags.given),
    ...(isTelling(fight) ? [tags.telling] : []),
    ...(fight.isPublic ? [tags.public] : []),
    ...(fight.duplicateOf === null ? [] : [tags.duplicate]),
    ...(fight.unreviewed ? [tags.unreviewed] : []),
    ...(fight.unreviewed && !fight.unreviewed.decisive ? [tags.unweighed] : []),
  ];
}
