import { barTo, type Member } from '#access';
import { Refusal, refusalOf } from '#refusal';
import { awaitedPlayers, type Challenges, type Duel, duelIn, type DuelState, playersOf, stateAt } from './duel';
import type { DuelEvent, DuelTerms } from './events';

export const MAX_OPEN_CHALLENGES = 5;
export const MAX_OPPONENTS = 8;
export const CHALLENGE_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface DuelContext {
  readonly actor: Member;
  readonly now: string;
}

const forbidden = (rule: string, message: string) => new Refusal('forbidden', message, { rule: `duel.${rule}` });
const conflict = (rule: string, message: string) => new Refusal('conflict', message, { rule: `duel.${rule}` });

const CLOSED: Record<Exclude<DuelState, 'open'>, string> = {
  agreed: 'Everyone has accepted this challenge. To leave the fight, yield.',
  begun: 'This duel has begun. To leave the fight, yield.',
  declined: 'This challenge was declined.',
  withdrawn: 'This challenge was withdrawn.',
  expired: `This challenge has expired: it was open for ${CHALLENGE_DAYS} days.`,
  'called-off': 'This duel was called off.',
};

function requireOpen(duel: Duel, now: string): void {
  const state = stateAt(duel, now);
  if (state !== 'open') throw conflict('closed', CLOSED[state]);
}

const stands = (duel: Duel, now: string) => ['open', 'agreed', 'begun'].includes(stateAt(duel, now));

const isChallenged = ({ opponents }: Duel, { id }: Member) => opponents.some(({ player }) => player === id);

/** Why a member cannot be the GM of a duel, if they cannot. */
export function barToRunning(terms: DuelTerms, member: Member): string | undefined {
  const bar = barTo(member, 'run-fight-they-opened', { rival: playersOf(terms).includes(member.id) });
  if (bar === undefined) return undefined;
  return bar === 'role' ? `${member.name} is not a GM.` : `${member.name} plays in this duel, and so cannot be its GM.`;
}

export function challenge(mine: Challenges, id: string, terms: DuelTerms, now: string): DuelEvent[] {
  const open = [...mine.open].filter((each) => stateAt(duelIn(mine, each), now) === 'open');
  if (open.length >= MAX_OPEN_CHALLENGES) {
    throw conflict('limit', `You have ${MAX_OPEN_CHALLENGES} open challenges. Withdraw one, or wait for an answer.`);
  }
  const expiresAt = new Date(Date.parse(now) + CHALLENGE_DAYS * DAY_MS).toISOString();
  return [{ type: 'ChallengeIssued', data: { duel: id, ...terms, expiresAt } }];
}

const agreement = (duel: Duel): DuelEvent[] =>
  awaitedPlayers(duel).length === 0 && duel.needsGm === duel.gmAgreed
    ? [{ type: 'DuelAgreed', data: { duel: duel.id } }]
    : [];

/** A player accepts for all of their characters in it. Saying so twice changes nothing. */
export function accept(duel: Duel, { actor, now }: DuelContext): DuelEvent[] {
  if (!isChallenged(duel, actor))
    throw forbidden('not-challenged', "Only an opponent's player may accept a challenge.");
  if (duel.accepted.includes(actor.id) && stands(duel, now)) return [];
  requireOpen(duel, now);
  return [
    { type: 'ChallengeAccepted', data: { duel: duel.id, player: actor.id } },
    ...agreement({ ...duel, accepted: [...duel.accepted, actor.id] }),
  ];
}

export function agreeToRun(duel: Duel, { actor, now }: DuelContext): DuelEvent[] {
  const bar = barToRunning(duel, actor);
  if (bar) throw forbidden('not-a-gm', bar);
  if (!duel.needsGm) throw conflict('needs-no-gm', 'This duel has not asked for a GM.');
  if (duel.gm !== undefined && duel.gm !== actor.id) throw conflict('other-gm', 'This duel has another GM.');
  if (duel.gmAgreed && stands(duel, now)) return [];
  requireOpen(duel, now);
  return [{ type: 'GmAgreed', data: { duel: duel.id, gm: actor.id } }, ...agreement({ ...duel, gmAgreed: true })];
}

/** An opponent or its GM may back out until the last of them has agreed. That ends it for all. */
export function decline(duel: Duel, { actor, now }: DuelContext): DuelEvent[] {
  if (!isChallenged(duel, actor) && duel.gm !== actor.id) {
    throw forbidden('not-challenged', "Only an opponent's player, or the GM who was asked, may decline a challenge.");
  }
  requireOpen(duel, now);
  return [{ type: 'ChallengeDeclined', data: { duel: duel.id, by: actor.id } }];
}

export function withdraw(duel: Duel, { actor, now }: DuelContext): DuelEvent[] {
  if (duel.challenger.player !== actor.id)
    throw forbidden('not-yours', 'Only the challenger may withdraw a challenge.');
  requireOpen(duel, now);
  return [{ type: 'ChallengeWithdrawn', data: { duel: duel.id } }];
}

export const expire = (duel: Duel, now: string): DuelEvent[] =>
  duel.state === 'open' && stateAt(duel, now) === 'expired'
    ? [{ type: 'ChallengeExpired', data: { duel: duel.id } }]
    : [];

/** The fight exists by now. That outweighs a node that was refused it a moment earlier, and called the duel off. */
export const begin = (duel: Duel, encounter: string): DuelEvent[] =>
  duel.state === 'begun' ? [] : [{ type: 'DuelBegan', data: { duel: duel.id, encounter } }];

export const callOff = (duel: Duel, reason: string): DuelEvent[] =>
  duel.state === 'agreed' ? [{ type: 'DuelCalledOff', data: { duel: duel.id, reason } }] : [];

export const abandon = (duel: Duel): DuelEvent[] =>
  duel.state === 'open'
    ? [{ type: 'DuelCalledOff', data: { duel: duel.id, reason: 'Someone in it has left the community.' } }]
    : [];

const COMMANDS = { accept, run: agreeToRun, decline, withdraw };

export type DuelCommand = keyof typeof COMMANDS;

/** What the actor may do now. It asks the decisions themselves, so that no client has to copy their rules. */
export function commandsOpenTo(duel: Duel, context: DuelContext): DuelCommand[] {
  return (Object.keys(COMMANDS) as DuelCommand[]).filter((name) => {
    const decide = () => COMMANDS[name](duel, context);
    return !refusalOf(decide) && decide().length > 0;
  });
}
