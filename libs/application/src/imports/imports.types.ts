import type { AuditReport, Data, Entrant } from '#engine';
import type {
  Draft,
  LikelyFight,
  Log,
  Match,
  Message,
  Note,
  ReadOptions,
  RememberedMatch,
  Roll,
  Stretch,
  TriedLine,
  UnreadLine,
} from '#transcripts';

export interface HowToRead extends Pick<ReadOptions, 'format' | 'dateOrder' | 'encoding'> {
  /** The file's name, which may give its date. */
  name?: string;
}

/** What one sender may have this node read and hold. */
export interface Allowance {
  /** Of one log, unpacked. */
  mostBytes?: number;
  mostHeld?: number;
}

/** A held log by its id, or the text of one. */
export interface GivenLog extends Omit<HowToRead, 'encoding'>, Omit<Stretch, 'log'> {
  id?: string;
  text?: string;
}

export interface ImportRequest {
  logs: GivenLog[];
  /** A fight file without its actions. */
  fight: Data;
  speakers?: Match[];
  answers?: Record<string, string>;
  edits?: Record<string, Data[]>;
}

export interface LogSummary extends Pick<Log, 'format' | 'encoding' | 'digest' | 'lineCount'> {
  messages: number;
  rolls: number;
  /** Counts of lines. */
  noise: number;
  unread: number;
  /** The first of the unread lines; the pages of the log list them all. */
  firstUnread: UnreadLine[];
  /** How many lines look like a roll and were not read as one. */
  unreadRolls: number;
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
  /** The lines that look like a roll and were not read as one. */
  unreadRolls: number[];
  /** The `from` of the pages before and after this one. */
  previous: number | null;
  next: number | null;
}

/** Before a combatant's id, the id of the question whether they came in hurt. */
export const ENTRANCE_QUESTION = 'entrance:';

/** What a draft was judged against. */
export interface DraftBasis {
  /** The date of its sheets, health and house rules. Null where neither staff nor the log gave one: they are today's. */
  playedAt: string | null;
  /** Everyone who was listed, whether they open the fight or join it. */
  fighters: Pick<Entrant, 'id' | 'name' | 'side' | 'character'>[];
  /** The community's house rules are no longer those of that date. */
  houseRulesChanged: boolean;
  /** The caller may not see the secret parts of the characters' sheets, so only the record is judged with them. */
  lacksSecrets: boolean;
}

export interface DraftAnswer extends Draft {
  basis: DraftBasis;
  /** The report that the recorded fight will have. */
  audit: AuditReport;
  /** The fight file that is recorded. */
  fight: Data;
  /** The same with its sheets, health and house rules written out, for `encounter-log audit`. */
  standalone: Data;
  /** For `If-Match`, to record this draft and no other. */
  digest: string;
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
