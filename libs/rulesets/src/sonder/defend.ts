import { field, inQuotes, sameName, z, type Declared, type Table } from '#engine';
import { checkValue, dcField, hitByCheck, marginByCheck, requirePve } from './dice-check';
import { defineAction, type Fighter, type Sonder } from './game';
import { heldBy, takeInHandAsPlayed } from './hands';
import { contested } from './launch';
import { rollFields, rollPool, type Roll } from './pool';
import { pairing, skillOf, type Pairing } from './sheet';
import { armorValue, conclude, threatOf, woundOf, type Clash, type RolledThreat } from './threat';
import { DAMAGE_TYPES } from './weapons';
import type { Reckoned } from './wound';

const GUARDS = ['dexterity', 'athletics', 'shield'] as const;
type Guard = (typeof GUARDS)[number];

const fields = {
  with: z.enum(GUARDS).optional().describe('By default dexterity, or whatever the attack leaves no choice about.'),
  ...rollFields,
};

export const defend = defineAction({
  summary: 'Roll against an attack, a save or another contest. It takes no slot.',
  verb: 'defends',
  timing: 'response',
  fields,
  ...contested,
  offers(fight, actor) {
    const awaited = fight.awaiting.find(({ from }) => from === actor.id);
    if (!awaited) return [];
    return threatOf(awaited).against ? [{}] : bestFirst(actor).map((guard) => ({ with: guard }));
  },

  resolve(table, action) {
    const { by, action: attack } = table.answering;
    const threat = threatOf(table.answering);
    const clash = { threat, by, on: action.actor, attack };
    const terms = defenceAgainst(table, threat, action.with);
    const armor = armorValue(table, clash, action.with === 'shield');
    const roll = rollPool(table, action, { ...terms, checked: threat.dc !== undefined });

    if (threat.dc !== undefined) {
      const hit = hitByCheck(table, checkValue(table, roll), threat.dc, 'save');
      const margin = hit && threat.harm ? marginByCheck(table, threat.successes) : 0;
      return conclude(table, clash, hit, woundOf(table, threat, hit, margin, armor));
    }
    const tied = threat.successes === roll.successes && roll.successes > 0;
    if (threat.lacking === 'successes' || (threat.lacking && tied)) return followClaims(table, clash, action, armor);
    const { value, why } = contest(table, threat, roll);
    if (value && threat.kind === 'pursuit') table.reading('pursuitStopsFlight');
    const hit = table.value('hit', value, () => why);
    conclude(table, clash, hit, woundOf(table, threat, hit, threat.successes - roll.successes, armor));
  },
});

export const save = defineAction({
  summary: "In PvE, roll against the GM's DC to escape a hazard.",
  verb: 'rolls a save',
  timing: 'any-time',
  fields: {
    ...pairing.shape,
    dc: dcField.unwrap().describe('What two of the dice must reach.'),
    damageType: z.enum(DAMAGE_TYPES).default('blunt'),
    successes: field.integer(1, 20).default(1).describe("The hazard's successes, which set the wound."),
    ...rollFields,
  },
  ...contested,
  gmOnly: 'call for a save',
  offers: () => [],

  resolve(table, action) {
    requirePve(table, action.dc);
    const threat = { kind: 'save', harm: { damageType: action.damageType } } as const;
    const clash = { threat, on: action.actor, attack: table.number };
    const armor = armorValue(table, clash);
    const roll = rollPool(table, action, { stat: action.stat, skill: action.skill, checked: true });
    const hit = hitByCheck(table, checkValue(table, roll), action.dc, 'save');
    conclude(table, clash, hit, woundOf(table, threat, hit, hit ? marginByCheck(table, action.successes) : 0, armor));
  },
});

function bestFirst({ sheet }: Fighter): Guard[] {
  const dice = (guard: Guard) => skillOf(sheet, skillFor(guard)) + (guard === 'shield' ? 0.5 : 0);
  return GUARDS.toSorted((a, b) => dice(b) - dice(a));
}

function skillFor(guard: Guard): string {
  return guard === 'shield' ? 'athletics' : guard;
}

function defenceAgainst(table: Table<Sonder>, { kind, against }: RolledThreat, guard: Guard | undefined): Pairing {
  if (guard === undefined) return against ?? { stat: 'body', skill: 'dexterity' };
  const { actor } = table;
  const skill = skillFor(guard);
  if (against) {
    const fits = against.stat === 'body' && sameName(against.skill, skill);
    table.require(
      'pool',
      fits,
      () => `This ${kind} is met with ${against.stat} + ${inQuotes(against.skill)}, not ${guard}.`,
    );
  }
  const outruns = kind === 'ranged' && guard === 'athletics';
  table.require('pool', !outruns, () => 'A ranged attack is met with dexterity or a shield, not athletics alone.');
  if (guard === 'shield') {
    const owned = actor.sheet.shield !== undefined;
    const lacking = () => (owned ? `${actor.name}'s shield is not in hand.` : `${actor.name} has no shield.`);
    const inHand = heldBy(actor).includes('shield');
    table.require(owned ? 'actions' : 'pool', inHand, lacking);
    if (owned && !inHand) takeInHandAsPlayed(table, actor, 'shield');
  }
  return { stat: 'body', skill };
}

function contest(table: Table<Sonder>, attack: RolledThreat, defence: Roll): Reckoned<boolean> {
  const decide = (value: boolean, tieBreak = '') => ({
    value,
    why: `${attack.successes} against ${defence.successes}${tieBreak}: ${value ? 'a hit' : 'a miss'}`,
  });
  if (attack.successes !== defence.successes) return decide(attack.successes > defence.successes);
  if (attack.successes === 0) return decide(table.reading('tieAtNothing') === 'attacker');
  const level = attack.best === defence.best ? ', so the attacker wins' : '';
  return decide(attack.best >= defence.best, `, best die ${attack.best} against ${defence.best}${level}`);
}

/** Against an attack whose dice the record lacks there is nothing to judge, so what the table said stands. */
function followClaims(table: Table<Sonder>, clash: Clash, { claims = {} }: Declared<typeof fields>, armor: number) {
  const why = 'as played, since the attack has no dice';
  const claimedWound = contested.values.wound.schema.safeParse(claims.wound).data;
  const hit = table.value('hit', Boolean(claims.hit ?? (claimedWound ?? 'none') !== 'none'), () => why);
  conclude(table, clash, hit, { value: claimedWound ?? woundOf(table, clash.threat, hit, 0, armor).value, why: '' });
}
