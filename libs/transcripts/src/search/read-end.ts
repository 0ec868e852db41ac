import { isActive, targetsOf, type Combatant } from '#engine';
import type { EndBeat } from '../script/beats';
import type { Line } from '../script/script';
import { remarks } from '../script/sentences';
import type { Candidate, Stage } from './candidate';
import { ENDING } from './costs';
import { candidateOf } from './read-roll';
import { latest, type Declaration, type Played } from './rehearsal';
import { nextPass, takeBlow } from './turns';

const CLOSING_LINES = 12;

export const UNFINISHED = { value: 'unfinished', label: 'It is unfinished' };

/** How a fight may have ended, where its log stops with no result. */
export function readEnd(stage: Stage, open: Played | undefined, { key, line }: EndBeat): Candidate[] {
  const { rehearsal, script } = stage;
  const where = { key, at: line.at };
  let last = open;
  for (const awaited of rehearsal.fightAfter(open).awaiting) last = takeBlow(stage, last, awaited, where) ?? last;
  if (!last?.fight.result) last = open;
  const asItIs = (cost: number, after = last): Candidate => ({
    value: UNFINISHED.value,
    label: () => UNFINISHED.label,
    cost,
    last: after,
  });
  const fight = rehearsal.fightAfter(last);
  if (!last || fight.result) return [asItIs(0)];

  // A runner is gone, or a burn has done its work, once the others let their turns go by.
  let waited: Played | undefined = last;
  for (let turns = fight.combatants.length; turns > 0 && waited && !waited.fight.result; turns--)
    waited = nextPass(stage, waited, where);
  const hasFled =
    waited?.fight.result &&
    waited.fight.combatants.some(
      ({ status }, index) => status === 'fled' && fight.combatants[index]?.status !== status,
    );
  if (hasFled) return [asItIs(0, waited)];

  const standing = fight.combatants.filter(isActive);
  const sides = [...new Set(standing.map(({ side }) => side))];
  const isAlone = ({ id, side }: Combatant) => standing.every((other) => other.id === id || other.side !== side);
  const endings: Declaration[] = [
    ...(sides.length === 2 ? standing.filter(isAlone) : []).map(({ id }) => ({ type: 'yield', actor: id })),
    ...(standing.length === 2 ? [] : sides).map((winner) => ({ type: 'end', winner })),
  ];
  const isClosed = script.slice(-CLOSING_LINES).some((each) => each.kind === 'said' && remarks(each, 'closing'));
  const beaten = standing.find((each) => seemsBeaten(stage, last, each, isClosed))?.id;
  return [
    asItIs(isClosed ? ENDING.unfinishedThoughClosed : ENDING.unfinished),
    ...[...endings, { type: 'end', draw: true }].flatMap((declaration) => {
      const ended = rehearsal.play(last, { ...where, declaration });
      const cost = beaten !== undefined && declaration.actor === beaten ? ENDING.beaten : ENDING.unsaid;
      return ended ? candidateOf(stage, { last: ended, cost: 0, passed: [] }, cost) : [];
    }),
  ];
}

/** The worse hurt, who answers the last blow with words and no roll, has most likely given up in words of their own. */
function seemsBeaten(
  { script, voices }: Stage,
  last: Played,
  { id, hp, maxHp }: Combatant,
  isClosed: boolean,
): boolean {
  const blow = latest(last, CLOSING_LINES).find(({ throws, step }) => throws && targetsOf(step.action).length > 0);
  if (!blow || !targetsOf(blow.step.action).includes(id)) return false;
  const isTheirs = (line: Line) => (voices.has(id) ? line.fighter === id : line.voice === 'gm');
  const speaks = script
    .slice(blow.at)
    .some((line) => line.kind === 'said' && line.register === 'speech' && isTheirs(line));
  if (!speaks || hp === null || maxHp === null) return speaks && isClosed;
  const isWorseOff = last.fight.combatants.every(
    (other) => other.id === id || (other.hp ?? 0) / (other.maxHp ?? 1) > hp / maxHp,
  );
  return isWorseOff && (isClosed || hp <= maxHp / 3);
}
