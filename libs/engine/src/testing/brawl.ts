import {
  actionsOf,
  audit,
  decideRuling,
  defineRuleset,
  field,
  hasStatus,
  MAIN,
  parseFightFile,
  playFile,
  readChanges,
  Registry,
  z,
  type FightHistory,
} from '..';

const sheet = z.strictObject({
  hp: field.count().default(5),
  power: field.count().default(3),
  shield: z.strictObject({ name: field.name(), size: field.count().default(1) }).optional(),
  weakness: field.name().optional(),
});
const houseRules = z.strictObject({ needed: field.count().default(50) });
interface Brawl {
  sheet: z.output<typeof sheet>;
  options: z.output<typeof houseRules>;
}
const defineAction = actionsOf<Brawl>();
const count = (rule: string) => ({ rule, schema: field.count() });
const truth = (rule: string) => ({ rule, schema: z.boolean() });

/** A game with one of everything that the engine offers, and as few rules as will do. */
export const brawl = defineRuleset<Brawl>({
  id: 'brawl',
  version: 1,
  name: 'Brawl',
  summary: 'For tests.',
  credit: 'For tests.',
  rules: { hit: { says: 'Roll high.' }, damage: { says: 'Deal your power.' } },
  sheet,
  exampleSheet: {},
  secretParts: ['weakness'],
  houseRules,
  vitals: ({ hp }) => ({ hp }),
  turns: {
    initiative: 'once',
    onTurnStart(stage, one) {
      if (hasStatus(one, 'burning')) stage.hurt(one, 1, { cause: 'burning' });
      return hasStatus(one, 'stunned') ? 'lost' : undefined;
    },
  },
  onUnanswered: (stage, { from, by }) => stage.hurt(from, 2, { by }),
  actions: {
    initiative: defineAction({
      summary: 'Roll for the order.',
      verb: 'rolls initiative',
      timing: 'initiative',
      rolls: { initiative: 100 },
      resolve: (table) => table.setInitiative(table.roll('initiative')),
    }),
    punch: defineAction({
      summary: 'Hit at once.',
      verb: 'punches',
      timing: 'turn',
      slots: [MAIN],
      fields: { target: field.combatant(), guess: field.name().optional() },
      rolls: { hit: 100 },
      values: {
        needed: count('hit'),
        hit: truth('hit'),
        damage: count('damage'),
        targetHp: { ...count('damage'), running: true },
      },
      resolve(table, { target, guess }) {
        const exposed = guess !== undefined && table.secrets(target).weakness === guess;
        const needed = table.value('needed', table.options.needed - (exposed ? 20 : 0), () => 'needs it');
        const roll = table.roll('hit');
        const hit = table.value('hit', roll >= needed, () => `rolled ${roll}`);
        const damage = table.value('damage', hit ? table.actor.sheet.power : 0, () => '');
        const leaving = table.value('targetHp', Math.max(0, table.who(target).hp! - damage), () => '');
        table.hurt(target, damage, { leaving, by: table.actor });
      },
    }),
    step: defineAction({
      summary: 'Take a step, which takes no slot.',
      verb: 'steps',
      timing: 'turn',
      afterTheEnd: 'idle',
      offers: () => [],
      resolve: (table, { actor }) => table.record({ type: 'CombatantMoved', combatant: actor }),
    }),
    hex: defineAction({
      summary: "Mark someone until the end of the caster's next turn.",
      verb: 'hexes',
      timing: 'turn',
      slots: [MAIN],
      fields: { target: field.combatant() },
      resolve: (table, { actor, target }) => table.startStatus(target, 'hexed', { turns: 1, countedBy: actor }),
    }),
    swing: defineAction({
      summary: 'Wait for a duck.',
      verb: 'swings at',
      timing: 'turn',
      slots: [MAIN],
      fields: { target: field.combatant() },
      resolve: (table, { target }) => table.awaitResponse(target, { responses: ['duck'], required: true, details: {} }),
    }),
    duck: defineAction({
      summary: 'Avoid a swing on two sixes out of three dice.',
      verb: 'ducks',
      timing: 'response',
      rolls: { pool: 6 },
      values: { ducked: truth('hit') },
      resolve(table) {
        const sixes = (faces: readonly number[]) => faces.filter((face) => face === 6).length;
        const ducked = sixes(table.rollPool('pool', 3, { rule: 'hit', alike: sixes })) >= 2;
        if (!table.value('ducked', ducked, () => '')) table.hurt(table.actor, 2, { by: table.answering.by });
      },
    }),
  },
});

export const registry = new Registry([brawl]);

/** A fight file in which the combatants have rolled initiative in the order given, as its first actions. */
export function fightOf(sheets: Record<string, object>, ...actions: object[]) {
  const ids = Object.keys(sheets);
  return {
    ruleset: 'brawl',
    combatants: ids.map((id) => ({ id, sheet: sheets[id] })),
    actions: [
      ...ids.map((actor, index) => ({ type: 'initiative', actor, rolls: { initiative: 90 - index } })),
      ...actions,
    ],
  };
}

export const DUEL = { ash: {}, bo: {} };
export const TRIO = { ash: {}, bo: {}, cy: {} };
export const [HIT, MISS] = [99, 1];

export const punch = (actor: string, target: string, hit?: number, claims?: object) => ({
  type: 'punch',
  actor,
  target,
  rolls: { hit },
  claims,
});
export const recorded = (file: object) => playFile(parseFightFile(file, registry)).history;
export const audited = (file: object) => audit(brawl, recorded(file));

export function rule(history: FightHistory, ...changes: object[]) {
  const ruling = decideRuling(
    brawl,
    history,
    `ruling-${history.rulings.length + 1}`,
    readChanges(brawl, history, changes),
  );
  history.addRuling(JSON.parse(JSON.stringify(ruling)));
  return ruling;
}
