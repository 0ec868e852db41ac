import type { Progress, Summary } from '#backup';

const REDRAW_MS = 200;
const LOG_EVERY_MS = 5000;
const CLEAR_LINE = '\r\x1b[K';

const count = (value: number): string => value.toLocaleString('en');

/** Talks on stderr, since stdout may be carrying the backup. A terminal gets one moving line, a log an occasional one. */
export class Report {
  private readonly isTerminal = process.stderr.isTTY;
  private step: string | undefined;
  private shownAt = 0;

  readonly progress: Progress = (step, events, total) => {
    if (step === this.step && Date.now() - this.shownAt < (this.isTerminal ? REDRAW_MS : LOG_EVERY_MS)) return;
    this.step = step;
    this.shownAt = Date.now();
    const text = `${step}: event ${count(events)}${total === undefined ? '' : ` of ${count(total)}`}`;
    process.stderr.write(this.isTerminal ? CLEAR_LINE + text : `${text}\n`);
  };

  say(...lines: string[]): void {
    this.clear();
    for (const line of lines) process.stderr.write(`${line}\n`);
  }

  clear(): void {
    if (this.isTerminal) process.stderr.write(CLEAR_LINE);
  }
}

export function sizeOf({ events, streams }: Summary): string {
  return `${count(events)} ${events === 1 ? 'event' : 'events'} in ${count(streams)} ${streams === 1 ? 'stream' : 'streams'}`;
}

export function verdictOn({ damage }: Summary): string[] {
  return damage.length === 0 ? ['Every chain verifies.'] : damage.map(({ message }) => message);
}
