import type { Transcript } from '../transcript';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

const ZONE = /(?:Z|[+-]\d\d:\d\d)$/;
const SECOND_LIFE_OFFSET = new Intl.DateTimeFormat('en-US', {
  timeZone: 'America/Los_Angeles',
  timeZoneName: 'longOffset',
});

export const hasDate = (time: string): boolean => time.includes('T');
export const hasZone = (time: string): boolean => hasDate(time) && ZONE.test(time);

/** Milliseconds on the log's own clock, whatever its zone. A time with no date falls on day 0. */
export function wallClock(time: string): number {
  return Date.parse(`${hasDate(time) ? '' : '1970-01-01T'}${time.replace(ZONE, '')}Z`);
}

/** The moment in UTC. Second Life keeps US Pacific time; any other log that names no zone is taken as UTC. */
export function instantOf(time: string, format: Transcript['format']): string | undefined {
  if (!hasDate(time)) return undefined;
  const pacific = format.startsWith('second-life')
    ? SECOND_LIFE_OFFSET.format(wallClock(time) + 8 * 60 * MINUTE).slice(-6)
    : 'Z';
  const moment = new Date(hasZone(time) ? time : time + pacific);
  return Number.isNaN(moment.getTime()) ? undefined : moment.toISOString();
}
