import { actionsOf, reading, tunable, yesNoReading, z, type Combatant } from '#engine';
import type { Sheet } from './sheet';

export const houseRules = z.strictObject({
  // The audit does not try the other order: under it, a record would only be full of turns taken too early.
  order: z
    .enum(['listed', 'dexterity'])
    .default('listed')
    .describe('Who goes first: the first in the list of combatants, or the highest in Body + Dexterity.'),
  advantage: reading(['success-number', 'roll-twice'], 'What advantage and disadvantage do to a roll.'),
  tieAtNothing: reading(['attacker', 'defender'], 'Who wins a contest in which neither has a success.'),
  heavyBonus: reading(['after-armor', 'before-armor'], 'When a heavy weapon turns a 1 into a moderate wound.'),
  checkDice: reading(['highest', 'first'], 'Which two dice are added against a DC.'),
  checkMargin: reading(['successes', 'one'], "The margin of a hit against a DC: the attacker's successes, or 1."),
  preparedLasts: reading(['next-turn', 'until-used'], 'How long a prepared action waits for its trigger.'),
  rangedDamage: reading(['pierce', 'any'], 'What bows, crossbows and javelins deal: pierce, or any physical type.'),
  shieldHindersLoading: yesNoReading(false, 'Whether a shield must be stowed to free the hand that loads a shot.'),
  throwSkill: reading(['ranged', 'melee'], 'The skill with which a weapon is thrown.'),
  siegeJavelin: reading(['bonus', 'bonus-and-action'], 'What a siege shot with a javelin takes.'),
  strippedUntil: reading(
    ['shooter-starts', 'shooter-ends', 'target-ends'],
    "When stripped armor is back: as the shooter's next turn starts or ends, or as the target's ends.",
  ),
  pursuitStopsFlight: yesNoReading(true, 'Whether a pursuer who wins keeps the other from getting away.'),
  successNumber: tunable(6, 'The lowest die that is a success.', { min: 2, max: 9 }),
  mostDice: tunable(10, 'The largest pool.', { min: 1, max: 12 }),
  mostArmor: tunable(3, 'The highest AC that armor and shield give together.', { max: 100 }),
  lethalMajors: tunable(3, 'How many major wounds put someone down.', { min: 1, max: 100 }),
  speed: tunable(5, 'Blocks of movement a turn, unless a sheet says otherwise.'),
  dashesInARow: tunable(2, 'On how many turns in a row someone may dash.', { min: 1 }),
  pushBlocks: tunable(5, 'How far a push sends its target.'),
  pursuitBlocks: tunable(5, 'How much closer a pursuer comes.'),
  throwReach: tunable(10, 'How far a weapon can be thrown.'),
  rangedTooClose: tunable(5, 'Within how many blocks a ranged weapon has disadvantage.'),
  whirlingTooClose: tunable(2, 'Within how many blocks a whirling weapon has disadvantage.'),
  sweepSpread: tunable(2, 'How far apart the targets of a sweep may be.'),
  weaponOptionSkill: tunable(3, 'The Dexterity or Athletics that the four weapon options ask for.', { max: 100 }),
});

export interface Sonder {
  sheet: Sheet;
  options: z.output<typeof houseRules>;
}

export type Fighter = Combatant<Sonder>;

export const defineAction = actionsOf<Sonder>();
