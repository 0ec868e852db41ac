import { spanOf } from '#community';
import type { ResultRecorded } from '#encounters';
import { inSlices } from '#event-store';
import {
  castOf,
  type FightRecord,
  type Leaderboards,
  type RatedBoard,
  type ReadModels,
  verdictOn,
  withResult,
  openDisputeOf,
} from '#projections';
import { comparePlaces, type Ladder, type Result } from '#standings';
import { withNames } from '../characters/names';
import { fightRecordOf } from './ratings';
import type { RatingPreview } from './standings.types';

const MOST_BYSTANDERS_SHOWN = 10;

/** A fight that is held out for staff would count again whichever way they decided, so that is no effect of a ruling. */
const released = (fight: FightRecord): FightRecord => ({ ...fight, disputes: [], unreviewed: undefined });

function supposingOf(fight: FightRecord): string | undefined {
  const isDisputed = openDisputeOf(fight) !== undefined;
  if (!isDisputed && !fight.unreviewed?.held) return undefined;
  const once = isDisputed ? 'the dispute is closed' : 'staff have looked at it';
  return `The board leaves this fight out meanwhile. These figures are as they would be once ${once}, without the ruling and with it.`;
}

/** Rates two copies of the board: one with the fight as it stands, and one with it as the ruling would leave it. */
export class BoardPreview {
  constructor(
    private readonly readModels: ReadModels,
    private readonly leaderboards: Leaderboards,
  ) {}

  async of(encounter: string, ruled: ResultRecorded | undefined): Promise<RatingPreview> {
    const fight = await fightRecordOf(this.readModels, encounter);
    const { code, reason, result } = verdictOn(released(withResult(fight, ruled)));
    const unruled = verdictOn(released(fight)).result;
    const counted = code === 'counted';
    const from = Math.min(result?.endedAt ?? Infinity, unruled?.endedAt ?? Infinity);
    if (from === Infinity) return { counted, reason, changes: [], affected: 0 };

    const board = await this.leaderboards.current({ ruleset: fight.ruleset, subject: 'characters', ...spanOf(null) });
    const before = placesOn(await ratedWith(board, from, encounter, unruled));
    const after = placesOn(await ratedWith(board, from, encounter, result));
    const shift = (id: string) => Math.abs((after.get(id)?.rating ?? 0) - (before.get(id)?.rating ?? 0));
    const moved = [...new Set([...before.keys(), ...after.keys()])].filter((id) => shift(id) > 0);
    const own = castOf(fight).flatMap(({ character }) => character ?? []);
    const bystanders = moved.filter((id) => !own.includes(id)).sort((a, b) => shift(b) - shift(a));

    const changes = await withNames(this.readModels, (named) =>
      [...own, ...bystanders.slice(0, MOST_BYSTANDERS_SHOWN)].map((character) => ({
        character,
        name: named(character).name,
        before: before.get(character) ?? null,
        after: after.get(character) ?? null,
      })),
    );
    return { counted, reason, changes, affected: moved.length, supposing: supposingOf(fight) };
  }
}

async function ratedWith(
  board: RatedBoard,
  from: number,
  encounter: string,
  replacement: Result | null,
): Promise<Ladder> {
  const ladder = board.ladder.before({ endedAt: from, encounter: '' });
  let due = replacement;
  await inSlices(board.results.inPeriod({ ...board.scope, from }, board.sequence), (result) => {
    if (due && comparePlaces(due, result) <= 0) {
      ladder.add(due);
      due = null;
    }
    if (result.encounter !== encounter) ladder.add(result);
  });
  if (due) ladder.add(due);
  return ladder;
}

function placesOn(ladder: Ladder): Map<string, { rating: number; rank: number }> {
  return new Map(ladder.ranking().map(({ standing, rating, rank }) => [standing.competitor, { rating, rank }]));
}
