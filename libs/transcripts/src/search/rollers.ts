import { findCombatant, isActive, type Combatant, type Fight } from '#engine';
import { fighterOf } from '../english/grammar';
import { isSameVoice, type Said, type Throw } from '../script/script';
import { namesIn, subjectOf } from '../script/sentences';
import type { Stage } from './candidate';
import { ROLL } from './costs';
import type { Costed } from './fields';
import type { Played } from './rehearsal';

const REACH = 30;

/** Whose roll it may be, the likeliest first. */
export function rollersOf(stage: Stage, fight: Fight, recent: readonly Played[], roll: Throw): Costed<Combatant>[] {
  const own = findCombatant(fight, roll.fighter);
  if (roll.fighter !== undefined) return own ? [{ fields: own, cost: 0 }] : [];
  const costOf = roll.voice === 'stranger' ? asStranger(stage, recent, roll) : asGm(stage, recent, roll);
  return fight.combatants
    .map((each) => ({ fields: each, cost: costOf(each.id) + (isActive(each) ? 0 : ROLL.forWhoever) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
}

/** Someone unknown can only be playing a fighter who does not roll, and keeps to that one. */
function asStranger({ rollers }: Stage, recent: readonly Played[], roll: Throw): (fighter: string) => number {
  const rolled = recent.flatMap(({ throws: [first] = [], declaration: { actor } }) =>
    first ? { by: first.speaker, actor } : [],
  );
  return (fighter) => {
    const changes = rolled.some(({ by, actor }) => (by === roll.speaker) !== (actor === fighter));
    return rollers.has(fighter) ? Infinity : changes ? 2 * ROLL.forWhoever : 0;
  };
}

/** A GM rolls for whoever is named, has just posted, or is told of as acting; and otherwise for those with no player. */
function asGm(
  { script, rollers, voices, namesTell }: Stage,
  recent: readonly Played[],
  roll: Throw,
): (fighter: string) => number {
  const labelled = namesTell && roll.label ? namesIn(roll.label)[0] : undefined;
  if (labelled !== undefined) return (fighter) => (fighter === labelled ? 0 : ROLL.againstItsLabel);

  const since = recent.find(({ throws }) => throws?.length)?.at ?? 0;
  const said = script.slice(Math.max(since, roll.at - REACH), roll.at).filter((line) => line.kind === 'said');
  const posters = said.flatMap(({ fighter, register }) => (register === 'prose' && fighter) || []);
  const narrated = said.flatMap((line) => (namesTell && isSameVoice(line, roll) && actorIn(line)) || []).at(-1);
  return (fighter) => {
    if (posters.includes(fighter)) return rollers.has(fighter) ? ROLL.forWhoever / 2 : 0;
    if (fighter === narrated && (!voices.has(fighter) || posters.length === 0))
      return posters.length > 0 || rollers.has(fighter) ? ROLL.forWhoever / 2 : 0;
    if (voices.has(fighter)) return ROLL.forWhoever * (rollers.has(fighter) ? 2 : 1);
    return posters.length > 0 || (narrated !== undefined && !voices.has(narrated)) ? ROLL.forWhoever : 0;
  };
}

function actorIn(line: Said): string | undefined {
  const blow = line.cues.findLast(({ entry, subject }) => entry.kind === 'action' && fighterOf(subject));
  return fighterOf(blow?.subject) ?? subjectOf(line);
}
