import { entryOf, type FightFile } from '#engine';
import { Refusal } from '#refusal';
import type { Place } from '../scene/scene';
import type { Beat } from '../script/beats';
import { type Context, contextOf } from '../script/context';
import { beatsOf } from '../script/find-beats';
import type { Lexicon } from '../script/lexicon';
import type { Line } from '../script/script';
import { namesIn } from '../script/sentences';
import type { Stage } from './candidate';
import { grantsIn } from './grants';
import { withHabits } from './habits';
import { Rehearsal } from './rehearsal';
import { inOrderOfPlay, type Lineup, lineupsOf } from './lineups';
import { type Readings, search, type Settled } from './search';

const MOST_BEATS = 40_000;

export const ROSTER_QUESTION = 'opening';

/** The readings of a log, given who opened the fight. */
export interface Search extends Readings {
  readonly stage: Stage;
  readonly beats: readonly Beat[];
  readonly lineup: Lineup;
  readonly cost: number;
}

/** Searches once for each way in which the fight may have opened. The draft's comes first. */
export function readScript(
  file: FightFile,
  script: readonly Line[],
  lexicon: Lexicon,
  unreadRolls: readonly Place[],
  settled: Settled,
): Search[] {
  const common = beatsOf(script, lexicon);
  if (common.length > MOST_BEATS)
    throw new Refusal('invalid', 'The stretch is too long for one fight. Choose fewer lines.');
  const contexts = new Map<string, Context>();
  const nameOf = (fighter: string | undefined) =>
    file.setup.combatants.find(({ id }) => id === fighter)?.name ?? 'Nobody';
  const shared: Omit<Stage, 'rehearsal'> = {
    script,
    lexicon,
    unreadRolls,
    nameOf,
    grants: grantsIn(script, lexicon),
    rollers: new Set(script.filter(({ kind }) => kind === 'throw').map(({ fighter }) => fighter)),
    voices: new Set(script.map(({ fighter }) => fighter)),
    namesTell: namesTell(script),
    contextOf(roll, actor) {
      const context = contexts.get(`${roll.at} ${actor}`) ?? contextOf(script, roll, actor);
      contexts.set(`${roll.at} ${actor}`, context);
      return context;
    },
  };

  const searchWith = (lineup: Lineup): Search => {
    const stage = { ...shared, rehearsal: new Rehearsal(file, lineup.openers) };
    const opening = lineup.openers.map(({ name }) => name).join(', ');
    const joining = lineup.joins.map(({ fighter }) => `; ${nameOf(fighter)} joins later`).join('');
    const start = {
      value: lineup.openers.map(({ id }) => id).join(),
      label: () => `${opening}${joining}`,
      cost: lineup.cost,
      last: undefined,
    };
    const plain = [...common, ...lineup.joins].sort((a, b) => a.order - b.order);
    const first = search(stage, plain, settled, start);
    const beats = withHabits(plain, first.best) ?? plain;
    const readings = beats === plain ? first : search(stage, beats, settled, start);
    return { ...readings, stage, beats, lineup, cost: readings.best.at(-1)?.cost ?? 0 };
  };

  const searches = lineupsOf(file, script, settled).map(searchWith);
  for (const { lineup, best } of [...searches]) {
    const reordered = inOrderOfPlay(file, lineup, best.at(-1)?.choice.last);
    if (reordered) searches.push(searchWith(reordered));
  }
  const isChosen = ({ best }: Search) => Number(best[0]?.choice.value === entryOf(settled.answers, ROSTER_QUESTION));
  return searches.sort((a, b) => isChosen(b) - isChosen(a) || a.cost - b.cost);
}

function namesTell(script: readonly Line[]): boolean {
  const leading = script.flatMap(
    (line) => (line.kind === 'said' && line.isRollsOwnRow && line.speaker === null && namesIn(line)[0]) || [],
  );
  return leading.length < 2 || new Set(leading).size > 1;
}
