import { countOf, field, foesOf, inQuotes, MAIN, sum, z, type Combatant, type Declared, type Table } from '#engine';
import { ATTACKS, DEFENCES, dotsIn, gmsSay, isOneOf, training, untrained } from './abilities';
import { CATEGORIES, defineAction, type TraitChallenge } from './game';
import { guess, guesses, takeReadiedCalls } from './negatives';
import { areTied } from './order';
import { resultValue, rollAgainst, type Result } from './outcome';

const fields = {
  target: field.combatant(),
  category: z.enum(CATEGORIES).default('physical'),
  ability: field.name().optional(),
  against: field.name().optional().describe("The target's ability."),
  calls: guesses.optional().describe("The challenger's guesses at the target's negatives."),
  targetCalls: guesses.optional().describe("The target's guesses at the challenger's negatives."),
  ...training,
};

type Challenge = Declared<typeof fields>;
type Fighter = Combatant<TraitChallenge>;

export const challenge = defineAction({
  summary: 'Challenge someone. A physical challenge is combat; a social or mental one may come at any time.',
  verb: ({ category }) => (category === 'physical' ? 'challenges' : `makes a ${category} challenge to`),
  timing: ({ category }) => (category === 'physical' ? 'turn' : 'any-time'),
  slots: [MAIN],
  fields,
  rolls: { challenge: 100 },
  values: {
    chance: { rule: 'chance', schema: field.integer() },
    result: resultValue,
    damage: { rule: 'damage', schema: field.count() },
  },
  modifies: ['chance'],
  gmOnly: (action) =>
    action.targetCalls?.length ? 'say what the target guessed; the target can send "call"' : gmsSay(action),
  offers: (fight, actor) =>
    CATEGORIES.flatMap((category) =>
      foesOf(fight, actor).map((foe) => ({
        target: foe.id,
        category,
        ...(category === 'physical' && { ...bestOf('ability', actor, ATTACKS), ...bestOf('against', foe, DEFENCES) }),
      })),
    ),

  resolve(table, action) {
    if (action.category === 'physical') requireCombatAbilities(table, action);
    const { fails, penalty } = untrained(table, action);
    const result = rollAgainst(table, 'challenge', chanceOf(table, action, penalty), fails);
    if (result === 'botch') table.tally(action.actor, botchTally(action));
    dealDamage(table, action, result);
  },
});

function requireCombatAbilities(table: Table<TraitChallenge>, { ability, against }: Challenge): void {
  const attacks = ability === undefined || isOneOf(ATTACKS, ability);
  table.require(
    'abilities',
    attacks,
    () => `${inQuotes(ability ?? '')} is no attack. Combat uses ${ATTACKS.join(', ')}.`,
  );
  const defends = against === undefined || isOneOf(DEFENCES, against);
  table.require(
    'abilities',
    defends,
    () => `${inQuotes(against ?? '')} is no defence. Combat is met with ${DEFENCES.join(', ')}.`,
  );
}

function chanceOf(table: Table<TraitChallenge>, action: Challenge, untrainedPenalty: number): number {
  const { actor, options } = table;
  const { category, ability, against, calls, targetCalls = [] } = action;
  const target = table.who(action.target);
  const own = guess(table, actor, target, category, calls);
  const theirs = guess(table, target, actor, category, [...takeReadiedCalls(table, target, actor), ...targetCalls]);

  const [traits, targetTraits] = [actor.sheet.traits[category], target.sheet.traits[category]];
  const [dots, targetDots] = [dotsIn(actor, ability, table.fight), dotsIn(target, against, table.fight)];
  const less = (exposed: number) => (exposed > 0 ? ` less ${exposed}` : '');
  const chance = sum(options.baseChance)
    .plus(
      options.perTrait * (traits - theirs.exposed - (targetTraits - own.exposed)),
      `for ${traits}${less(theirs.exposed)} traits against ${targetTraits}${less(own.exposed)}`,
    )
    .plus(options.perDot * (dots - targetDots), `for ${dots} dots against ${targetDots}`)
    .minus(options.wrongGuessPenalty * own.wrong, 'for guessing wrong')
    .plus(options.wrongGuessPenalty * theirs.wrong, "for the target's wrong guess")
    .minus(options.botchPenalty * lingeringBotches(table, action), 'for botching')
    .minus(untrainedPenalty, 'for being untrained')
    .plusEach(table.modifiers('chance'));
  return table.value('chance', chance.total, () => `chance ${chance.explained()}`);
}

function lingeringBotches(table: Table<TraitChallenge>, action: Challenge): number {
  const botches = countOf(table.actor.tallies, botchTally(action));
  return botches > 1 && !table.reading('botchesAddUp') ? 1 : botches;
}

function dealDamage(table: Table<TraitChallenge>, action: Challenge, result: Result): void {
  const { actor, options } = table;
  const target = table.who(action.target);
  const inCombat = action.category === 'physical';
  const recoils = inCombat && (result === 'botch' || (result === 'failure' && failureHurts(table, actor, target)));

  const dealt = inCombat && result === 'success' ? options.damage : 0;
  const damage = table.value('damage', dealt, () =>
    dealt > 0 ? `${dealt} damage` : inCombat ? 'no damage dealt' : '',
  );
  table.hurt(target, damage, { by: actor });
  if (recoils) table.hurt(actor, options.damage, { cause: result === 'botch' ? 'botch' : 'failed challenge' });
}

function failureHurts(table: Table<TraitChallenge>, actor: Fighter, target: Fighter): boolean {
  const tied = areTied(actor, target);
  // Between fighters who are not tied, the usual reading does nothing, and would only clutter the line.
  if (!tied && table.options.damageOnFailure === 'when-tied') return false;
  return table.reading('damageOnFailure') !== 'never';
}

function botchTally({ category, target }: Challenge): string {
  return `botch:${category}:${target}`;
}

/** Nothing for someone with no dot in any, or the record would name an ability that nobody chose. */
function bestOf(name: 'ability' | 'against', fighter: Fighter, abilities: readonly string[]) {
  const best = abilities.reduce((most, each) => (dotsIn(fighter, each) > dotsIn(fighter, most) ? each : most));
  return dotsIn(fighter, best) > 0 ? { [name]: best } : {};
}
