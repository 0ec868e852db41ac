import type { Data } from '#engine';
import type {
  Draft,
  LikelyFight,
  Log,
  Message,
  Note,
  RememberedMatch,
  Roll,
  TriedLine,
  UnreadLine,
} from '#transcripts';

export interface LogSummary extends Pick<Log, 'format' | 'encoding' | 'digest' | 'lineCount'> {
  messages: number;
  rolls: number;
  /** Counts of lines. */
  noise: number;
  unread: number;
  /** The first of the unread lines; the pages of the log list them all. */
  firstUnread: UnreadLine[];
  notes: Note[];
  fights: LikelyFight[];
}

/** A log that this node holds in memory for whoever sent it. It is stored nowhere. */
export interface HeldLog {
  id: string;
  name: string;
  status: 'reading' | 'read';
  /** From 0 to 1. */
  progress: number;
  summary?: LogSummary;
}

export interface LogPage {
  messages: Pick<Message, 'line' | 'lastLine' | 'time' | 'speaker' | 'kind' | 'text'>[];
  rolls: Roll[];
  unread: UnreadLine[];
  /** The `from` of the pages before and after this one. */
  previous: number | null;
  next: number | null;
}

export interface DraftAnswer extends Draft {
  /** The draft as a fight file, for `encounter-log audit`. */
  fight: Data;
}

export interface Templates {
  templates: string[];
}

export interface TemplateTrial {
  /** Each line of the sample, with the roll that the template finds in it. */
  lines: TriedLine[];
}

export interface RememberedSpeakers {
  speakers: RememberedMatch[];
}
