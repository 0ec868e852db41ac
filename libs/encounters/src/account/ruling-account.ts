import {
  amendmentsOf,
  asChatLine,
  askedIn,
  type Change,
  type Data,
  type Fight,
  inQuotes,
  nameIn,
  outcomeOf,
  quotingIn,
  type Ruling,
  serverRollsOf,
  sideName,
  type Step,
  tellOutcome,
  withoutProse,
} from '#engine';
import type { Encounter, RulingMoment } from '../encounter';
import { type Settlement, settlementsOf } from '../read/doubts';
import { ViewerFilter } from '../read/filter';
import { tellDifferences } from './differences';

/** One thing that a ruling decided, in words. */
export interface Decided {
  /** The action that it is about, if any. */
  readonly action?: number;
  /** The combatant whose sheet it is about, if any. */
  readonly combatant?: string;
  readonly text: string;
}

/** A ruling in words. Every page, the report and the chat line tell it from this. */
export interface RulingAccount {
  /** With as much of each sheet as the viewer may see. */
  readonly decided: readonly Decided[];
  /** "a win for Ash (it was a win for Bo)" */
  readonly result: string;
  /** One chat-ready line. It names no secret, whoever asks for it. */
  readonly text: string;
}

const FATES = {
  void: 'is void',
  correct: 'is corrected to what the rules give',
  retract: 'is taken back, and may be played again',
};

/** Mending an action does not bring it back. */
const RIDERS = { correct: '', void: ' It stays void.', retract: ' It stays taken back.' };

/** Enough for any question that a draft asks. */
const MOST_OF_A_QUESTION = 500;

/** What may be said in a public channel. */
export const inPublic = (encounter: Encounter) =>
  new ViewerFilter(encounter, { knows: () => false, knowsSecretsOf: () => false });

/** Of a ruling that was made, or of one that is being previewed. */
export function accountOf(encounter: Encounter, filter: ViewerFilter, moment: RulingMoment): RulingAccount {
  const quoting = quotingIn(moment.after);
  const result = quoting(tellResult(moment));
  const said = tellDecisions(encounter, inPublic(encounter), moment).map(({ text }) => quoting(text));
  return {
    decided: tellDecisions(encounter, filter, moment).map((one) => ({ ...one, text: quoting(one.text) })),
    result,
    // The result comes first, since a long line is cut short.
    text: asChatLine(`Ruling ${moment.ruling.id}. Result: ${result}. ${said.join(' ')}`),
  };
}

function tellResult({ ruling, before, after }: RulingMoment): string {
  const [was, is] = [before, after].map((fight) => tellOutcome(fight, outcomeOf(fight)));
  const open = ruling.suspendedFrom === undefined ? '' : `, open from action ${ruling.suspendedFrom}`;
  return was === is ? `${is}${open}, as before` : `${is}${open} (it was ${was})`;
}

/** What was amended is found by comparing the fight before and after, so it does not matter how a change is stored. */
function tellDecisions(encounter: Encounter, filter: ViewerFilter, moment: RulingMoment): Decided[] {
  const { ruling, after: fight, sheets } = moment;
  const { steps, rulings } = encounter.history;
  const place = rulings.findIndex(({ id }) => id === ruling.id);
  const earlier = place === -1 ? rulings : rulings.slice(0, place);
  const { hiddenWords } = encounter;
  const settles = hiddenWords.mask(settlementsOf(steps, [...earlier, ruling]));
  const { fates } = amendmentsOf([...earlier, ruling]);

  const onActionsAndResult = askedIn(ruling).flatMap((change): Decided[] => {
    if (change.type === 'amend-sheet') return [];
    if (!('action' in change)) return [{ text: tellChange(change, fight, settles) }];
    const played = hiddenWords.mask(steps[change.action - 1]);
    if (!played) return [];
    const [was, is] = [stepUnder(earlier, played), stepUnder([...earlier, ruling], played)];
    const fate =
      change.type === 'amend'
        ? amended(...amendableIn(played, was, is, filter)) + alsoCorrected(hiddenWords.mask(was), hiddenWords.mask(is))
        : fateOf(change.type, played);
    const isMended = change.type === 'amend' || change.type === 'correct';
    const rider = isMended ? RIDERS[fates.get(change.action) ?? 'correct'] : '';
    return [{ action: change.action, text: `Action ${change.action} (${played.headline}) ${fate}.${rider}` }];
  });

  const named = askedIn(ruling).flatMap((change) => (change.type === 'amend-sheet' ? change.combatant : []));
  const onSheets = [...sheets.after].flatMap(([combatant, sheet]): Decided[] => {
    const was = filter.sheet(combatant, sheets.before.get(combatant) ?? sheet);
    const is = filter.sheet(combatant, sheet);
    // A reversal changes a sheet without naming it.
    if (!named.includes(combatant) && tellDifferences(was, is) === '') return [];
    return [{ combatant, text: `${nameIn(fight, combatant)}'s sheet ${amended(was, is)}.` }];
  });
  return [...onActionsAndResult, ...onSheets];
}

function fateOf(type: keyof typeof FATES, { action }: Step): string {
  // The first release took a retraction of a post, and did nothing with it.
  return type === 'retract' && action.type === 'post' ? 'is only a post, and stays as it was' : FATES[type];
}

function amended(before: Data, after: Data): string {
  const differences = tellDifferences(before, after);
  return differences === '' ? 'is amended' : `is amended: ${differences}`;
}

/** Amending an action also corrects it, which staff did not spell out and a reader would not guess. */
function alsoCorrected(before: Step, after: Step): string {
  const lead = '. An amended action is judged by the rules';
  if (before.standing !== 'played') return '';
  if (after.standing === 'void' && after.because) return `${lead}, and this one breaks them, so it is void`;
  if (after.standing !== 'played') return '';

  const claimed = before.workings.filter(({ expected, amended }) => expected !== undefined && !amended);
  const redone = after.workings.filter(({ name, amended }) => !amended && claimed.some((one) => one.name === name));
  const valuesIn = ({ workings }: Step) => {
    const own = workings.filter(({ name }) => redone.some((one) => one.name === name));
    return Object.fromEntries(own.map(({ name, value }) => [name, value]));
  };
  const differences = tellDifferences(valuesIn(before), valuesIn(after));
  const breaches = before.findings.filter(({ action }) => action === before.number).length;
  if (differences === '' && breaches === 0) return '';
  const gone = breaches === 1 ? '. Its breach no longer counts' : '. Its breaches no longer count';
  return `${lead}${differences && `: ${differences}`}${breaches > 0 ? gone : ''}`;
}

function tellChange(
  change: Exclude<Change, { action: number } | { type: 'amend-sheet' }>,
  fight: Fight,
  settles: readonly Settlement[],
): string {
  switch (change.type) {
    case 'answer': {
      const { question = '', answer = '', effects = [] } = settles.find(({ id }) => id === change.question) ?? {};
      return [
        inQuotes(question, MOST_OF_A_QUESTION),
        `Staff answer: ${inQuotes(answer, MOST_OF_A_QUESTION)}.`,
        ...effects,
      ].join(' ');
    }
    case 'declare':
      return change.winner === null
        ? 'The fight is declared a draw.'
        : `The fight is awarded to ${sideName(fight, change.winner)}.`;
    case 'annul':
      return 'The fight is annulled.';
    case 'reverse':
      return `Ruling ${change.ruling} is reversed.`;
    case 'resume':
      return `Play resumes from action ${change.from}.`;
  }
}

function stepUnder(rulings: readonly Ruling[], played: Step): Step {
  const rejudgedBy = ({ steps }: Ruling) => steps.find(({ number }) => number === played.number);
  const last = rulings.findLast(rejudgedBy);
  return (last && rejudgedBy(last)) ?? played;
}

/** What staff can amend in a step, before and after: its declaration, its dice, and the values that they set by hand. */
function amendableIn(played: Step, before: Step, after: Step, filter: ViewerFilter): [Data, Data] {
  const setByHand = after.workings.filter((working) => working.amended).map(({ name }) => name);
  const fieldsOf = ({ number, action, workings }: Step): Data => {
    const { rolls, claims, assumptions, source, ...declared } = withoutProse(filter.action(number, action));
    // The server's dice are in no declaration until they are amended.
    const dice = Object.entries({ ...serverRollsOf(played), ...rolls });
    const values = workings.filter(({ name }) => setByHand.includes(name));
    return {
      ...declared,
      ...Object.fromEntries(dice.map(([purpose, faces]) => [`${purpose}Roll`, [faces].flat()])),
      ...Object.fromEntries(values.map(({ name, value }) => [name, value])),
    };
  };
  return [fieldsOf(before), fieldsOf(after)];
}
