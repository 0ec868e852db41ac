import { z } from 'zod';
import { LIMITS } from '../limits';

const LARGEST = 1_000_000_000;

// Line breaks and direction overrides would let a name pose as another line of a report.
const ONE_LINE = /^[^\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]*$/u;

function line(most: number) {
  return z
    .string()
    .trim()
    .min(1)
    .max(most)
    .refine((text) => ONE_LINE.test(text), 'Use one line of text, with no control characters.')
    .meta({ format: 'line' });
}

const coordinate = () => z.number().min(-LARGEST).max(LARGEST);

/** The building blocks of sheets and actions. Each `format` tells a form, and the reader of typed files, what it holds. */
export const field = {
  line,
  integer: (min = -LARGEST, max = LARGEST) => z.int().min(min).max(max),
  count: (max = LARGEST) => z.int().min(0).max(max),
  distance: () => z.number().min(0).max(LARGEST),
  name: () => line(LIMITS.nameCharacters),
  /** Names something that stays in the fight's state, such as a status. Like a combatant's name, it cannot be hidden. */
  label: (most: number = LIMITS.nameCharacters) => line(most).meta({ format: 'line', lasting: true }),
  /** For fields listed in `PROSE_FIELDS`. */
  prose: () =>
    z
      .string()
      .max(LIMITS.postCharacters)
      .refine((text) => !/\p{Cs}/u.test(text), 'This text has half of a character in it.')
      .meta({ format: 'prose' }),
  combatant: () => z.string().meta({ format: 'combatant' }),
  side: () => z.string().meta({ format: 'side' }),
  point: () => z.tuple([coordinate(), coordinate()]).meta({ format: 'point' }),
};
