import { type Member, type Named, requireBoardReader } from '#access';
import { InputError } from '#engine';
import { fights, type ReadModels, type ResultEntry, type Results } from '#projections';
import { isoTime } from '#standings';
import { withNames } from '../characters/names';
import type { Community } from '../community/community';
import type { Games } from '../games/games';
import type { Feed, FeedEntry } from './standings.types';

export class ResultsFeed {
  constructor(
    private readonly readModels: ReadModels,
    private readonly community: Community,
    private readonly games: Games,
  ) {}

  async page(
    caller: Member | undefined,
    { after, ruleset, limit }: { after?: string; ruleset?: string; limit: number },
  ): Promise<Feed> {
    requireBoardReader(caller, await this.community.settings());
    const only = ruleset === undefined ? undefined : (await this.games.named(ruleset)).id;
    const entries = await this.readModels.query(fights, ({ results }) =>
      results.entriesAfter(after === undefined ? 0 : sequenceAt(after, results), limit + 1, only),
    );
    const page = await withNames(this.readModels, (named) =>
      entries.slice(0, limit).map((entry) => viewOf(entry, named)),
    );
    return { results: page, next: page.at(-1)?.cursor ?? after ?? null, more: entries.length > limit };
  }
}

function sequenceAt(cursor: string, results: Results): number {
  const [encounter = '', edition] = cursor.split('.');
  const sequence = results.sequenceOf(encounter, Number(edition));
  if (sequence !== undefined) return sequence;
  throw InputError.at(['after'], 'The feed has no entry with this cursor. Leave it out to start from the beginning.');
}

function viewOf(entry: ResultEntry, named: (id: string) => Named): FeedEntry {
  const { encounter, edition, type, ruleset, endedAt, code, result } = entry;
  return {
    cursor: `${encounter}.${edition}`,
    type,
    encounter,
    ruleset,
    endedAt: isoTime(endedAt),
    winner: result?.winner ?? null,
    draw: result?.winner === null,
    sides: (result?.sides ?? []).map(({ side, fighters }) => ({
      side,
      characters: fighters.map(({ character, faction }) => ({ ...named(character), faction })),
    })),
    code,
  };
}
