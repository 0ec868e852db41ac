import type { AskedDoubt, Data, Finding, State } from '#engine';
import type { Log } from '../read-log';
import type { Match, RememberedMatch, Speaker } from '../scene/cast';
import type { Place, Stretch, Warning } from '../scene/scene';
import type { Message } from '../transcript';

export interface DraftRequest {
  stretches: readonly Stretch[];
  speakers?: readonly Match[] | undefined;
  remembered?: readonly RememberedMatch[] | undefined;
  /** The chosen answer, by question id. */
  answers?: Readonly<Record<string, string>> | undefined;
  /** By an action's key, the actions that take its place: none to remove it, several to add others around it. */
  edits?: Readonly<Record<string, readonly Data[]>> | undefined;
}

/** Something that the draft had to assume. Its id comes from its line, so an answer outlasts other changes. */
export interface Question {
  id: string;
  text: string;
  places: Place[];
  choices: { value: string; label: string }[];
  /** The choice that the draft goes by. */
  chosen: string | null;
  answered: boolean;
}

export interface DraftedAction {
  number: number;
  key: string;
  /** As it stands in a fight file. */
  action: Data;
  headline: string;
  places: Place[];
  findings: readonly Finding[];
  /** Each has the `id` of the question that settles it. */
  doubts: readonly AskedDoubt[];
  edited: boolean;
  /** The combatants whose secrets the rules look at to judge it. */
  secretsUsed?: readonly string[] | undefined;
}

/** A line of the fight, as it is shown beside the draft and stored with the encounter. */
export interface ChosenLine extends Place, Pick<Message, 'time' | 'speaker' | 'kind' | 'text'> {}

export interface Draft {
  /** In the order given, each under a name of its own. */
  logs: Pick<Log, 'name' | 'format' | 'digest'>[];
  /** The ids of those who open the fight, in order. The rest come in by a `join`. */
  combatants: string[];
  actions: DraftedAction[];
  /** The open ones first, and of those the weightiest. */
  questions: Question[];
  warnings: Warning[];
  /** Lines that look like a roll and were not read as one. */
  unreadRolls: Place[];
  speakers: Speaker[];
  lines: ChosenLine[];
  /** As played, after the last action. */
  state: State;
  /** When the last action was posted, if the log gives a date. */
  playedAt?: string;
}
