import type { Board } from '../standings/standings.types';
import type { EmbedRequest } from './embeds.types';

/** The console's own colours. */
const PALETTES = {
  light: { page: '#ffffff', stripe: '#f6f4ef', text: '#1d2326', muted: '#5a6266', accent: '#0b6b63' },
  dark: { page: '#181e22', stripe: '#20282d', text: '#e8ecec', muted: '#a0adb2', accent: '#5ad3c2' },
};

/** In CSS pixels. The page and the image share them, so that a frame can be given the right height. */
export const SIZES = { width: 520, margin: 16, heading: 72, row: 32, foot: 40 };

export const heightFor = (rows: number): number => SIZES.heading + (1 + Math.max(rows, 1)) * SIZES.row + SIZES.foot;

export const COLUMNS = { rank: '#', name: 'Name', rating: 'Rating', record: 'W–L–D' };
export const NOBODY = 'Nobody is on this board yet.';

/** A board as the words and colours that are shown on another site. */
export interface Poster {
  readonly title: string;
  readonly subtitle: string;
  readonly rows: readonly Readonly<Record<keyof typeof COLUMNS, string>>[];
  readonly note: string;
  /** The whole board, in the console. */
  readonly link: string;
  readonly colours: (typeof PALETTES)['light'];
}

export function posterOf(
  board: Board,
  game: string,
  community: string,
  link: string,
  theme: EmbedRequest['theme'] = 'light',
): Poster {
  const { season, tag, of, total, entries } = board;
  // Anyone can put any words in an address, and the community's name must not stand under them.
  const event = entries.length > 0 ? tag : undefined;
  return {
    title: event ?? game,
    subtitle: [community, event && game, of === 'factions' && 'Factions', season?.name].filter(Boolean).join(' · '),
    rows: entries.map(({ rank, name, rating, provisional, wins, losses, draws }) => ({
      rank: String(rank),
      name,
      rating: `${provisional ? '~' : ''}${Math.round(rating)}`,
      record: `${wins}–${losses}–${draws}`,
    })),
    note: [
      total > entries.length && `Top ${entries.length} of ${total}`,
      entries.some(({ provisional }) => provisional) && '~ provisional',
    ]
      .filter(Boolean)
      .join(' · '),
    link,
    colours: PALETTES[theme],
  };
}
