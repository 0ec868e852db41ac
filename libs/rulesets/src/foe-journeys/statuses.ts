import { hasStatus, statusOf, type Stage, type Sum } from '#engine';
import type { Fighter, FoeJourneys, HouseRules } from './game';
import { recall, remember } from './notes';
import { AFFLICTIONS, type Affliction } from './sheet';

export const RISING = 'rising';

export interface Source {
  readonly by: Fighter;
  readonly tier: number;
  /** 1, or more for a critical hit. */
  readonly times: number;
}

/** Nothing for those that last until the bearer gets up or is healed. */
function turnsOf(name: Affliction, options: HouseRules, tier: number): number | undefined {
  if (name === 'knocked-down' || name === 'bleeding') return undefined;
  if (name === 'poisoned') return options.poisonTurns;
  return name === 'burning' ? tier : 1;
}

export function afflict(stage: Stage<FoeJourneys>, id: string, name: Affliction, { by, tier, times }: Source): void {
  const target = stage.who(id);
  const present = statusOf(target, name);
  const usual = turnsOf(name, stage.options, tier);
  if (usual === undefined) {
    const level = name === 'bleeding' ? Math.max(stage.options.bleedingLoss * times, present?.level ?? 0) : undefined;
    return stage.startStatus(target, name, { level, source: by });
  }
  // A second dose never cuts the first one short.
  const left = present?.until && 'turn' in present.until ? present.until.turn - target.turns : 0;
  if (usual * times > left) stage.startStatus(target, name, { turns: usual * times, source: by });
}

/** A status that a GM gave with no duration lasts as long as the rules say, from the turn now starting. */
export function setUsualDurations(stage: Stage<FoeJourneys>, bearer: Fighter): void {
  for (const name of AFFLICTIONS) {
    const status = statusOf(bearer, name);
    const turns = status && !status.until ? turnsOf(name, stage.options, 1) : undefined;
    if (turns !== undefined) stage.startStatus(bearer, name, { turns: turns - 1 });
  }
}

export function suffer(stage: Stage<FoeJourneys>, bearer: Fighter, moment: HouseRules['statusDamageAt']): void {
  const [poisoned, burning] = [statusOf(bearer, 'poisoned'), statusOf(bearer, 'burning')];
  if ((!poisoned && !burning) || stage.options.statusDamageAt !== moment) return;
  // A turn can start twice, when a change of the order takes it back.
  if (recall(bearer, 'sufferedIn') === stage.fight.round) return;
  remember(stage, bearer, 'sufferedIn', stage.fight.round);
  const when = moment === 'turn-start' ? 'as the turn starts' : 'as the turn ends';
  if (poisoned) stage.hurt(bearer, stage.options.poisonDamage, { by: poisoned.source, cause: `poison, ${when}` });
  if (burning) stage.hurt(bearer, stage.options.burnDamage, { by: burning.source, cause: `burning, ${when}` });
}

export function addStatusPenalties(needed: Sum, attacker: Fighter, target: Fighter, options: HouseRules): void {
  if (hasStatus(target, 'knocked-down')) needed.minus(options.knockedDownBonus, 'target knocked down');
  if (attacker.statuses.length === 0) return;
  if (hasStatus(attacker, RISING)) needed.plus(options.risingPenalty, 'getting up');
  if (hasStatus(attacker, 'poisoned')) needed.plus(options.poisonPenalty, 'poisoned');
  if (hasStatus(attacker, 'blinded')) needed.plus(options.blindPenalty, 'blinded');
}

/** Spends healing on a bleeding wound first, and says how much of it that took. */
export function staunch(stage: Stage<FoeJourneys>, patient: Fighter, healing: number): number {
  const bleeding = statusOf(patient, 'bleeding');
  if (!bleeding || healing === 0) return 0;
  const owed = bleeding.level ?? stage.options.bleedingLoss;
  if (healing >= owed) stage.endStatus(patient, 'bleeding');
  else stage.startStatus(patient, 'bleeding', { level: owed - healing, source: bleeding.source });
  return Math.min(owed, healing);
}

/** The duration of something that lasts for the actor's present turn, even one that they are taking early. */
export function thisTurn({ gone }: Fighter): number {
  return gone ? 0 : 1;
}
