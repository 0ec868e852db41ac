import { actionsOf, numberReading, reading, tunable, yesNoReading, z, type Combatant } from '#engine';
import type { Sheet } from './sheet';

const POSITIVE = { min: 1 };
const PERCENT = { max: 100 };

const readings = {
  capApplies: reading(['after-modifiers', 'before-modifiers'], 'Whether bonuses and penalties come under the cap.'),
  chatRange: numberReading([20, 10, 100], 'How far chat carries, in meters.'),
  rangeCounts: reading(
    ['full-steps-beyond', 'started-steps-beyond', 'whole-distance'],
    'Which steps of distance count against an attack from beyond chat range.',
  ),
  heavyCoverNeedsRoll: yesNoReading(true, 'Whether destroying heavy cover takes the same total as light cover.'),
  shortThrowBreaksCover: yesNoReading(false, 'Whether an explosive that lands in front of cover can destroy it.'),
  armorStopsExplosives: yesNoReading(false, "Whether the armor tier comes off an explosive's damage."),
  rocketRangeOnPlayers: reading(['as-thrown', 'unlimited'], 'How far a rocket reaches against a player.'),
  fallRounding: reading(['total-up', 'total-down', 'each-step-up'], 'How fall damage is rounded.'),
  bountyInSpar: yesNoReading(false, 'Whether an attack in a spar can earn a bounty.'),
  apAfterSpar: reading(['full', 'as-at-start'], 'How much AP comes back after a spar.'),
  attackEndsStealth: yesNoReading(false, 'Whether attacking gives a hidden combatant away.'),
  detectionNeeds: reading(['hit-roll', 'base-roll'], 'What detects someone whose ability names no roll for it.'),
  detectionTries: reading(['each-hider', 'each-fight'], 'What the one try to detect is counted against.'),
  detectionShared: yesNoReading(false, 'Whether a whole side sees whom one of them has detected.'),
  foodTakes: reading(['major', 'minor'], 'The action that it takes to eat in a fight.'),
  statusDamageAt: reading(['turn-start', 'turn-end'], 'When poison and fire do their damage.'),
  recoveryRounding: reading(['up', 'down'], 'How the HP and AP that rest gives back are rounded.'),
};

const numbers = {
  levelsPerHp: tunable(2, 'The levels that make one hit point.', POSITIVE),
  baseNeeded: tunable(40, 'The roll that hits someone of the same level.'),
  highestNeeded: tunable(90, 'The most that a hit can need.', { min: 1, max: 100 }),
  baseDamage: tunable(1, 'The damage of a hit between equal tiers.'),
  leastDamage: tunable(1, 'The least damage of a hit.'),
  criticalRoll: tunable(100, 'The roll that is a critical hit.', { min: 1, max: 100 }),
  criticalMultiplier: tunable(2, 'What a critical hit multiplies damage and effects by.', { min: 1, max: 10 }),
  movement: tunable(10, 'Meters of movement in a turn.'),
  movementWhenShooting: tunable(5, 'How many meters someone may move on a turn when they shoot, cast or throw.'),
  rangeStep: tunable(10, 'The meters in one step of range.', POSITIVE),
  rangePenalty: tunable(5, 'How much more each step of range needs.'),
  throwRange: tunable(40, 'The reach of thrown explosives and of spells, in meters.'),
  rocketTier: tunable(5, 'The tier from which an explosive is a rocket.'),
  coverBreaksAt: tunable(75, 'The total with which an explosive destroys cover.'),
  heavyCoverTier: tunable(4, 'The lowest tier of explosive that destroys heavy cover.'),
  fallStep: tunable(10, 'The meters in one step of a fall, and the longest harmless fall.', POSITIVE),
  fallPercent: tunable(20, 'The percent of full health that each step of a fall costs.', PERCENT),
  knockoutFall: tunable(40, 'The meters from which a fall knocks out.', POSITIVE),
  fleeNeeded: tunable(65, 'The roll that a first try to flee needs.'),
  fleeEasing: tunable(5, 'How much less fleeing needs after each failure.'),
  fleeFromRound: tunable(2, 'The first round in which anyone may flee.', POSITIVE),
  reinforcementRounds: tunable(5, 'The rounds between a call and the reinforcements.'),
  bountyLevel: tunable(10, 'Players above this level earn a bounty by attacking players below it.'),
  dailyRecovery: tunable(20, 'The percent of full HP and AP that a day gives back.', PERCENT),
  knockedDownBonus: tunable(5, 'How much less it takes to hit someone who is knocked down.'),
  risingPenalty: tunable(5, 'How much more someone needs in the turn in which they get up.'),
  poisonPenalty: tunable(10, 'How much more someone poisoned needs.'),
  poisonTurns: tunable(2, 'How many turns poison lasts.', POSITIVE),
  poisonDamage: tunable(1, 'The HP that poison takes each turn.'),
  blindPenalty: tunable(25, 'How much more someone blinded needs.'),
  burnDamage: tunable(1, 'The HP that burning takes each turn.'),
  bleedingLoss: tunable(5, 'The HP of healing that bleeding wastes.', POSITIVE),
};

export const houseRules = z.strictObject({ ...readings, ...numbers });
export type HouseRules = z.output<typeof houseRules>;

export interface FoeJourneys {
  sheet: Sheet;
  options: HouseRules;
}

export type Fighter = Combatant<FoeJourneys>;

export const defineAction = actionsOf<FoeJourneys>();
