import { field, z, type Awaited, type Stage, type Table } from '#engine';
import { gameHas } from '../versions';
import { escapeIfUnchased, FLEEING } from './flight';
import type { Fighter, Sonder } from './game';
import { closeIn, knockBack } from './geometry';
import { remember } from './notes';
import type { Pairing } from './sheet';
import { HIT_POINTS, matchWounds, takeWound } from './tally';
import { armorAgainst, STRIPPED, woundFrom, WOUNDS, type Harm, type Reckoned, type Wound } from './wound';

export const UNSEEN = 'unseen';

/** What a roll threatens its target with. It is stored with the answer that it awaits. */
export type Threat = {
  readonly kind: 'melee' | 'ranged' | 'save' | 'grapple' | 'push' | 'sneak' | 'pursuit';
  /** What the target must roll, when they have no choice. */
  readonly against?: Pairing;
  /** For a save: what the target must reach, in place of a contest. */
  readonly dc?: number;
  readonly harm?: Harm;
  readonly knockback?: number;
  readonly stripsArmor?: boolean;
  readonly status?: { readonly name: string; readonly turns?: number };
  /** A hit lets the attacker follow it with a second weapon. */
  readonly opensDualWield?: boolean;
};

export type RolledThreat = Threat & {
  readonly successes: number;
  readonly best: number;
  /** What a faulty record does not say: the dice behind the successes, or even those. */
  readonly lacking?: 'dice' | 'successes';
};

export function threatOf({ details }: Awaited): RolledThreat {
  return details as RolledThreat;
}

export const outcomeValues = {
  armor: { rule: 'armor', schema: field.count(200) },
  check: { rule: 'dice-check', schema: field.count(200) },
  hit: { rule: 'contest', schema: z.boolean() },
  wound: { rule: 'wound', schema: z.enum(WOUNDS) },
  hp: { rule: 'tally', schema: field.count(), running: true },
} as const;

/** A threat, and whom it is between. */
export interface Clash {
  readonly threat: Threat;
  /** Absent for a hazard. */
  readonly by?: string;
  readonly on: string;
  readonly attack: number;
  /** Tells one target's values from another's: `:bo`. */
  readonly suffix?: string;
}

export function armorValue(table: Table<Sonder>, { threat, on, suffix = '' }: Clash, shielded = false): number {
  if (!threat.harm) return 0;
  const { value, why } = armorAgainst(table, threat.harm, table.who(on), shielded);
  return table.value(`armor${suffix}`, value, () => why);
}

export function woundOf(table: Table<Sonder>, { harm }: Threat, hit: boolean, margin: number, armor: number) {
  return hit && harm ? woundFrom(table, harm, margin, armor) : ({ value: 'none', why: '' } as Reckoned<Wound>);
}

/** Settles the wound and the hit points left, and whatever else a hit brings. */
export function conclude(
  table: Table<Sonder>,
  clash: Clash,
  hit: boolean,
  { value, why, rule }: Reckoned<Wound>,
): void {
  const { on, by, attack, suffix = '' } = clash;
  const wound = table.value(`wound${suffix}`, value, () => why, { rule, ifDisputed: () => 'no blow landed' });
  const before = table.who(on).hp ?? 0;
  const lost = wound === 'none' ? 0 : HIT_POINTS[wound];
  const left = Math.max(0, before - lost);
  const hp = table.value(`hp${suffix}`, left, () => (lost > 0 ? `${before} − ${lost} leaves ${left} HP` : ''), {
    ifDisputed: () => `${before} HP, and no wound`,
  });

  if (wound !== 'none') takeWound(table, on, wound, by, attack);
  if (hp !== left) {
    table.hurt(on, Math.max(0, left - hp), { leaving: hp, cause: 'as counted' });
    matchWounds(table, on);
  }
  if (hit) takeEffect(table, clash);
  else if (clash.threat.kind === 'pursuit') escapeIfUnchased(table, on);
  else if (clash.threat.opensDualWield) warnOfFollowUp(table, clash);
}

export function landUndefended(stage: Stage<Sonder>, awaited: Awaited): void {
  const threat = threatOf(awaited);
  const { by, from: on, action: attack } = awaited;
  if (threat.harm) {
    const armor = armorAgainst(stage, threat.harm, stage.who(on), false).value;
    const { value: wound, why } = woundFrom(stage, threat.harm, threat.successes, armor);
    stage.announce(`Undefended, action ${attack} leaves ${why}`);
    if (wound !== 'none') takeWound(stage, on, wound, by, attack);
  }
  takeEffect(stage, { threat, by, on, attack });
}

function takeEffect(stage: Stage<Sonder>, { threat, by, on }: Clash): void {
  if (by === undefined) return;
  const [attacker, target] = [stage.who(by), stage.who(on)];
  if (threat.status) stage.startStatus(target, threat.status.name, { turns: threat.status.turns, source: by });
  if (threat.knockback) knockBack(stage, target, attacker, threat.knockback);
  if (threat.stripsArmor) stripArmor(stage, target, attacker);
  if (threat.opensDualWield) {
    const punched = threat.harm?.bareFists && gameHas(stage.fight, 'sonder.dual-wield');
    remember(stage, attacker, 'landed', punched ? 'punch' : true);
  }
  if (threat.kind === 'sneak') stage.startStatus(attacker, UNSEEN, { turns: 1, details: { by: on } });
  if (threat.kind === 'pursuit') {
    closeIn(stage, attacker, target, stage.options.pursuitBlocks);
    if (stage.options.pursuitStopsFlight) stage.endStatus(target, FLEEING);
  }
}

function warnOfFollowUp(stage: Stage<Sonder>, { by, attack }: Clash): void {
  const second = stage.fight.awaiting.find(
    (each) => each.by === by && threatOf(each).harm?.limit?.rule === 'dual-wield',
  );
  if (!second || second.action < attack) return;
  stage.warn('dual-wield', `Action ${second.action} follows this blow with a second weapon, but this blow has missed.`);
}

function stripArmor(stage: Stage<Sonder>, target: Fighter, shooter: Fighter): void {
  const until = stage.options.strippedUntil;
  const countedBy = until === 'target-ends' ? target : shooter;
  const at = until === 'shooter-starts' ? 'start' : 'end';
  stage.startStatus(target, STRIPPED, { turns: 1, countedBy, at, source: shooter });
}
