import { z } from 'zod';

const YEAR_FIRST =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ](\d\d?:\d\d)(:\d\d(?:\.\d+)?)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** A moment with the year first, in UTC unless it says otherwise. Other orders are refused: 01/02 could be either month. */
export const timestamp = z
  .string()
  .transform((typed, context) => {
    const moment = isoFrom(typed.trim());
    if (moment === undefined) context.addIssue('Write a real date with the year first, such as 2026-03-14T20:05Z.');
    return moment ?? z.NEVER;
  })
  .meta({ format: 'date-time' });

function isoFrom(typed: string): string | undefined {
  const [, year, month = '', day = '', clock = '00:00', seconds = ':00', zone = 'Z'] = YEAR_FIRST.exec(typed) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (!z.iso.date().safeParse(date).success) return undefined;
  const offset = /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(3).replace(':', '') || '00'}` : 'Z';
  const moment = new Date(`${date}T${clock.padStart(5, '0')}${seconds}${offset}`);
  return Number.isNaN(moment.getTime()) ? undefined : moment.toISOString();
}
