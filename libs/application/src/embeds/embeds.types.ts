import type { Board } from '../standings/standings.types';

export const THEMES = ['light', 'dark'] as const;
export const MOST_ROWS_EMBEDDED = 25;

export interface EmbedRequest {
  readonly of?: Board['of'] | undefined;
  readonly season?: string | undefined;
  readonly tag?: string | undefined;
  readonly limit?: number | undefined;
  readonly theme?: (typeof THEMES)[number] | undefined;
}

/** Ready to paste. */
export interface EmbedCodes {
  /** The addresses of the page and of the image. */
  readonly page: string;
  readonly image: string;
  readonly html: string;
  readonly bbcode: string;
  readonly markdown: string;
}
