import { asName, type Stepwise, versus } from '#engine';
import { inPublic } from '../account/ruling-account';
import { doubtsUnder, tellDoubt } from '../read/doubts';
import type { ViewedFight } from '../read/viewed-fight';
import { findingEffect } from '../read/ruling-effect';
import { findRuling, viewRuling } from '../read/rulings';
import type { Block } from './markup';

/** Enough to show the turn of a fight, and short enough to post. */
const MOST_STEPS = 5;

export interface ReportContext {
  readonly nameOf: (member: string) => string;
  readonly link: string;
}

/** A ruling, told for a public channel. It names no secret and quotes no post, whoever asks for it. */
export function* reportingRuling(viewed: ViewedFight, id: string, { nameOf, link }: ReportContext): Stepwise<Block[]> {
  const { encounter } = viewed;
  const made = findRuling(viewed, id);
  const { ruling, after, time } = made;
  const { steps, changed } = yield* findingEffect(viewed, encounter.history, id);
  const title =
    encounter.opened.title ??
    versus(after.combatants.map(({ name, side }) => ({ name: asName(name), side: asName(side) })));
  const receipt = encounter.snapshots.find(({ rulings }) => rulings > encounter.rulings.indexOf(made))?.hash ?? '';

  const effects = steps.slice(0, MOST_STEPS).flatMap((step) => [`Was: ${step.before.text}`, `Now: ${step.after.text}`]);
  if (changed > MOST_STEPS) effects.push(`Later actions that also come out differently: ${changed - MOST_STEPS}.`);
  const { reversed, decided, result } = viewRuling({ ...viewed, filter: inPublic(encounter) }, made);
  const { steps: played, rulings } = encounter.history;
  const doubts = doubtsUnder(played.slice(0, ruling.after), rulings.slice(0, encounter.rulings.indexOf(made) + 1));
  const questions = [...new Set(encounter.hiddenWords.mask(doubts).map(tellDoubt))];
  if (questions.length > MOST_STEPS)
    questions.splice(MOST_STEPS, Infinity, `And ${questions.length - MOST_STEPS} more.`);
  return [
    { heading: `Ruling ${id}${reversed ? ' (since reversed)' : ''}: ${title}` },
    { label: 'By', text: `${nameOf(made.author)}, ${time.slice(0, 10)} ${time.slice(11, 16)} UTC` },
    { label: 'Reason', quote: made.reason },
    { label: 'Decided', items: decided.map(({ text }) => text) },
    ...(effects.length > 0 ? [{ label: 'Effect', items: effects }] : []),
    { label: 'Result', text: result },
    ...(doubts.length > 0 ? [{ label: 'Still in doubt, and counted against nobody', items: questions }] : []),
    { label: 'Replay', link },
    { label: 'Receipt', text: receipt },
  ];
}
