import type { DateOrder } from '../transcript';

/** A time of day, as a piece of a pattern. */
export const TIME = String.raw`\d{1,2}:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:\s?[AaPp]\.?\s?[Mm]\b\.?)?`;

const TIME_PARTS =
  /(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?(?:\s?([ap])\.?\s?m\b\.?)?(?: ?(z\b|gmt|utc)?([+-]\d\d?(?::?\d\d)?)?)/i;
const YEAR_FIRST = /(\d{4})[-/.] ?(\d\d?)[-/.] ?(\d\d?)/;
const YEAR_LAST = /(?<!\d)(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?!\d)/;

/** How each month begins in the commonest languages of these communities. */
const MONTHS = [
  /^(jan|ene|gen|янв)/,
  /^(f[eé][bv]|фев)/,
  /^(m[aä]r|mrz|mrt|мар)/,
  /^(a[pvb]r|апр)/,
  /^(ma[yigj]|mei|ма[йя])/,
  /^(jun|juin|giu|июн)/,
  /^(jul|juil|lug|июл)/,
  /^(aug|ao[uû]|ago|авг)/,
  /^(se[pt]|сен)/,
  /^(o[cktu]t|окт)/,
  /^(nov|ноя)/,
  /^(d[eéi][cz]|дек)/,
];

const AFTERNOON = /下午|晚上|午後|오후|μ\.μ\./;
const MORNING = /上午|凌晨|午前|오전|π\.μ\./;

/** Rewrites a time in another locale's marks (`19.05`, `19 h 05`, `下午7:05`) with a colon and AM or PM. */
export function plainStamp(stamp: string): string {
  const half = AFTERNOON.test(stamp) ? ' PM' : MORNING.test(stamp) ? ' AM' : '';
  const plain = stamp.replace(AFTERNOON, ' ').replace(MORNING, ' ').trim();
  return (
    plain.replace(/(?<= )(\d\d?)(?:\.| h |h)(\d\d)(?:\.(\d\d))?(?=$| \p{L})/u, (_, ...parts: (string | undefined)[]) =>
      parts.slice(0, 3).filter(Boolean).join(':'),
    ) + half
  );
}

export interface TimeOfDay {
  /** `HH:MM`, with seconds, milliseconds and an offset where the stamp has them. */
  text: string;
  minutes: number;
  /** What is left of the stamp: its date, if it has one. */
  rest: string;
}

export interface CalendarDay {
  year: number | undefined;
  month: number;
  day: number;
}

export const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function readTimeOfDay(stamp: string): TimeOfDay | undefined {
  const match = TIME_PARTS.exec(stamp);
  if (!match) return undefined;
  const [whole, hourText, minute, second, fraction, half, utc, offset] = match;
  const hour = half ? (Number(hourText) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hourText);
  if (hour > 23 || Number(minute) > 59 || Number(second) > 59) return undefined;
  const milliseconds = fraction ? `.${fraction.padEnd(3, '0').slice(0, 3)}` : '';
  return {
    text: `${twoDigits(hour)}:${minute}${second ? `:${second}` : ''}${milliseconds}${zoneOf(utc, offset)}`,
    minutes: hour * 60 + Number(minute),
    rest: stamp.replace(whole, ' ').trim(),
  };
}

function zoneOf(utc: string | undefined, offset: string | undefined): string {
  const [, sign, hours, minutes = '00'] = /([+-])(\d\d?):?(\d\d)?$/.exec(offset ?? '') ?? [];
  if (sign) return `${sign}${twoDigits(Number(hours))}:${minutes}`;
  return utc ? 'Z' : '';
}

/** The two leading numbers of a date such as `03/04/2025`, whose order the date itself may not tell. */
export function dayAndMonth(date: string): [number, number] | undefined {
  const match = YEAR_FIRST.test(date) ? null : YEAR_LAST.exec(date);
  // No locale writes the month first with dots.
  return match && match[2] !== '.' ? [Number(match[1]), Number(match[3])] : undefined;
}

export function readDay(date: string, order: DateOrder): CalendarDay | undefined {
  const day = numericDay(date, order) ?? namedDay(date);
  if (!day || day.month < 1 || day.month > 12 || day.day < 1) return undefined;
  const daysInMonth = new Date(Date.UTC(day.year ?? 2000, day.month, 0)).getUTCDate();
  return day.day <= daysInMonth ? day : undefined;
}

function numericDay(date: string, order: DateOrder): CalendarDay | undefined {
  const iso = YEAR_FIRST.exec(date);
  if (iso) return { year: Number(iso[1]), month: Number(iso[2]), day: Number(iso[3]) };
  const match = YEAR_LAST.exec(date);
  if (!match) return undefined;
  const [first, second] = [Number(match[1]), Number(match[3])];
  const isDayFirst = match[2] === '.' || first > 12 || (order === 'day-first' && second <= 12);
  return { year: fullYear(match[4]), month: isDayFirst ? second : first, day: isDayFirst ? first : second };
}

function namedDay(date: string): CalendarDay | undefined {
  // The last such word is the month: a weekday comes before it, and Spanish "mar" is both.
  const words = date.toLowerCase().match(/\p{L}{3,12}/gu) ?? [];
  const month = words.map((word) => MONTHS.findIndex((name) => name.test(word)) + 1).findLast(Boolean);
  const [day, year] = date.match(/\d{1,4}/g) ?? [];
  return month && day ? { year: fullYear(year), month, day: Number(day) } : undefined;
}

function fullYear(text: string | undefined): number | undefined {
  if (text?.length === 2) return 2000 + Number(text);
  return text?.length === 4 ? Number(text) : undefined;
}
