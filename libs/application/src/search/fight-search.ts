import { hasRole, type Member } from '#access';
import { InputError } from '#engine';
import {
  castOf,
  characters,
  type FightRecord,
  fights,
  firstKeyAt,
  isDecided,
  isStruckOut,
  isUnvouched,
  phrasesIn,
  type ReadModels,
  tags,
  tagsOf,
} from '#projections';
import { Refusal } from '#refusal';
import { outcomeFor, type SideResult } from '#standings';
import { registered } from '../characters/names';
import type { Games } from '../games/games';
import type { FightSummaries } from './fight-summaries';
import type { EncounterList, HeadToHead, SearchRequest } from './search.types';

const MOST_PHRASES = 10;
const MOST_MEETINGS_SHOWN = 25;

export class FightSearch {
  constructor(
    private readonly readModels: ReadModels,
    private readonly summaries: FightSummaries,
    private readonly games: Games,
  ) {}

  async search(caller: Member | undefined, query: SearchRequest): Promise<EncounterList> {
    const { q = '', from, to, after = Infinity, limit } = query;
    const phrases = phrasesIn(q);
    if (q !== '' && (phrases.length === 0 || phrases.length > MOST_PHRASES)) {
      throw InputError.at(['q'], `Give between 1 and ${MOST_PHRASES} words or phrases, in letters or digits.`);
    }
    const search = {
      readableAs: readableAs(caller),
      tags: tagsFor({ ...query, ruleset: query.ruleset && (await this.games.named(query.ruleset)).id }, caller),
      words: q,
      standIns: await this.charactersCalled(phrases),
      highestKey: Math.min(after, to === undefined ? Number.MAX_SAFE_INTEGER : firstKeyAt(to)) - 1,
      lowestKey: firstKeyAt(from ?? 0),
      limit,
    };
    const found = await this.readModels.query(fights, (queries) => queries.search(search));
    return {
      encounters: await this.summaries.of(found.fights, caller),
      next: found.resumeBelow === null ? null : String(found.resumeBelow),
    };
  }

  async headToHead(caller: Member, id: string, opponentId: string): Promise<HeadToHead> {
    const [{ name }, opponent] = [await registered(this.readModels, id), await registered(this.readModels, opponentId)];
    const shared = await this.readModels.query(fights, (queries) => queries.withBoth(id, opponentId));
    const meetings = shared.flatMap((fight) => {
      const outcome = outcomeBetween(fight, id, opponentId);
      return outcome ? [{ fight, outcome }] : [];
    });
    const count = (wanted: SideResult) => meetings.filter(({ outcome }) => outcome === wanted).length;
    const mine = readableAs(caller);
    const readable = meetings
      .map(({ fight }) => fight)
      .filter((fight) => mine === null || tagsOf(fight).some((tag) => mine.includes(tag)));
    return {
      character: { id, name },
      opponent: { id: opponentId, name: opponent.name },
      wins: count('win'),
      losses: count('loss'),
      draws: count('draw'),
      encounters: await this.summaries.of(readable.slice(0, MOST_MEETINGS_SHOWN), caller),
    };
  }

  /** A fight keeps the names that it was played under, and is found by its characters' present names too. */
  private async charactersCalled(phrases: readonly string[]): Promise<Map<string, string[]>> {
    if (phrases.length === 0) return new Map();
    return this.readModels.query(
      characters,
      ({ calledBy }) => new Map(phrases.map((phrase) => [phrase, calledBy(phrase).map(tags.character)])),
    );
  }
}

/** The same people as `Viewer.reads`, less those who hold a share link: a link opens one fight and lists none. */
function readableAs(caller: Member | undefined): string[] | null {
  if (hasRole(caller, 'staff')) return null;
  if (!caller) return [tags.public];
  return [tags.public, tags.player(caller.id), ...(hasRole(caller, 'recorder') ? [tags.opener(caller.id)] : [])];
}

/** The rarest kinds of tag come first, since a search leaps furthest by those. */
function tagsFor(query: SearchRequest, caller: Member | undefined): string[] {
  const { character, opponent, player, ruleset, kind, result, dispute, complaint, findings } = query;
  const me = () => {
    if (caller) return caller.id;
    throw new Refusal('unauthenticated', 'Send your key to search your own fights and disputes.');
  };
  return [
    character && tags.character(character),
    opponent && tags.character(opponent),
    query.tag && tags.given(query.tag),
    player && tags.player(player === 'me' ? me() : player),
    // Disputes are for staff and those in the fight.
    (dispute ?? complaint) && !hasRole(caller, 'staff') && tags.player(me()),
    complaint && tags.complaint(complaint),
    dispute && tags.dispute(dispute),
    findings !== undefined && tags.findings(findings),
    result && tags.result(result),
    kind && tags.kind(kind),
    ruleset && tags.ruleset(ruleset),
  ].filter((tag) => typeof tag === 'string');
}

/** Nothing when they were allies, or when a third side won. */
function outcomeBetween(fight: FightRecord, character: string, opponent: string): SideResult | undefined {
  if (!isDecided(fight) || isStruckOut(fight) || isUnvouched(fight) || fight.kind === 'sparring') return undefined;
  const [mine, theirs] = [character, opponent].map(
    (id) => castOf(fight).find((member) => member.character === id)?.side,
  );
  const winner = fight.result?.winner ?? null;
  if (mine === undefined || mine === theirs || ![mine, theirs, null].includes(winner)) return undefined;
  return outcomeFor(mine, winner);
}
