import {
  countOf,
  field,
  findCombatant,
  folded,
  inQuotes,
  sameName,
  spelledAs,
  z,
  type Combatant,
  type Fight,
  type Table,
  type Versioned,
} from '#engine';
import type { TraitChallenge } from './game';

export const ATTACKS = ['brawl', 'melee', 'firearms', 'archery'];
export const DEFENCES = ['dodge', 'athletics', 'survival'];
const NEED_A_DOT = ['melee', 'crafts', 'lore'];

/** What a GM may say about someone who lacks the ability. */
export const training = {
  needsDot: z.boolean().optional().describe('The GM says that it fails outright without a dot.'),
  untrainedPenalty: field
    .count(1_000)
    .optional()
    .describe('The GM allows a try without a dot, at this penalty.')
    .meta({ gmOnly: true }),
};

interface Attempt {
  readonly ability?: string;
  readonly needsDot?: boolean;
  readonly untrainedPenalty?: number;
}

export function isOneOf(abilities: readonly string[], ability: string): boolean {
  return abilities.includes(ability) || abilities.some((each) => sameName(each, ability));
}

/** An ability that neither combat nor the fighter's sheet knows is only somebody's word for one. */
export function tellAbility(ability: string, { sheet }: Combatant<TraitChallenge>): string {
  return isOneOf([...ATTACKS, ...DEFENCES, ...Object.keys(sheet.abilities)], ability) ? ability : inQuotes(ability);
}

/** For a headline, such as "Ash tests occult". */
export function withAbility(verb: string) {
  return ({ actor, ability }: { actor: string; ability: string }, fight: Fight<TraitChallenge>): string => {
    const fighter = findCombatant(fight, actor);
    return `${verb} ${fighter ? tellAbility(ability, fighter) : inQuotes(ability)}`;
  };
}

function spelledOnSheet({ sheet }: Combatant<TraitChallenge>, ability: string, fight?: Versioned): string {
  return spelledAs(Object.keys(sheet.abilities), ability, fight) ?? ability;
}

export function blownTally(fighter: Combatant<TraitChallenge>, ability: string, fight?: Versioned): string {
  return `blown:${folded(spelledOnSheet(fighter, ability, fight))}`;
}

/** Those on the sheet, less any blown tonight. */
export function dotsIn(fighter: Combatant<TraitChallenge>, ability: string | undefined, fight?: Versioned): number {
  if (ability === undefined) return 0;
  const dots = countOf(fighter.sheet.abilities, spelledOnSheet(fighter, ability, fight));
  return Math.max(0, dots - countOf(fighter.tallies, blownTally(fighter, ability, fight)));
}

/** What the lack of a dot does to an attempt: it fails for the reason given, or is made at a penalty. */
export function untrained(table: Table<TraitChallenge>, attempt: Attempt): { fails?: string; penalty: number } {
  const { ability, needsDot, untrainedPenalty } = attempt;
  if (ability === undefined || dotsIn(table.actor, ability, table.fight) > 0) return { penalty: 0 };
  const told = tellAbility(ability, table.actor);
  if (untrainedPenalty !== undefined && !needsDot) {
    table.discretion('abilities', `The GM allowed ${told} without a dot, at −${untrainedPenalty}.`);
    return { penalty: untrainedPenalty };
  }
  if (needsDot) table.discretion('abilities', `The GM said that ${told} needs a dot.`);
  return needsDot || isOneOf(NEED_A_DOT, ability) ? { fails: `no dot in ${told}`, penalty: 0 } : { penalty: 0 };
}

export function gmsSay({ untrainedPenalty }: Attempt): string | undefined {
  return untrainedPenalty === undefined ? undefined : 'allow an untrained try';
}
