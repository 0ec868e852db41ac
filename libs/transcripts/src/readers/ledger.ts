import { compact } from '../compact';
import type { Message, Noise, Note, ReadOptions, Transcript, UnreadLine } from '../transcript';
import { Clock } from './clock';
import { isNewestFirst } from './order';

export type Reader = (ledger: Ledger) => void;

/** A message as a reader first knows it. With no `text`, it is a header whose rows follow. */
export type Opening = Omit<Message, 'line' | 'lastLine' | 'text' | 'rowLines'> & { text?: string };
export type Untimed = Omit<Opening, 'time'>;

const BLANK = 'blank';
const PROGRESS_EVERY = 8192;
const UNREAD_EXCERPT = 200;

/** Where a reader accounts for each line of a file: as part of a message, as known noise, or as unread. */
export class Ledger {
  readonly clock: Clock;
  readonly messages: Message[] = [];
  lineCount: number;
  private readonly noiseRuns: Noise[] = [];
  private readonly unreadLines: UnreadLine[] = [];
  private readonly notes = new Map<Note['code'], Note>();
  private open: Message | undefined;
  /** One copy of each name, for the million messages of a long log. */
  private readonly names = new Map<string, string>();

  constructor(
    readonly format: Transcript['format'],
    readonly lines: readonly string[],
    private readonly options: ReadOptions,
  ) {
    this.clock = new Clock(options.dateOrder, options.fileName);
    this.lineCount = lines.length;
  }

  /** The message that further rows would join. */
  get current(): Message | undefined {
    return this.open;
  }

  /** Visits each line that is not blank. A visit that dealt with several lines returns how many. */
  eachLine(visit: (text: string, line: number) => number | void): void {
    for (let index = 0; index < this.lines.length;) {
      const text = this.lines[index] ?? '';
      if (index % PROGRESS_EVERY === 0) this.progress(index + 1);
      if (text.trim() === '') this.noise(++index, BLANK);
      else index += visit(text.trimEnd(), index + 1) ?? 1;
    }
  }

  progress(line: number): void {
    this.options.onProgress?.(line / Math.max(line, this.lineCount));
  }

  message(line: number, opening: Opening, lastLine = line): Message {
    const { text, time, speaker, kind, ...rest } = opening;
    this.endMessage();
    const earlier = this.messages.at(-1)?.time;
    this.open = {
      line,
      lastLine,
      time: earlier === time ? earlier : time && compact(time),
      speaker: speaker && this.shared(speaker),
      kind,
      text: text?.trim() ?? '',
      ...rest,
    };
    if (text === undefined) this.open.rowLines = [];
    this.messages.push(this.open);
    return this.open;
  }

  /** Adds a row to the current message; with none, the line is unread. */
  extend(line: number, text: string, reason = 'It has no stamp or speaker, and follows no message.'): void {
    const message = this.open;
    if (!message) return this.unread(line, reason, text);
    const rowLines = (message.rowLines ??= [message.line]);
    const gap = this.noiseRuns.at(-1);
    if (gap?.reason === BLANK && gap.line - 1 === rowLines.at(-1) && gap.lastLine === line - 1) {
      this.noiseRuns.pop();
      rowLines.push(gap.line);
      message.text += '\n';
    }
    message.text += (rowLines.length > 0 ? '\n' : '') + text.trimEnd();
    rowLines.push(line);
    message.lastLine = line;
  }

  endMessage(): void {
    if (this.open?.rowLines) {
      // A list that has been pushed to keeps room for sixteen more.
      this.open.rowLines = this.open.rowLines.slice();
      this.open.text = compact(this.open.text);
    }
    this.open = undefined;
  }

  noise(line: number, reason: string, lastLine = line): void {
    if (lastLine < line) return;
    const run = this.noiseRuns.at(-1);
    if (run?.reason === reason && run.lastLine === line - 1) run.lastLine = lastLine;
    else this.noiseRuns.push({ line, lastLine, reason });
  }

  unread(line: number, reason: string, text: string): void {
    this.endMessage();
    this.unreadLines.push({ line, reason, text: text.slice(0, UNREAD_EXCERPT) });
  }

  /** Each kind of note is given once, at its first line. */
  note(code: Note['code'], line: number, message: string): void {
    if (!this.notes.has(code)) this.notes.set(code, { code, line, message });
  }

  /** Tells the clock of every date in the file, so that one `14/03` settles all the `04/03`s. */
  settleDateOrder(stamps: Iterable<{ line: number; stamp: string }>): void {
    const doubt = this.clock.settleOrder(stamps);
    if (doubt) this.note('ambiguous-dates', doubt.line, doubt.message);
  }

  close(): Omit<Transcript, 'format' | 'rolls' | 'unreadRolls'> {
    const { lineCount, messages } = this;
    if (isNewestFirst(messages)) {
      this.note('newest-first', 1, 'The log has its newest message first, so it was read from the bottom up.');
      messages.reverse();
    }
    return { lineCount, messages, unread: this.unreadLines, noise: this.noiseRuns, notes: [...this.notes.values()] };
  }

  private shared(name: string): string {
    if (!this.names.has(name)) this.names.set(name, name);
    return this.names.get(name) ?? name;
  }
}
