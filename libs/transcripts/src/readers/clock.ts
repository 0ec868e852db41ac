import type { DateOrder } from '../transcript';
import { dayAndMonth, readDay, readTimeOfDay, twoDigits, type CalendarDay } from './stamps';

/** The end of summer time sets a clock back by an hour; a longer step back is midnight. */
const LONGEST_STEP_BACK_MINUTES = 60;

/** Turns a log's stamps into ISO 8601, carrying the date from headers and the file's name over stamps without one. */
export class Clock {
  private today: (CalendarDay & { year: number }) | undefined;
  private lastMinutes = 0;
  private lastDate = '';

  constructor(
    private order: DateOrder | undefined,
    fileName = '',
  ) {
    const [, year, month, day] = /((?:19|20)\d\d)-?(\d\d)-?(\d\d)(?!\d)/.exec(fileName) ?? [];
    if (year) this.setDay(`${year}-${month}-${day}`);
  }

  /** Takes the date, and the time if there is one, from a header line. */
  startAt(stamp: string): void {
    const time = readTimeOfDay(stamp);
    this.lastDate = '';
    this.setDay(time?.rest ?? stamp);
    this.lastMinutes = time?.minutes ?? 0;
  }

  read(stamp: string | undefined): string | null {
    const time = stamp === undefined ? undefined : readTimeOfDay(stamp);
    if (!time) return null;
    if (time.rest !== '') this.setDay(time.rest);
    else if (time.minutes < this.lastMinutes - LONGEST_STEP_BACK_MINUTES) this.nextDay();
    this.lastMinutes = time.minutes;
    if (!this.today) return time.text;
    return `${this.today.year}-${twoDigits(this.today.month)}-${twoDigits(this.today.day)}T${time.text}`;
  }

  /** Reads a stamp that is out of the log's order, such as the time of an edit. */
  readAside(stamp: string): string | null {
    return new Clock(this.order).read(stamp);
  }

  /** Works out whether days or months come first. Where no date tells, it returns what it assumed. */
  settleOrder(stamps: Iterable<{ line: number; stamp: string }>): { line: number; message: string } | undefined {
    if (this.order) return undefined;
    let doubtful: { line: number; stamp: string } | undefined;
    for (const entry of stamps) {
      const [first = 0, second = 0] = dayAndMonth(entry.stamp) ?? [];
      if (first > 12 || second > 12) {
        this.order = first > 12 ? 'day-first' : 'month-first';
        return undefined;
      }
      if (first !== second) doubtful ??= entry;
    }
    if (!doubtful) return undefined;
    this.order = /[ap]m\b/i.test(doubtful.stamp) ? 'month-first' : 'day-first';
    const other = this.order === 'day-first' ? 'month-first' : 'day-first';
    const message = `Day and month are ambiguous in "${doubtful.stamp}". Dates were read ${this.order}; set the date order to ${other} if that is wrong.`;
    return { line: doubtful.line, message };
  }

  /** A date that cannot be read ("Yesterday at") leaves the day unknown rather than wrong. */
  private setDay(date: string): void {
    if (date === this.lastDate) return;
    this.lastDate = date;
    const day = readDay(date, this.order ?? 'month-first');
    const isNewYear = day?.month === 1 && this.today?.month === 12;
    const year = day?.year ?? (this.today && this.today.year + (isNewYear ? 1 : 0));
    this.today = day && year !== undefined ? { ...day, year } : undefined;
  }

  private nextDay(): void {
    if (!this.today) return;
    const next = new Date(Date.UTC(this.today.year, this.today.month - 1, this.today.day + 1));
    this.today = { year: next.getUTCFullYear(), month: next.getUTCMonth() + 1, day: next.getUTCDate() };
    this.lastDate = '';
  }
}
