// These are the storage format of an encounter's stream. A field may be added, but none may change its meaning.
import type { Action, Change, Data, DiceSource, Entrant, Fact, Kind, Mode, Result, Ruling, Step } from '#engine';
import type { ChainEvent, DiceCommitment, Head, Path, Seal } from '#evidence';
import type { CombatantSummary, Situation } from './situation';

export const streamOfEncounter = (id: string): string => `encounter-${id}`;
export const encounterOfStream = (stream: string): string => stream.slice('encounter-'.length);

/** A sheet's secret parts are stored beside it, so that they can be left out as one piece. */
export interface SplitSheet {
  readonly sheet: Data;
  readonly secrets?: Data;
}

export type StoredEntrant = Entrant & SplitSheet;
export type StoredAction = Action & { readonly combatant?: StoredEntrant };
export type StoredChange = Change & Partial<SplitSheet>;

/** What the register said of a character who entered, beyond what the rules need. */
export interface RegisterNote {
  /** Absent where the fight gave a sheet of its own. */
  readonly sheetVersion?: number;
  /** They began from the sheet, but nobody said that they had healed: this fight's harm adds to what they had. */
  readonly keepsHarm?: true;
  /** Their `toll` was typed, and not read from the record. */
  readonly ownToll?: true;
}

export interface EncounterOpened {
  readonly title?: string;
  readonly ruleset: string;
  readonly version: number;
  /** Of the common rules. None means 1. */
  readonly engineVersion?: number;
  /** The game file, where the game is a community's own. Whatever holds the fight can so judge it. */
  readonly definition?: string;
  readonly kind: Kind;
  /** Every house rule's value. */
  readonly options: Data;
  readonly secretParts: readonly string[];
  readonly mode: Mode;
  readonly dice: DiceSource;
  readonly commitment?: DiceCommitment;
  readonly public: boolean;
  /** It came with its actions. */
  readonly imported: boolean;
  /** Whoever opened it owned one of its combatants. A fight that does not say needs no confirmation to count. */
  readonly openedByParty?: boolean;
  /** Only when it was stated. */
  readonly playedAt?: string;
}

/** What an action came to. Its facts are the events before this one. */
export interface ActionJudged extends Omit<Step, 'number' | 'action' | 'facts'> {
  readonly action: number;
}

export interface RulingMade extends Omit<Ruling, 'steps' | 'changes'> {
  readonly reason: string;
  /** The dispute that it settles. */
  readonly dispute?: string;
  /** It only takes actions back at the table. It is nobody's judgement of the fight. */
  readonly undo?: true;
  readonly changes: readonly StoredChange[];
}

export interface ResultRecorded extends Result {
  readonly kind: Kind;
  /** When it ended in play. A ruling does not move it. */
  readonly endedAt: string;
  readonly combatants: readonly CombatantSummary[];
}

/** A chat log that a fight was read from. */
export interface QuotedLog {
  readonly file?: string;
  readonly format: string;
  /** SHA-256 of the whole original, which is not stored. */
  readonly digest: string;
  /** What about the log itself looked wrong when it was read. */
  readonly warnings?: readonly { readonly code: string; readonly message: string; readonly lines: readonly number[] }[];
}

export interface QuotedLine {
  readonly file?: string;
  readonly line: number;
  readonly time?: string;
  readonly speaker?: string;
  readonly text: string;
  /** The chat client's own word, such as that someone came online. Any two honest logs differ in these. */
  readonly notice?: true;
}

/** A line of another party's copy of the log. */
export interface CopiedLine extends QuotedLine {
  /** The quoted line that says the same or, where none does, those that stand in its place. */
  readonly beside: readonly number[];
  readonly differs?: true;
}

/** Another party's copy of one of the logs that a fight was read from. Its lines are the events that follow it. */
export interface CopyAdded {
  readonly file: string;
  readonly format: string;
  readonly digest: string;
  /** The quoted log that it was compared with. */
  readonly of?: string;
  /** In the order of the logs: each place where they part, as the lines that each has there. */
  readonly differences: readonly { readonly quoted: readonly number[]; readonly copied: readonly number[] }[];
}

interface Payloads {
  EncounterOpened: EncounterOpened;
  CombatantEntered: { readonly combatant: StoredEntrant } & RegisterNote;
  LogQuoted: QuotedLog;
  LineQuoted: QuotedLine;
  /** One of its players sent the log in. `told` are the other members with a character in it. */
  LogSubmitted: { readonly told: readonly string[] };
  CopyAdded: CopyAdded;
  LineCopied: CopiedLine;
  ActionDeclared: { readonly action: number; readonly declaration: StoredAction } & RegisterNote;
  ActionJudged: ActionJudged;
  RulingMade: RulingMade;
  ActionRejudged: Omit<Step, 'number' | 'action'> & { readonly action: number; readonly declaration: StoredAction };
  RulingApplied: { readonly ruling: string; readonly situation: Situation };
  ResultRecorded: ResultRecorded;
  ResultWithdrawn: Record<never, never>;
  /** With `words`, which can be hidden, `seed` is their SHA-256. Without, it is the words themselves. */
  SeedAdded: { readonly side: string; readonly seed: string; readonly words?: string };
  SeedRevealed: { readonly commitment: string; readonly seed: string };
  DiceCommitted: DiceCommitment;
  Sealed: Seal;
  /** `words` lead to the action's own words, in a list of it as it was sent and as each ruling amended it. */
  PostHidden: { readonly action: number; readonly reason: string; readonly words?: readonly Path[] };
  LineHidden: { readonly file?: string; readonly line: number; readonly reason: string };
  TitleHidden: { readonly reason: string };
  ReasonHidden: { readonly ruling: string; readonly reason: string };
  SeedHidden: { readonly side: string; readonly reason: string };
  EncounterConfirmed: Record<never, never>;
  /** All of them from now on. A bundle leaves out those that have been replaced. */
  TagsSet: { readonly tags?: readonly string[] };
  VisibilityChanged: { readonly public: boolean };
  ShareLinkIssued: { readonly key: string; readonly nonce: string; readonly digest: string };
  ShareLinkRevoked: Record<never, never>;
}

export type Payload<Type extends keyof Payloads> = Payloads[Type];

/** `during` is the action's number, and 0 for the opening. A server's die also has the `counter` of its first face. */
type FactEvent<Each = Fact> = Each extends Fact
  ? { readonly type: Each['type']; readonly data: Omit<Each, 'type'> & { during: number; counter?: number } }
  : never;

type OwnEvent = { [Type in keyof Payloads]: { readonly type: Type; readonly data: Payloads[Type] } }[keyof Payloads];

export type EncounterEvent = OwnEvent | FactEvent;

/** As a decision gives it. A seal signs the head of the chain, which is known only once the events before it are. */
export type EncounterDraft =
  | (EncounterEvent & { readonly detach?: readonly Path[] })
  | { readonly type: 'Sealed'; readonly data: (head: Head) => Seal };

/** As it is read back. */
export type RecordedEvent = EncounterEvent & Omit<ChainEvent, 'type' | 'data'>;

export function isFactEvent<Event extends EncounterEvent>(event: Event): event is Event & FactEvent {
  return 'during' in event.data;
}

// These two run for every fact that is stored or read, and a loop is several times faster than rest and spread.

export function factOf({ type, data }: FactEvent): Fact {
  const fact: Record<string, unknown> = { type };
  for (const name in data) if (name !== 'during' && name !== 'counter') fact[name] = (data as Data)[name];
  return fact as Fact;
}

export function eventOfFact(fact: Fact, during: number, counter?: number): FactEvent {
  const data: Record<string, unknown> = { during, counter };
  for (const name in fact) if (name !== 'type') data[name] = (fact as Data)[name];
  return { type: fact.type, data } as FactEvent;
}

/** The action that an event belongs to or is about. */
export function actionOf(event: EncounterEvent): number | null {
  if (isFactEvent(event)) return event.data.during || null;
  return 'action' in event.data ? event.data.action : null;
}
