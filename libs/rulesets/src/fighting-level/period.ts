import {
  countOf,
  field,
  hasStatus,
  isActive,
  MAIN,
  statusOf,
  sum,
  type Fight,
  type Stage,
  type Table,
  type TurnRules,
} from '#engine';
import { gameHas } from '../versions';
import { defineAction, type Fighter, type FightingLevel } from './game';
import { beginMoment } from './moment';

export const SLOTS = 'slots';

/** A turn has room for any number of full actions, but for only one of these. */
export const ATTACK = 'attack';

/** The status of an innate ability that has been activated, and so paid for, but not yet used. */
export const READIED = 'readied';

const FINISHING = 'finishing';

export function slotsLeft(fighter: Fighter): number {
  return countOf(fighter.resources, SLOTS);
}

export function hasReadied(fighter: Fighter, attack: string): boolean {
  return statusOf(fighter, READIED)?.details?.attack === attack;
}

/** Reflex moves add up, so that a long move cannot be had free in small steps. */
export function reflexDistance({ notes }: Fighter): number {
  return typeof notes.moved === 'number' ? notes.moved : 0;
}

export function spendSlot(stage: Stage<FightingLevel>, fighter: Fighter): void {
  if (slotsLeft(fighter) > 0) stage.spend(fighter, SLOTS, 1);
  stage.note(fighter, 'moved', null);
}

export function refillSlots(stage: Stage<FightingLevel>, fighter: Fighter): void {
  stage.gain(fighter, SLOTS, fighter.sheet.actions);
}

function hasMoreToDo(fighter: Fighter): boolean {
  return isActive(fighter) && !fighter.passed && (slotsLeft(fighter) > 0 || hasStatus(fighter, READIED));
}

export function isBetweenPeriods({ round, order }: Fight<FightingLevel>): boolean {
  return round > 1 && order.length === 0;
}

/** The last slot ends the period at once. Whoever had the turn may still finish it, until they roll initiative. */
export function isFinishingTheTurn(fighter: Fighter, fight: Fight<FightingLevel>): boolean {
  return fighter.notes[FINISHING] === true && isBetweenPeriods(fight);
}

function finishTheTurn(stage: Stage<FightingLevel>, fighter: Fighter): void {
  if (!gameHas(stage.fight, 'fighting-level.last-move')) return;
  for (const note of [FINISHING, 'moved']) stage.note(fighter, note, null);
}

export const turns: TurnRules<FightingLevel> = {
  initiative: 'each-round',
  slots: ({ spent }) => ({ [MAIN]: countOf(spent, MAIN) + 1, [ATTACK]: 1 }),
  canAct: (fighter) => slotsLeft(fighter) > 0,
  roundIsOver: ({ combatants }) => !combatants.some(hasMoreToDo),
  isAPass: ({ spent }) => countOf(spent, ATTACK) === 0,
  onTurnEnd(stage, fighter) {
    const endsThePeriod = !fighter.passed && !stage.fight.combatants.some(hasMoreToDo);
    if (endsThePeriod && gameHas(stage.fight, 'fighting-level.last-move')) stage.note(fighter, FINISHING, true);
    else stage.note(fighter, 'moved', null);
  },
  onStrayTurn: (stage, fighter) => stage.note(fighter, 'moved', null),
  onTurnStart(stage, fighter) {
    if (fighter.notes[FINISHING]) finishTheTurn(stage, fighter);
    return undefined;
  },
  onRoundStart(stage) {
    for (const fighter of stage.fight.combatants.filter(isActive)) refillSlots(stage, fighter);
  },
};

export const endTurn = defineAction({
  summary: 'End your turn. Without an attack it is a pass, and the period is over once all have passed.',
  verb: 'ends the turn',
  // The last slot ends the period at once, and whoever spent it may still say that they are done.
  timing: (_action, fight) => (isBetweenPeriods(fight) ? 'any-time' : 'turn'),
  afterTheEnd: 'idle',
  offers: (fight) => (isBetweenPeriods(fight) ? [] : [{}]),
  pay(table) {
    if (isBetweenPeriods(table.fight)) return finishTheTurn(table, table.actor);
    // It would end with the turn anyway, but by then the period would have been judged to go on for its sake.
    table.endStatus(table.actor, READIED);
    const { id, acted, spent } = table.actor;
    // The engine counts a pass only when nothing was done, and here it is enough that there was no attack.
    if (table.fight.turn === id && acted && countOf(spent, ATTACK) === 0) {
      table.record({ type: 'TurnPassed', combatant: id });
    }
    table.endTurn();
  },
  resolve: () => undefined,
});

export const initiative = defineAction({
  summary: 'Roll for your place in this period.',
  verb: 'rolls initiative',
  timing: 'initiative',
  rolls: { initiative: 100 },
  values: { total: { rule: 'initiative', schema: field.integer() } },
  modifies: ['total'],
  resolve(table) {
    beginMoment(table);
    finishTheTurn(table, table.actor);
    const level = `fighting level (${table.actor.sheet.fightingLevel} / ${table.options.levelsPerInitiative})`;
    const total = sum(baseInitiative(table), level).plusEach(table.modifiers('total'));
    const base = total.total;
    total.plus(table.roll('initiative', { impliedBy: { value: 'total', less: base } }), 'rolled');
    const why = () => `initiative ${total.total}: ${total.toString()}`;
    table.setInitiative(table.value('total', total.total, why, { possible: [base + 1, base + 100] }));
  },
});

const ROUNDINGS = { down: Math.floor, nearest: Math.round, up: Math.ceil };

function baseInitiative(table: Table<FightingLevel>): number {
  const exact = table.actor.sheet.fightingLevel / table.options.levelsPerInitiative;
  return Number.isInteger(exact) ? exact : ROUNDINGS[table.reading('initiativeRounding')](exact);
}
