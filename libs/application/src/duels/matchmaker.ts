import type { Member } from '#access';
import type { Character } from '#characters';
import {
  barToRunning,
  type DuelKind,
  type Duellist,
  duellistsOf,
  type DuelTerms,
  fightFileOf,
  type GmList,
  MAX_OPPONENTS,
} from '#duels';
import { InputError } from '#engine';
import { Refusal } from '#refusal';
import type { Careers } from '../characters/careers';
import type { Members } from '../community/members';
import type { FightFiles, Occasion, PinnedFile } from '../encounters/fight-files';
import type { Games } from '../games/games';
import { inUtc } from '../inbox/telling';
import type { Blocks } from './blocks';

export interface ChallengeRequest {
  /** The id of one of the caller's characters. */
  readonly character: string;
  /** Characters' ids. */
  readonly opponents: readonly string[];
  readonly kind?: DuelKind | undefined;
  /** The id of the member who is asked to run it. Without one, a game that needs a GM asks them all. */
  readonly gm?: string | undefined;
}

const invalid = (field: string, message: string) => new Refusal('invalid', message, { field });
const unfit = (message: string) => new Refusal('conflict', message, { rule: 'duel.unfit' });

/** Says who may duel whom, from the characters', members' and blocks' own streams. */
export class Matchmaker {
  constructor(
    private readonly careers: Careers,
    private readonly members: Members,
    private readonly blocks: Blocks,
    private readonly files: FightFiles,
    private readonly games: Games,
  ) {}

  async gms(): Promise<GmList> {
    return { gms: (await this.members.gms()).map(({ id, name }) => ({ id, name })) };
  }

  async termsOf(caller: Member, { character, opponents: ids, kind = 'pvp', gm }: ChallengeRequest): Promise<DuelTerms> {
    if (ids.length === 0 || ids.length > MAX_OPPONENTS) {
      throw invalid('opponents', `Choose from 1 to ${MAX_OPPONENTS} opponents.`);
    }
    if (new Set(ids).size < ids.length) throw invalid('opponents', 'Name each opponent once.');
    const own = await this.character(character, 'character');
    if (own.owner !== caller.id) {
      throw new Refusal('forbidden', `${own.name} is not your character.`, { field: 'character' });
    }
    const opponents: Duellist[] = [];
    for (const id of ids) opponents.push(await this.opponent(caller, id));
    const ruleset = await this.games.named(own.ruleset);
    await this.games.requireInPlay(ruleset);
    const needsGm = gm !== undefined || ruleset.needsGm !== undefined;
    const terms = { ruleset: own.ruleset, kind, challenger: { character, player: caller.id }, opponents, needsGm, gm };
    const bar = await this.barToGm(terms);
    if (bar) throw invalid('gm', bar);
    return terms;
  }

  /** The duel's fight, with the approved sheets as they stand. It is refused if anyone cannot take part today. */
  async fightOf(terms: DuelTerms, occasion: Occasion): Promise<PinnedFile> {
    for (const duellist of duellistsOf(terms)) await this.requireFit(duellist, terms, Date.parse(occasion.now));
    const bar = await this.barToGm(terms);
    if (bar) throw unfit(bar);
    try {
      return await this.files.read(fightFileOf(terms, await this.namesIn(terms)), occasion);
    } catch (error) {
      // Nobody typed this file, so a place in it would mean nothing to them.
      throw error instanceof InputError ? unfit(error.problems.map(({ message }) => message).join(' ')) : error;
    }
  }

  /** Gives a function from the id of each of a duel's characters to their present name. */
  async namesIn(terms: DuelTerms): Promise<(character: string) => string> {
    const names = new Map<string, string | undefined>();
    for (const { character: id } of duellistsOf(terms)) names.set(id, (await this.careers.read(id)).character?.name);
    return (id) => names.get(id) ?? id;
  }

  private async character(id: string, field: string): Promise<Character> {
    const { character } = await this.careers.read(id);
    if (!character) throw invalid(field, 'There is no character with this id.');
    return character;
  }

  private async opponent(caller: Member, character: string): Promise<Duellist> {
    const { name, owner: player } = await this.character(character, 'opponents');
    if (player === null) throw invalid('opponents', `${name} has no player who could accept.`);
    if (player === caller.id) throw invalid('opponents', `${name} is your own character.`);
    const blocked = (message: string) => new Refusal('forbidden', message, { rule: 'duel.blocked' });
    if (await this.blocks.has(caller.id, player))
      throw blocked(`You have blocked ${name}'s player. Unblock them first.`);
    if (await this.blocks.has(player, caller.id)) throw blocked(`${name}'s player does not take your challenges.`);
    return { character, player };
  }

  private async requireFit({ character, player }: Duellist, { kind }: DuelTerms, now: number): Promise<void> {
    const career = await this.careers.of(character);
    const { name, owner } = career.character;
    if (owner !== player) throw unfit(`${name} has changed hands since the challenge.`);
    if (!(await this.members.find(player))) throw unfit(`${name}'s player has left the community.`);
    const down = kind === 'sparring' || career.barredAt(now) ? null : career.downAt(now);
    if (!down) return;
    const until = down.until ? inUtc(down.until) : 'they have healed: ask a GM or staff to record a healing';
    throw unfit(`${name} is still down from an earlier fight. They can spar, but cannot duel until ${until}.`);
  }

  private async barToGm(terms: DuelTerms): Promise<string | undefined> {
    if (terms.gm === undefined) return undefined;
    const gm = await this.members.find(terms.gm);
    if (!gm) return 'The GM who was asked is not a member.';
    if (await this.blocks.has(gm.id, terms.challenger.player)) return `${gm.name} does not run this player's duels.`;
    return barToRunning(terms, gm);
  }
}
