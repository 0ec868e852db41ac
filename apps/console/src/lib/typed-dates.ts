// Whatever is typed into a date field is in the viewer's own zone, as every date on show is.

const DAY = /^\d{4}-\d\d-\d\d$/;

/** What is no date goes on as it was typed, for the service to say so. */
const isoOr = (typed: string, moment: Date) => (Number.isNaN(moment.getTime()) ? typed : moment.toISOString());

/** A date and time, or the first moment of a day. Nothing for an empty field. */
export function momentOf(typed: string | undefined): string | undefined {
  return typed ? isoOr(typed, new Date(DAY.test(typed) ? `${typed}T00:00` : typed)) : undefined;
}

/** The first moment after a day, which is not always 24 hours long. Anything else is read as by `momentOf`. */
export function momentAfter(typed: string | undefined): string | undefined {
  if (!typed || !DAY.test(typed)) return momentOf(typed);
  const moment = new Date(`${typed}T12:00`);
  moment.setHours(24);
  return isoOr(typed, moment);
}

/** The last moment of a day. */
export function lastMomentOf(day: string): string {
  return isoOr(day, new Date(`${day}T23:59:59.999`));
}

/** A moment as a `datetime-local` field holds it. */
export function asTyped(time: string | null | undefined): string {
  if (!time) return '';
  const moment = new Date(time);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
