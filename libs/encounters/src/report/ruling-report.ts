import {
  askedIn,
  type Change,
  type Data,
  entryOf,
  type Fight,
  nameIn,
  outcomeOf,
  sameData,
  sideName,
  tellOutcome,
  withoutProse,
} from '#engine';
import { doubtsUnder, type Settlement, tellDoubt } from '../read/doubts';
import type { ViewedFight } from '../read/viewed-fight';
import { effectOf, findRuling, viewRuling } from '../read/rulings';
import type { Block } from './markup';

/** Enough to show the turn of a fight, and short enough to post. */
const MOST_STEPS = 5;

export interface ReportContext {
  readonly nameOf: (member: string) => string;
  readonly link: string;
}

/** A ruling, told for a public channel. It names no secret and quotes no post, whoever asks for it. */
export function reportRuling(viewed: ViewedFight, id: string, { nameOf, link }: ReportContext): Block[] {
  const { encounter } = viewed;
  const made = findRuling(viewed, id);
  const { ruling, before, after, time } = made;
  const { steps, changed } = effectOf(viewed, encounter.history, id);
  const title =
    encounter.opened.title ??
    after.combatants
      .slice(0, 4)
      .map(({ name }) => name)
      .join(' against ');
  const [was, is] = [before, after].map((fight) => tellOutcome(fight, outcomeOf(fight)));
  const open = ruling.suspendedFrom === undefined ? '' : `, open from action ${ruling.suspendedFrom}`;
  const receipt = encounter.snapshots.find(({ rulings }) => rulings > encounter.rulings.indexOf(made))?.hash ?? '';

  const effects = steps.slice(0, MOST_STEPS).flatMap((step) => [`Was: ${step.before.text}`, `Now: ${step.after.text}`]);
  if (changed > MOST_STEPS) effects.push(`Later actions that also come out differently: ${changed - MOST_STEPS}.`);
  const { reversed, settles } = viewRuling(viewed, made);
  const { steps: played, rulings } = encounter.history;
  const doubts = doubtsUnder(played.slice(0, ruling.after), rulings.slice(0, encounter.rulings.indexOf(made) + 1));
  const questions = [...new Set(doubts.map(tellDoubt))];
  if (questions.length > MOST_STEPS)
    questions.splice(MOST_STEPS, Infinity, `And ${questions.length - MOST_STEPS} more.`);
  return [
    { heading: `Ruling ${id}${reversed ? ' (since reversed)' : ''}: ${title}` },
    { label: 'By', text: `${nameOf(made.author)}, ${time.slice(0, 10)} ${time.slice(11, 16)} UTC` },
    { label: 'Reason', quote: made.reason },
    { label: 'Decided', items: askedIn(ruling).map((change) => tellChange(viewed, change, after, settles)) },
    ...(effects.length > 0 ? [{ label: 'Effect', items: effects }] : []),
    { label: 'Result', text: was === is ? `${is}${open}, as before` : `${is}${open} (it was ${was})` },
    ...(doubts.length > 0 ? [{ label: 'Still in doubt, and counted against nobody', items: questions }] : []),
    { label: 'Replay', link },
    { label: 'Receipt', text: receipt },
  ];
}

function tellChange(
  { encounter: { history } }: ViewedFight,
  change: Change,
  fight: Fight,
  settles: readonly Settlement[],
): string {
  const step = 'action' in change ? history.steps[change.action - 1] : undefined;
  const action = `Action ${step?.number} (${step?.headline})`;
  switch (change.type) {
    case 'void':
      return `${action} is void.`;
    case 'correct':
      return `${action} is corrected to what the rules give.`;
    case 'retract':
      // The first release took this change for a post, and did nothing with it.
      if (step?.action.type === 'post') return `${action} is only a post, and stays as it was.`;
      return `${action} is taken back, and may be played again.`;
    case 'amend': {
      const sent: Data = { ...(step && withoutProse(step.action)) };
      return `${action} is amended: ${tellAmendment(sent, { ...change.declaration, ...change.values })}.`;
    }
    case 'amend-sheet':
      return `${nameIn(fight, change.combatant)}'s sheet is amended.`;
    case 'answer': {
      const { question, answer, effects = [] } = settles.find(({ id }) => id === change.question) ?? {};
      return [question, `Staff answer: "${answer}".`, ...effects].join(' ');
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

function tellAmendment(sent: Data, amended: Data): string {
  const names = Object.keys({ ...sent, ...amended }).filter(
    (name) => !sameData(entryOf(sent, name), entryOf(amended, name)),
  );
  const told = names.map((name) => {
    const value = entryOf(amended, name);
    // A joining combatant brings a sheet, and with it perhaps a secret.
    if (name === 'combatant') return 'who joins';
    return value === undefined
      ? `no ${name}`
      : `${name} ${JSON.stringify(value).replace(/["{}]/g, '').replace(/[:,]/g, '$& ')}`;
  });
  return told.join('; ') || 'nothing differs';
}
