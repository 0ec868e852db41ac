import escape from 'escape-html';
import { LRUCache } from 'lru-cache';
import { Refusal } from '#refusal';
import type { Community } from '../community/community';
import type { Games } from '../games/games';
import type { Links } from '../links';
import type { Boards } from '../standings/boards';
import type { EmbedCodes, EmbedRequest } from './embeds.types';
import { heightFor, posterOf, SIZES } from './poster';
import { type Drawn, imageOf } from './poster-image';
import { pageOf, type PosterPage } from './poster-page';

const USUAL_ROWS = 10;

/** A board for another site. It takes no caller: it shows what a stranger may see, whoever asks. */
export class Embeds {
  /** By all that they show, so that an image is drawn once for each change of its board. */
  private readonly images = new LRUCache<string, Buffer, Drawn>({
    max: 100,
    fetchMethod: (_key, _stale, { context }) => imageOf(context),
    ignoreFetchAbort: true,
  });

  constructor(
    private readonly boards: Boards,
    private readonly community: Community,
    private readonly links: Links,
    private readonly games: Games,
  ) {}

  async page(ruleset: string, request: EmbedRequest): Promise<PosterPage> {
    return pageOf((await this.posterFor(ruleset, request)).poster);
  }

  async image(ruleset: string, request: EmbedRequest): Promise<Buffer> {
    const { link: _notDrawn, ...drawn } = (await this.posterFor(ruleset, request)).poster;
    return this.images.forceFetch(JSON.stringify(drawn), { context: drawn });
  }

  async codes(typed: string, request: EmbedRequest): Promise<EmbedCodes> {
    const { poster, ruleset } = await this.posterFor(typed, request);
    const { of, season, tag, limit, theme } = request;
    const address = (file: string) =>
      this.linkTo(`/v1/leaderboards/${ruleset}/${file}`, { of, season, tag, limit, theme });
    const [page, image] = [address('embed'), address('board.png')];
    const size = `width="${SIZES.width}" height="${heightFor(limit ?? USUAL_ROWS)}"`;
    return {
      page,
      image,
      html: `<iframe src="${escape(page)}" title="Leaderboard" ${size} style="max-width: 100%; border: 0" loading="lazy"></iframe>`,
      bbcode: `[url=${poster.link}][img]${image}[/img][/url]`,
      markdown: `[![Leaderboard](${image})](${poster.link})`,
    };
  }

  private async posterFor(typed: string, { of, season, tag, limit = USUAL_ROWS, theme }: EmbedRequest) {
    const { name, publicBoards } = await this.community.settings();
    if (!publicBoards) {
      const message = "This community's boards are for its members, so they cannot be shown on other sites.";
      throw new Refusal('forbidden', message, { rule: 'boards.members-only' });
    }
    const asked = { ruleset: typed, of: of ?? 'characters', caller: undefined };
    const board = await this.boards.page(asked, { season, tag, offset: 0, limit });
    const link = this.linkTo(`/leaderboards/${board.ruleset}`, { of, season, tag });
    const game = await this.games.named(board.ruleset);
    return { ruleset: game.id, poster: posterOf(board, game.name, name, link, theme) };
  }

  /** A query's encoding leaves no bracket or quotation mark, so an address is safe inside BBCode and Markdown. */
  private linkTo(path: string, parameters: Record<string, string | number | undefined>): string {
    const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
    const query = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)])).toString();
    return this.links.to(query === '' ? path : `${path}?${query}`);
  }
}
