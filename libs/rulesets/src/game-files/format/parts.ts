import { field, z } from '#engine';
import { GAME_LIMITS } from '../limits';

const NAME = /^[A-Za-z][A-Za-z0-9]*(?:[ _-][A-Za-z0-9]+)*$/;
const BAD_NAME = 'A name starts with a letter, and has at most 40 letters from a to z, digits, spaces and hyphens.';

const isName = (text: string) => text.length <= 40 && NAME.test(text) && !(text in Object.prototype);

export const name = () => z.string().trim().refine(isName, BAD_NAME);
export const sentence = () => field.line(1_000);
export const list = <T extends z.ZodType>(entry: T) => z.array(entry).max(GAME_LIMITS.names);

/** Text, though an editor or a program may give `3` and `true` as what they are. */
export const scalar = () =>
  z.union([z.string().max(GAME_LIMITS.formulaCharacters), z.number(), z.boolean()]).transform(String);

export const formula = (description: string) => scalar().optional().describe(description);
export const phrases = () =>
  list(
    field
      .line(200)
      .refine(
        (text) => text.split(/[\s_-]+/).length <= 8 && text.split('..').length <= 2,
        'A phrase has at most 8 words.',
      ),
  );

export function byName<T extends z.ZodType>(entry: T) {
  return z.record(z.string(), entry).superRefine((entries, context) => {
    const names = Object.keys(entries);
    if (names.length > GAME_LIMITS.names) context.addIssue(`There may be at most ${GAME_LIMITS.names} of these.`);
    for (const each of names) if (!isName(each)) context.addIssue({ code: 'custom', message: BAD_NAME, path: [each] });
  });
}

/** Each step is read as it is compiled, so that a mistake in one does not hide those in the next. */
export const steps = (description: string) =>
  z.array(z.unknown()).max(GAME_LIMITS.steps).meta({ description, format: 'steps' }).optional();
