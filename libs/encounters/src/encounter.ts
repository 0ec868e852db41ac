import type { Audience } from '#access';
import {
  type Data,
  engineVersionOf,
  type Fight,
  FightHistory,
  FIRST_ENGINE_VERSION,
  type Opening,
  type Ruling,
  type Step,
  type Stepwise,
} from '#engine';
import type { Head, Stamp } from '#evidence';
import type { DiceRecord } from './dice-record';
import type {
  CopiedLine,
  CopyAdded,
  EncounterOpened,
  Payload,
  QuotedLine,
  QuotedLog,
  ResultRecorded,
} from './events/catalogue';
import type { Hiding } from './hiding/hidden';
import { HiddenWords } from './hiding/hidden-words';

/** An action as the table saw it when it was played. */
export interface PlayedAction extends Stamp {
  readonly step: Step;
  readonly before: Fight;
  readonly after: Fight;
}

/** A ruling, with the fight and its whole sheets on either side of it. */
export interface RulingMoment {
  readonly ruling: Ruling;
  readonly before: Fight;
  readonly after: Fight;
  readonly sheets: Readonly<Record<'before' | 'after', ReadonlyMap<string, Data>>>;
}

export interface MadeRuling extends RulingMoment, Stamp {
  readonly reason: string;
  readonly dispute?: string | undefined;
  readonly undo?: true | undefined;
}

export interface Copy extends CopyAdded, Stamp {
  readonly lines: CopiedLine[];
}

/** Adds the ruling to the history, which for a preview is a copy. */
export function* applyingRuling(history: FightHistory, ruling: Ruling): Stepwise<RulingMoment> {
  const [before, sheetsBefore] = [history.fight, new Map(history.sheets)];
  yield* history.addingRuling(ruling);
  return { ruling, before, after: history.fight, sheets: { before: sheetsBefore, after: new Map(history.sheets) } };
}

/** One whole command: where it ends in the stream, and how far the fight had come by then. */
export interface Snapshot extends Head {
  /** The revision of its first event. */
  readonly from: number;
  readonly time: string;
  readonly actions: number;
  readonly rulings: number;
  readonly fight: Fight;
}

/** Everything that one encounter's stream says. Only `EncounterReader` changes it. */
export class Encounter implements Audience {
  readonly history: FightHistory;
  readonly openedBy: string;
  readonly openedAt: string;
  readonly participants = new Set<string>();
  readonly actions: PlayedAction[] = [];
  readonly rulings: MadeRuling[] = [];
  readonly snapshots: Snapshot[] = [];
  readonly hidings: Hiding[] = [];
  readonly hiddenWords: HiddenWords;
  readonly hiddenSeeds = new Set<string>();
  readonly hiddenPosts = new Set<number>();
  /** The rulings whose reasons were hidden. */
  readonly hiddenReasons = new Set<string>();
  /** Lines of the chat log that were hidden by themselves, and not along with a post. */
  readonly hiddenLines: Pick<QuotedLine, 'file' | 'line'>[] = [];
  readonly logs: QuotedLog[] = [];
  readonly lines: QuotedLine[] = [];
  readonly copies: Copy[] = [];
  readonly addedSeeds: (Payload<'SeedAdded'> & Pick<Stamp, 'author'>)[] = [];
  /** It was read from a log that one of its players sent in. */
  isSubmitted = false;
  tags: readonly string[] = [];
  isPublic: boolean;
  isConfirmed = false;
  share: Payload<'ShareLinkIssued'> | undefined;
  result: ResultRecorded | undefined;
  /** When it last ended in play. It outlasts a withdrawn result. */
  endedAt: string | undefined;

  constructor(
    readonly id: string,
    /** Without its title, once staff have hidden that. */
    public opened: EncounterOpened,
    opening: Opening,
    { author, time }: Stamp,
    readonly dice: DiceRecord,
  ) {
    this.history = new FightHistory(opening);
    this.hiddenWords = new HiddenWords(engineVersionOf(opened) === FIRST_ENGINE_VERSION);
    this.openedBy = author;
    this.openedAt = time;
    this.isPublic = opened.public;
    this.noteOwners();
  }

  get combatants(): Fight['combatants'] {
    return this.history.fight.combatants;
  }

  addStep(step: Step, { author, time }: Stamp): void {
    const before = this.history.fight;
    this.history.addStep(step);
    this.actions.push({ author, time, step, before, after: this.history.fight });
    if (step.action.combatant) this.noteOwners();
  }

  *addingRuling(ruling: Ruling, made: Omit<MadeRuling, keyof RulingMoment>): Stepwise<void> {
    this.rulings.push({ ...made, ...(yield* applyingRuling(this.history, ruling)) });
    this.noteOwners();
  }

  hide(hiding: Hiding): void {
    const { view, covers } = hiding;
    this.hidings.push(hiding);
    switch (view.what) {
      case 'post':
        for (const words of covers) this.hiddenWords.add(words);
        return void this.hiddenPosts.add(view.action);
      case 'line':
        return void this.hiddenLines.push(view);
      case 'title':
        this.opened = { ...this.opened, title: undefined };
        return;
      case 'reason':
        return this.hideReason(view.ruling);
      case 'seed':
        for (const seed of covers) this.hiddenSeeds.add(seed);
    }
  }

  /** For the fight as it once was, from which a repeated request is answered. */
  hideAsIn(present: Encounter | undefined): this {
    for (const hiding of present?.hidings.slice(this.hidings.length) ?? []) this.hide(hiding);
    return this;
  }

  private hideReason(id: string): void {
    this.hiddenReasons.add(id);
    const index = this.rulings.findIndex(({ ruling }) => ruling.id === id);
    const made = this.rulings[index];
    if (made) this.rulings[index] = { ...made, reason: 'Staff have hidden this reason.' };
  }

  private noteOwners(): void {
    for (const { owner } of this.combatants) if (owner !== undefined) this.participants.add(owner);
  }
}
