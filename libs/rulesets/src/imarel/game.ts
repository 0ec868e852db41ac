import { actionsOf, reading, tunable, yesNoReading, z, type Combatant } from '#engine';
import type { Sheet } from './sheet';

const PERCENT = { max: 100 };

export const houseRules = z.strictObject({
  order: reading(['listed', 'players-first'], 'The order of turns: as the combatants are listed, or with NPCs last.'),
  lowRollsAlwaysHit: yesNoReading(true, 'Whether a perfect or critical roll hits even when the chance is lower.'),
  dodgeFailsOn100: yesNoReading(true, 'Whether a 100 fails a dodge at any chance.'),
  totalIncludesRace: yesNoReading(
    true,
    "Whether a dwarf's mystic defense, given as a total, has the race's own in it.",
  ),
  criticalUpTo: tunable(5, 'The highest roll that is a critical hit.', { min: 1, max: 99 }),
  baseStealth: tunable(50, 'The chance of stealth, unless a sheet gives its own.'),
  baseDodge: tunable(50, 'The chance to dodge, unless a sheet gives its own.'),
  lightArmorPenalty: tunable(10, 'What light armor takes off basic stealth and a dodge.'),
  mediumArmorPenalty: tunable(25, 'What medium armor takes off basic stealth and a dodge.'),
  heavyArmorPenalty: tunable(50, 'What heavy armor takes off basic stealth and a dodge.'),
  forbiddenArmorPenalty: tunable(50, 'What armor that the class does not allow takes off skulk and camouflage.'),
  dwarfDefense: tunable(30, "The size of a dwarf's own mystic defense."),
  voraathDefense: tunable(20, "The size of a Voraath's mystic defense against magical disease and toxins."),
  survivalChance: tunable(3, 'The chance to live through catastrophic damage.', PERCENT),
});

export interface Imarel {
  sheet: Sheet;
  options: z.output<typeof houseRules>;
}

export type Fighter = Combatant<Imarel>;

export const defineAction = actionsOf<Imarel>();
