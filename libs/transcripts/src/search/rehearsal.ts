import {
  FightHistory,
  InputError,
  isData,
  judge,
  open,
  parseAction,
  type Action,
  type Data,
  type Dice,
  type Entrant,
  type Fight,
  type FightFile,
  type Judged,
  type Modifier,
  type Rolls,
  type Values,
} from '#engine';
import type { FigureBeat } from '../script/beats';
import type { Throw } from '../script/script';
import type { Sentence } from '../script/sentences';

/** An action as it will stand in a fight file. */
export type Declaration = Data & {
  readonly type: string;
  readonly actor?: string;
  readonly rolls?: Rolls;
  readonly claims?: Values;
  readonly modifiers?: readonly Modifier[];
};

/** An action that a reading proposes, and what it rests on. */
export interface Proposal {
  /** That of the beat which gave it. */
  readonly key: string;
  /** Where in the script it stands. */
  readonly at: number;
  readonly declaration: Declaration;
  readonly throws?: readonly Throw[];
  readonly sentences?: readonly Sentence[];
  /** The figure behind each claim. */
  readonly figures?: Readonly<Record<string, FigureBeat>>;
  /** Claims that nobody made in so many words. */
  readonly inferred?: readonly string[];
  /** Staff wrote it, so nothing more is read into it. */
  readonly isEdited?: boolean;
}

/** A proposal, played. Readings share the actions that they agree on, so each is the head of a list. */
export interface Played extends Proposal, Judged {
  readonly previous: Played | undefined;
  /** Its own and all before it. */
  readonly breaches: number;
}

/** Plays proposals through the engine for one set of opening combatants. Nothing is judged twice. */
export class Rehearsal {
  readonly opening: Fight;
  private readonly sheets: Map<string, Data>;
  private readonly parsed = new Map<string, Action | InputError>();
  private readonly actions = new Map<string, Action | InputError>();
  private readonly purposes = new Map<string, string[]>();
  private readonly judged = new WeakMap<Fight, Map<Action, Judged>>();

  constructor(
    readonly file: FightFile,
    readonly openers: readonly Entrant[],
  ) {
    this.opening = new FightHistory(open(file.ruleset, { ...file.setup, combatants: openers })).fight;
    this.sheets = new Map(file.setup.combatants.map(({ id, sheet }) => [id, sheet]));
  }

  fightAfter(last: Played | undefined): Fight {
    return last?.fight ?? this.opening;
  }

  /** Undefined where the ruleset cannot read the action. */
  play(previous: Played | undefined, proposal: Proposal): Played | undefined {
    const played = this.attempt(previous, proposal);
    return played instanceof InputError ? undefined : played;
  }

  attempt(previous: Played | undefined, proposal: Proposal): Played | InputError {
    const fight = this.fightAfter(previous);
    const action = this.actionFor(fight, proposal.declaration);
    if (action instanceof InputError) return action;
    let known = this.judged.get(fight);
    if (!known) this.judged.set(fight, (known = new Map<Action, Judged>()));
    let judged = known.get(action);
    if (judged?.step.number !== (previous?.step.number ?? 0) + 1) {
      const heard = this.judge(previous, action, { quiet: true });
      if (heard instanceof InputError) return heard;
      known.set(action, (judged = heard));
    }
    // Every field is named, so that all played actions have one shape and are quick to copy.
    return {
      key: proposal.key,
      at: proposal.at,
      declaration: proposal.declaration,
      throws: proposal.throws,
      sentences: proposal.sentences,
      figures: proposal.figures,
      inferred: proposal.inferred,
      isEdited: proposal.isEdited,
      step: judged.step,
      fight: judged.fight,
      previous,
      breaches: (previous?.breaches ?? 0) + judged.step.findings.length,
    } satisfies Record<keyof Played, unknown>;
  }

  /** Changes an earlier action, and plays again what followed it. */
  revise(last: Played, changed: Played, change: Partial<Proposal>): Played | undefined {
    if (last === changed) return this.play(last.previous, Object.assign({ ...last }, change));
    const previous = last.previous && this.revise(last.previous, changed, change);
    return previous && this.play(previous, last);
  }

  /** The purposes for which an action calls for dice, in order, if these are the dice that it gets. */
  purposesOf(previous: Played | undefined, declaration: Declaration, faces: readonly (readonly number[])[]): string[] {
    const key = JSON.stringify([declaration, faces]);
    const known = this.purposes.get(key);
    if (known) return known;
    const purposes: string[] = [];
    const dice: Dice = ({ purpose, count, sides }) =>
      faces[purposes.push(purpose) - 1] ?? Array.from({ length: count }, () => Math.ceil(sides / 2));
    this.judge(previous, this.actionFor(this.fightAfter(previous), declaration), { quiet: true, dice });
    if (purposes.length > 0) this.purposes.set(key, purposes);
    return purposes;
  }

  /** Judges an action with dice that are handed over as its rule asks for them. */
  probe(previous: Played | undefined, declaration: Declaration, dice: Dice): Judged | undefined {
    const judged = this.judge(previous, this.actionFor(this.fightAfter(previous), declaration), { quiet: true, dice });
    return judged instanceof InputError ? undefined : judged;
  }

  headlineOf({ previous, declaration }: Played): string {
    const judged = this.judge(previous, this.actionFor(this.fightAfter(previous), declaration), {});
    return judged instanceof InputError ? declaration.type : judged.step.headline;
  }

  /** Reading an action is dear, and its dice and claims are the only part that is ever new. */
  actionOf(fight: Fight, { rolls, claims, ...declared }: Declaration, isTyped = false): Action | InputError {
    const joining = isData(declared.combatant) ? declared.combatant.id : undefined;
    const listed = this.file.setup.combatants.find(({ id }) => id === joining);
    if (listed && declared.type === 'join') return { type: 'join', combatant: listed };
    const key = `${fight.combatants.length} ${JSON.stringify(declared)}`;
    const parse = (input: Data) =>
      caught(() =>
        parseAction(input, { ruleset: this.file.ruleset, cast: fight.combatants, tables: this.file.tables }),
      );
    if (isTyped) return parse({ ...declared, rolls, claims });
    const action = this.parsed.get(key) ?? parse(declared);
    this.parsed.set(key, action);
    return action instanceof InputError ? action : { ...action, ...(rolls && { rolls }), ...(claims && { claims }) };
  }

  /** Readings that propose the same get the same object, by which its outcomes are remembered. */
  private actionFor(fight: Fight, declaration: Declaration): Action | InputError {
    const key = `${fight.combatants.length} ${JSON.stringify(declaration)}`;
    let action = this.actions.get(key);
    if (!action) this.actions.set(key, (action = this.actionOf(fight, declaration)));
    return action;
  }

  private judge(
    previous: Played | undefined,
    action: Action | InputError,
    options: { quiet?: boolean; dice?: Dice },
  ): Judged | InputError {
    const fight = this.fightAfter(previous);
    if (action instanceof InputError) return action;
    if (action.combatant) this.sheets.set(action.combatant.id, action.combatant.sheet);
    const bench = { ruleset: this.file.ruleset, sheets: this.sheets };
    const judged = caught(() =>
      judge(bench, fight, (previous?.step.number ?? 0) + 1, action, { mode: 'record', ...options }),
    );
    return 'refusal' in judged ? InputError.at([], judged.refusal.message) : judged;
  }
}

function caught<T>(attempt: () => T): T | InputError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The latest actions, the latest first. */
export function latest(last: Played | undefined, most = Infinity): Played[] {
  const actions: Played[] = [];
  for (let each = last; each && actions.length < most; each = each.previous) actions.push(each);
  return actions;
}

/** Notes something of an earlier action that changes nothing in the fight. */
export function annotate(last: Played, noted: Played, note: Partial<Proposal>): Played {
  if (last === noted || !last.previous) return Object.assign({ ...last }, note);
  return { ...last, previous: annotate(last.previous, noted, note) };
}
