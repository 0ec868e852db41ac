import { isData, type Entrant, type FightFile } from '#engine';
import type { JoinBeat } from '../script/beats';
import type { Line, Said } from '../script/script';
import { namesIn, remarks } from '../script/sentences';
import { ROSTER } from './costs';
import { latest, type Played } from './rehearsal';
import type { Settled } from './search';

/** Who opens a fight, in which order, and who joins it later. */
export interface Lineup {
  readonly openers: readonly Entrant[];
  readonly joins: readonly JoinBeat[];
  readonly cost: number;
}

interface Latecomer {
  readonly join: JoinBeat;
  readonly ifLate: number;
  readonly ifNot: number;
}

/** Each doubles the work, so beyond this many the likelier reading stands. */
const MOST_UNSURE = 2;
const JUST_BEFORE = -0.5;

/** Staff list everyone who fought. The log must show who was there from the start. */
export function lineupsOf({ setup }: FightFile, script: readonly Line[], { edits }: Settled): Lineup[] {
  // Whoever staff have brought in by hand is no opener, and needs no join of the draft's.
  const byHand = Object.entries(edits).flatMap(([key, actions]) =>
    actions.flatMap(({ combatant }) =>
      isData(combatant) && key !== `join:${String(combatant.id)}` ? [combatant.id] : [],
    ),
  );
  const combatants = setup.combatants.filter(({ id }) => !byHand.includes(id));
  const latecomers = combatants.flatMap(({ id }) => latecomerOf(id, script, combatants.length) ?? []);
  const unsure = latecomers
    .toSorted((a, b) => Math.abs(a.ifLate - a.ifNot) - Math.abs(b.ifLate - b.ifNot))
    .slice(0, MOST_UNSURE);
  let lineups: Omit<Lineup, 'openers'>[] = [{ joins: [], cost: 0 }];
  for (const latecomer of latecomers) {
    const { join, ifLate, ifNot } = latecomer;
    const late = lineups.map(({ joins, cost }) => ({ joins: [...joins, join], cost: cost + ifLate }));
    const early = lineups.map(({ joins, cost }) => ({ joins, cost: cost + ifNot }));
    lineups = unsure.includes(latecomer) ? [...early, ...late] : ifLate < ifNot ? late : early;
  }
  const openersOf = (joins: readonly JoinBeat[]) =>
    combatants.filter(({ id }) => !joins.some(({ fighter }) => fighter === id));
  const possible = lineups
    .map((lineup) => ({ ...lineup, openers: openersOf(lineup.joins) }))
    .filter(({ openers }) => new Set(openers.map(({ side }) => side)).size > 1);
  return possible.length > 0 ? possible : [{ openers: combatants, joins: [], cost: 0 }];
}

function latecomerOf(fighter: string, script: readonly Line[], fighters: number): Latecomer | undefined {
  const hasVoice = script.some((line) => line.fighter === fighter);
  const concerns = (line: Line) =>
    line.fighter === fighter || (line.kind === 'said' && namesIn(line).includes(fighter));
  const isTheirs = (line: Line) =>
    hasVoice ? line.fighter === fighter && (line.kind === 'throw' || line.register === 'prose') : concerns(line);
  const firstRoll = script.find((line) => line.kind === 'throw' && line.fighter === fighter) ?? script.find(isTheirs);
  if (!firstRoll) return undefined;
  // No more than one for each fighter are ever counted.
  const openingRolls = script.filter((each) => each.kind === 'throw' && each.voice !== 'stranger').slice(0, fighters);
  const rollsBefore = (line: Line) => openingRolls.filter(({ at }) => at < line.at).length;
  // In another fighter's story, whoever "steps in" is that fighter.
  const isAnothersStory = (line: Said) =>
    line.register === 'prose' && line.voice === 'fighter' && line.fighter !== fighter;

  const announced = script
    .slice(0, firstRoll.at + 3)
    .findLast(
      (line) =>
        line.kind === 'said' &&
        remarks(line, 'joining') &&
        !isAnothersStory(line) &&
        script.slice(Math.max(0, line.at - 2), line.at + 2).some((each) => each.entry === line.entry && concerns(each)),
    );
  const lastOthersRoll = script.slice(0, announced?.at).findLast((line) => line.kind === 'throw')?.at ?? 0;
  const isAnnounced = announced !== undefined && rollsBefore(announced) >= 2;
  const line = script.slice(isAnnounced ? lastOthersRoll : 0, firstRoll.at).find(isTheirs) ?? firstRoll;
  const isLetIn =
    isAnnounced &&
    announced.kind === 'said' &&
    announced.fighter !== fighter &&
    !announced.isQuestion &&
    announced.at < line.at;
  const entrance = isLetIn ? announced : isAnnounced || rollsBefore(line) >= fighters ? line : firstRoll;
  if (!isAnnounced && rollsBefore(entrance) < fighters) return undefined;

  const wasThere = script.slice(0, entrance.at).some((each) => concerns(each) && rollsBefore(each) < 2);
  return {
    join: { kind: 'join', key: `join:${fighter}`, order: entrance.at + JUST_BEFORE, line: entrance, fighter },
    ifLate: (isAnnounced ? 0 : ROSTER.lateUnsaid) + (wasThere ? ROSTER.lateThoughNamed : 0),
    ifNot: isAnnounced ? ROSTER.openingThoughJoining : 0,
  };
}

/** Where the order is only that of the list, staff may have typed it in any: the one in which the table first played. */
export function inOrderOfPlay({ ruleset }: FightFile, lineup: Lineup, last: Played | undefined): Lineup | undefined {
  if (ruleset.turns.initiative || ruleset.turns.arrange) return undefined;
  const turns = latest(last).filter(
    ({ step }) => step.action.type !== 'end-turn' && step.facts.some(({ type }) => type === 'SlotSpent'),
  );
  const actors = turns.toReversed().map(({ step }) => step.action.actor);
  const placeOf = ({ id }: Entrant) => (actors.includes(id) ? actors.indexOf(id) : actors.length);
  const openers = lineup.openers.toSorted((a, b) => placeOf(a) - placeOf(b));
  return openers.every((each, index) => each === lineup.openers[index])
    ? undefined
    : { ...lineup, openers, cost: lineup.cost + ROSTER.reordered };
}
