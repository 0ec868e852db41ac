import {
  chatLine,
  type Data,
  diceOf,
  type DiceSource,
  engineVersionOf,
  type Entrant,
  type Finding,
  type Medium,
  type Mode,
  type Remark,
  type State,
  stateOf,
  type StepView,
  toFightFile,
  type Values,
  valuesOf,
  versus,
  viewStep,
} from '#engine';
import { awaitsConfirmation, type Confirmation, confirmationIn } from '../decide/confirm';
import { mayCopy } from '../decide/copy';
import type { SeedRecord } from '../dice-record';
import type { Encounter } from '../encounter';
import type { Payload, QuotedLine, QuotedLog } from '../events/catalogue';
import type { HidingView } from '../hiding/hidden';
import { unreadRollsIn } from './doubts';
import type { ViewedFight } from './viewed-fight';

/** `hash` is the head of the chain: a receipt that a player can keep, and later look for in a bundle. */
export interface Receipt {
  readonly revision: number;
  readonly hash: string;
}

export interface SeedView extends Readonly<Omit<SeedRecord, 'sideSeeds'>> {
  /** Each `seed` is the words that the side gave, and empty once they are hidden. */
  readonly sideSeeds: readonly { readonly side: string; readonly seed: string; readonly hidden?: true }[];
}

export interface EncounterView extends Receipt {
  readonly id: string;
  /** Rulings applied. */
  readonly state: State;
  readonly title?: string;
  readonly tags: readonly string[];
  readonly ruleset: string;
  readonly rulesetVersion: number;
  readonly engineVersion: number;
  readonly options: Data;
  readonly mode: Mode;
  readonly dice: DiceSource;
  readonly public: boolean;
  readonly shared: boolean;
  readonly imported: boolean;
  /** One of its players sent in the log that it was read from. */
  readonly submitted: boolean;
  /** How many copies of that log other players have added. */
  readonly copies: number;
  readonly confirmation: Confirmation;
  readonly openedBy: string;
  readonly openedAt: string;
  /** The date that it was given, if it was played elsewhere. */
  readonly playedAt?: string;
  readonly endedAt?: string;
  readonly actions: number;
  readonly rulings: number;
  /** A ruling left it open from this action: staff must declare a result or resume play. */
  readonly suspendedFrom?: number;
  /** In the order in which they entered, each with as much of their sheet as the viewer may see. */
  readonly combatants: readonly Entrant[];
  readonly seeds: readonly SeedView[];
  /** What staff have hidden, and why. */
  readonly hidings: readonly HidingView[];
  readonly you: {
    readonly plays: boolean;
    readonly runs: boolean;
    readonly judges: boolean;
    readonly undoes: boolean;
    readonly shares: boolean;
    readonly confirms: boolean;
    /** They may add their own copy of its log. */
    readonly copies: boolean;
    /** Why someone on staff has only a player's powers here. */
    readonly recusal?: string;
    readonly actsFor: readonly string[];
  };
}

export function viewEncounter({ encounter, head, viewer, filter }: ViewedFight): EncounterView {
  const { id, opened, openedBy, openedAt, history, dice } = encounter;
  const { plays, runs, judges, undoes, shares, recusal } = viewer;
  const confirmation = confirmationIn(encounter);
  const confirms = awaitsConfirmation(confirmation) && viewer.vouches;
  const combatants = history.fight.combatants.map(({ id, name, side, npc, character, owner, faction }) =>
    filter.entrant({ id, name, side, npc, character, owner, faction, sheet: history.sheets.get(id) ?? {} }),
  );
  const sideSeed = ({ side, seed, words = seed }: Payload<'SeedAdded'>) =>
    encounter.hiddenSeeds.has(seed) ? { side, seed: '', hidden: true as const } : { side, seed: words };
  return {
    id,
    ...head,
    state: stateOf(history.fight),
    title: opened.title,
    tags: encounter.tags,
    ruleset: opened.ruleset,
    rulesetVersion: opened.version,
    engineVersion: engineVersionOf(opened),
    options: opened.options,
    mode: opened.mode,
    dice: opened.dice,
    public: encounter.isPublic,
    shared: encounter.share !== undefined,
    imported: opened.imported,
    submitted: encounter.isSubmitted,
    copies: encounter.copies.length,
    confirmation,
    openedBy,
    openedAt,
    playedAt: opened.playedAt,
    endedAt: encounter.result?.endedAt,
    actions: encounter.actions.length,
    rulings: encounter.rulings.length,
    suspendedFrom: history.suspendedFrom,
    combatants,
    seeds: dice.seeds.map((seed) => ({ ...seed, sideSeeds: seed.sideSeeds.map(sideSeed) })),
    hidings: encounter.hidings.map(({ view }) => view),
    you: {
      plays,
      runs,
      judges,
      undoes,
      shares,
      confirms,
      copies: mayCopy(encounter, viewer),
      recusal,
      actsFor: combatants.map(({ id }) => id).filter((id) => viewer.actsFor(id)),
    },
  };
}

export interface ActionAnswer extends Receipt, Pick<StepView, 'dice' | 'redrawOf'> {
  readonly action: number;
  readonly values: Values;
  readonly findings: readonly Finding[];
  readonly remarks: readonly Remark[];
  /** One chat-ready line. */
  readonly text: string;
  readonly state: State;
}

export function answerLastAction(
  { encounter: { actions, rulings, history, hiddenWords }, head }: Pick<ViewedFight, 'encounter' | 'head'>,
  medium?: Medium,
) {
  const played = actions.at(-1);
  if (!played) throw new Error('The fight has no action to answer for.');
  const { before, after: fight } = played;
  const step = hiddenWords.mask(played.step);
  return {
    action: step.number,
    values: valuesOf(step),
    findings: step.findings,
    remarks: step.remarks,
    dice: diceOf(step).map(({ type, ...dice }) => dice),
    redrawOf: rulings.length > 0 ? viewStep(history, before, { step, fight }).redrawOf : undefined,
    text: chatLine(step, fight, medium),
    state: stateOf(fight),
    revision: head.revision,
    hash: head.hash,
  } satisfies ActionAnswer;
}

/** The fight as played, as a fight file that this service or `encounter-log audit` can read again. */
export function exportFightFile({ encounter, filter }: ViewedFight): Data {
  const { format, combatants, actions, ...terms } = toFightFile(encounter.history);
  return {
    format,
    title: encounter.opened.title,
    ...terms,
    playedAt: encounter.endedAt ?? encounter.opened.playedAt,
    combatants: combatants.map((entrant) => filter.entrant(entrant)),
    actions: actions.map((action, index) => filter.action(index + 1, action)),
  };
}

export interface QuotationView {
  readonly logs: readonly QuotedLog[];
  /** How many lines looked like a roll and were not read as one. */
  readonly unreadRolls: number;
  readonly lines: readonly (QuotedLine & { readonly hidden?: true })[];
}

export function viewQuotation({ encounter: { logs, lines }, filter }: ViewedFight): QuotationView {
  const shown = (line: QuotedLine) =>
    filter.showsLine(line) ? line : { ...line, speaker: undefined, text: '', hidden: true as const };
  return { logs: logs.map((log) => filter.log(log)), unreadRolls: unreadRollsIn(logs).length, lines: lines.map(shown) };
}

export function titleOf({ opened, history }: Encounter): string {
  return opened.title ?? versus(history.fight.combatants);
}

/** When its present result was recorded, and not `playedAt`: a fight that is entered weeks late can still be contested. */
export function decidedAt({ result, openedAt, actions, rulings }: Encounter): string | undefined {
  if (!result) return undefined;
  // A player may still post after the result, and must not reopen their own window by it.
  const lastAction = actions.findLast(({ step }) => step.action.type !== 'post');
  return [openedAt, lastAction?.time ?? '', rulings.at(-1)?.time ?? ''].sort().at(-1);
}
