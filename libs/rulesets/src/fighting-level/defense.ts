import { combatantIn, z, type Declared, type Fight, type Table, type Timing } from '#engine';
import { gameHas } from '../versions';
import { blowOf, deliver, land } from './blow';
import { checkOf } from './check';
import { chionsField, spendChions } from './chions';
import { defineAction, type Blow, MANEUVERS, type Fighter, type FightingLevel, type Form, type Maneuver } from './game';
import { addToMoment, beginMoment, momentOf } from './moment';
import { isBetweenPeriods, refillSlots, slotsLeft, spendSlot } from './period';

const ANSWERS: Record<Form, readonly Maneuver[]> = {
  physical: ['dodge', 'block', 'transevasion'],
  emission: ['dodge', 'block', 'transevasion', 'reversal'],
  special: ['save'],
};

const fields = { maneuver: z.enum(MANEUVERS), chions: chionsField };

export const defend = defineAction({
  summary: 'Meet a hit with a maneuver. It takes a slot, unless it is a save.',
  verb: ({ maneuver }) => `tries a ${maneuver}`,
  timing: answerTiming,
  afterTheEnd: ({ actor }, fight) => (wasFelledAtOnce(fight, actor) ? 'resumes' : undefined),
  fields,
  rolls: { check: 100 },
  values: { defended: { rule: 'defense', schema: z.boolean() } },
  modifies: ['defended'],
  offers: (fight, actor) => (isAwaited(fight, actor.id) ? bestFirst(actor).map((maneuver) => ({ maneuver })) : []),

  pay(table, { actor, maneuver }) {
    if (landedOn(table.fight, actor) || (maneuver === 'save' && table.options.saveIsFree)) return;
    if (slotsLeft(table.actor) === 0) addToMoment(table, { unpaid: true });
    spendSlot(table, table.actor);
  },

  resolve(table, action) {
    const { actor } = table;
    const { maneuver } = action;
    const landed = landedOn(table.fight, actor.id);
    const { by, blow } = landed ?? { by: table.answering.by, blow: blowOf(table.answering) };
    const wasFelled = wasFelledAtOnce(table.fight, actor.id);
    const hadSlot = !landed && !momentOf(table.fight).unpaid;
    table.require('core.action-spent', hadSlot, () => `${actor.name} had no slot left for a ${maneuver}.`);
    if (hadSlot) requireManeuver(table, maneuver, blow);
    spendChions(table, action.chions, { name: maneuver });
    table.note(actor, 'moved', null);
    beginMoment(table);
    addToMoment(table, { defended: actor.id });

    const { defended, seepage } = rollCheck(table, action, blow);
    if (!defended) return landed ? undefined : land(table, blow, by, actor);
    // As played, a defence that came without a slot still turned the hit aside.
    if (landed) takeBack(table, blow, landed.hpLost);
    table.hurt(actor, seepage, { by, cause: 'through the block' });
    if (wasFelled) standUp(table);
    if (maneuver === 'reversal') reverse(table, blow, by);
  },
});

export const take = defineAction({
  summary: 'Accept a hit, and keep the slot.',
  verb: 'takes the hit',
  afterTheEnd: 'idle',
  timing: (action, fight) => (wasFelledAtOnce(fight, action.actor) ? 'response' : answerTiming(action, fight)),
  offers: (fight, actor) => (isAwaited(fight, actor.id) ? [{}] : []),
  resolve(table, { actor }) {
    if (!landedOn(table.fight, actor)) land(table, blowOf(table.answering), table.answering.by, actor);
    beginMoment(table);
  },
});

/** Nothing awaits an answer to a hit that landed at once, but these rules have more to say of one than that. */
function answerTiming({ actor }: { readonly actor: string }, fight: Fight<FightingLevel>): Timing {
  return landedOn(fight, actor) ? 'interrupt' : 'response';
}

function landedOn(fight: Fight<FightingLevel>, id: string) {
  const { landed } = momentOf(fight);
  return landed?.on === id ? landed : undefined;
}

function wasFelledAtOnce(fight: Fight<FightingLevel>, id: string): boolean {
  const { status, hp } = combatantIn(fight, id);
  return status === 'down' && hp === 0 && !!landedOn(fight, id) && gameHas(fight, 'fighting-level.felled-at-once');
}

function isAwaited({ awaiting }: Fight<FightingLevel>, id: string): boolean {
  return awaiting.some(({ from }) => from === id);
}

function bestFirst({ sheet: { defenses } }: Fighter): Maneuver[] {
  const known = MANEUVERS.filter((maneuver) => defenses[maneuver] !== undefined);
  return known.sort((a, b) => (defenses[b] ?? 0) - (defenses[a] ?? 0));
}

function requireManeuver(table: Table<FightingLevel>, maneuver: Maneuver, { attack, form, reversed }: Blow): void {
  const { name, sheet } = table.actor;
  if (maneuver === 'reversal' && reversed && !table.reading('reverseAgain')) {
    return table.require('reversal', false, () => `${attack} has been reversed once, and cannot be again.`);
  }
  const answers = form === undefined ? MANEUVERS : ANSWERS[form];
  const fits = answers.includes(maneuver);
  table.require('defense', fits, () => `${attack} is ${form}: it is met with ${answers.join(', ')}, not ${maneuver}.`);
  table.require('defense', sheet.defenses[maneuver] !== undefined, () => `${name} has no ${maneuver} on the sheet.`);
}

/** `seepage` is the damage that gets through although the defence holds. */
function rollCheck(table: Table<FightingLevel>, { maneuver, claims }: Declared<typeof fields>, { damage }: Blow) {
  const percentage = table.actor.sheet.defenses[maneuver];
  const { alwaysMissesFrom } = table.options;
  const { needed, tell } = checkOf(table, 'defended', percentage ?? 0);
  const face = table.roll('check', { alike: (each) => each <= needed && (each < alwaysMissesFrom || 'high') });
  if (percentage === undefined) {
    return { defended: table.value('defended', claims?.defended === true, () => 'as played'), seepage: 0 };
  }

  const tooHigh = face <= needed && face >= alwaysMissesFrom && table.reading('defensesFailHigh');
  const holds = face <= needed && !tooHigh;
  const halved = maneuver === 'block' && holds && table.reading('blockStops') === 'half';
  const outcome = holds ? 'it holds' : tooHigh ? `it fails, as ${alwaysMissesFrom} to 100 always does` : 'it fails';
  if (maneuver === 'save') table.reading('saveIsFree');
  const defended = table.value('defended', holds, () => `${tell(face)}: ${outcome}`);
  return { defended, seepage: halved ? Math.floor(damage / 2) : 0 };
}

function takeBack(table: Table<FightingLevel>, { status }: Blow, hpLost: number): void {
  table.heal(table.actor, hpLost, 'defended, as played');
  if (status !== undefined) table.endStatus(table.actor, status);
}

function standUp(table: Table<FightingLevel>): void {
  const { actor, fight } = table;
  if (actor.hp === 0 || fight.result) return;
  table.record({ type: 'CombatantRose', combatant: actor.id });
  // Their fall may have ended the period, and the next one gave slots only to those who stood.
  if (isBetweenPeriods(fight)) refillSlots(table, actor);
}

function reverse(table: Table<FightingLevel>, blow: Blow, attacker: string): void {
  const damage = Math.floor(blow.damage / 2);
  table.announce(`${blow.attack} goes back at ${table.who(attacker).name} for ${damage} (half of ${blow.damage})`);
  deliver(table, { ...blow, damage, reversed: true }, attacker);
}
