// Tells a fight of any game file as chat, knowing only its steps: so nothing here can lean on one game's words.
import {
  act,
  diceOf,
  FightHistory,
  movesOf,
  open,
  parseFightFile,
  readAction,
  Registry,
  targetsOf,
  type DiceRolled,
  type Ruleset,
  type Step,
} from '#engine';
import { Random } from '../../../../rulesets/src/random';

const NAMES = ['Wren', 'Tobin', 'Maud'];

/** How a table shows its dice: alone, with the bonus in the command, or as nothing but the total. */
export const HABITS = ['faces', 'bonus', 'total'] as const;
export const HARM = ['damage', 'shifts'];
type Habit = (typeof HABITS)[number];

export function playedFight(ruleset: Ruleset, seed: number, fighters = 2) {
  const random = new Random(seed);
  const combatants = NAMES.slice(0, fighters).map((name) => ({
    id: name.toLowerCase(),
    name,
    sheet: ruleset.exampleSheet,
  }));
  const fight = { ruleset: ruleset.id, combatants };
  const history = new FightHistory(open(ruleset, parseFightFile(fight, new Registry([ruleset])).setup));
  const dice = ({ sides, count }) => Array.from({ length: count }, () => random.int(1, sides));
  while (!history.fight.result && history.steps.length < 14) {
    const moves = movesOf(ruleset, history, () => true).filter(
      ({ type }) => type in ruleset.actions && type !== 'flee',
    );
    const action =
      moves.length > 0 ? random.pick(random.pick(moves).examples) : { type: 'end-turn', actor: history.fight.turn };
    const judged = act(ruleset, history, readAction(ruleset, history, action), { mode: 'enforce', dice });
    if ('step' in judged) history.addStep(judged.step, judged.fight);
  }
  return { fight, steps: history.steps };
}

/** `slip` is the number of a step whose damage is told as 11 more than it was. The log ends there. */
export function chatOf(ruleset: Ruleset, steps: readonly Step[], habit: Habit, slip?: number): string {
  const lines = steps.slice(0, slip).flatMap((step) => linesOf(ruleset, step, habit, step.number === slip));
  const clock = (index: number) => new Date(Date.UTC(2026, 0, 1, 20, 0, index * 10)).toISOString().slice(11, 19);
  return lines.map((line, index) => `[${clock(index)}] ${line}\n`).join('');
}

const nameOf = (id = '') => id[0].toUpperCase() + id.slice(1);
const spaced = (name: string) => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ');

function linesOf(ruleset: Ruleset, step: Step, habit: Habit, isSlip: boolean): string[] {
  const { action, workings, facts } = step;
  const actor = nameOf(action.actor);
  const words = ruleset.words!.actions![action.type] ?? { says: ['I pass'] };
  const chosen = Object.keys(words.fields ?? {}).flatMap((name) =>
    action[name] === true ? spaced(name) : action[name] || [],
  );
  const aim = targetsOf(action).map(nameOf).join(' and ');
  const declared = `<${actor}> (( ${[words.says![0].split('|')[0], aim && `on ${aim}`, ...chosen].filter(Boolean).join(' ')} ))`;

  const rolls = diceOf(step).flatMap((dice) => rollLines(ruleset, step, dice, habit));
  const told = workings.flatMap(({ name, value }) => {
    if (HARM.includes(name) && Number(value) > 0) return `${Number(value) + (isSlip ? 11 : 0)} ${name}`;
    if (name === 'healing') return `heals ${value} hp`;
    if (name === 'hit' || name === 'touch') return value ? name : 'miss';
    if (name === 'success') return value ? 'success' : 'fail';
    if (name === 'result') return String(value);
    return name === 'successes' ? `${value} ${name}` : [];
  });
  const hurt = facts.filter((fact) => fact.type === 'DamageTaken' && fact.by !== undefined && !isSlip);
  return [
    declared,
    ...rolls,
    ...(told.length > 0 ? [`<${actor}> (( ${told.join(', ')} ))`] : []),
    ...hurt.map((fact) => `<${nameOf(fact['combatant'])}> (( ${fact['hp']} hp left ))`),
  ];
}

function rollLines(
  ruleset: Ruleset,
  step: Step,
  { combatant, purpose, sides, faces }: DiceRolled,
  habit: Habit,
): string[] {
  const name = nameOf(combatant);
  const { total, keeps } = ruleset.words!.actions![step.action.type].dice!.find((each) => each.purpose === purpose)!;
  const pips = faces.reduce((all, face) => all + face - (sides === 3 ? 2 : 0), 0);
  const isSum = total && habit !== 'faces' && !(keeps && faces.length > 1);
  const bonus = isSum ? Number(step.workings.find((each) => each.name === total.value)?.value ?? pips) - pips : 0;
  const dice = `${faces.length}d${sides === 3 ? 'F' : sides}${bonus === 0 ? '' : bonus > 0 ? `+${bonus}` : bonus}`;
  const shown =
    sides === 3
      ? `[${faces.map((face) => '-0+'[face - 1]).join(', ')}]`
      : `(${faces.join('+')})${/[+-]\d+$/.exec(dice)?.[0] ?? ''}`;
  const answer =
    habit === 'total' && isSum
      ? `${name} rolls ${dice} and gets ${pips + bonus}`
      : `[dice] ${dice}: ${shown} = ${pips + bonus}`;
  return [`<${name}> .roll ${dice}`, `<Dice> ${answer}`];
}
