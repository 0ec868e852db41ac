import type { Fact } from '../fight/facts';
import type { Fight } from '../fight/fight';
import { quotingIn, tellFact } from '../fight/narration';
import { stringsIn } from '../fight/quoting';
import { diceOf, preludeOf, type Finding, type Step, type Working } from '../judge/step';
import { withoutProse } from '../rules/action';
import { ANY_MEDIUM, cutTo, type Medium } from './medium';
import { briefly, type Sentence, shortHeadline, shortLine } from './short-line';

/**
 * A step as one line that a bot or a HUD can say in chat. It starts with the action's number, leaves the post out and
 * quotes whatever else was typed, so that none of it can be taken for a command or pass for a roll. Where it is too
 * long for its medium, it loses its arithmetic first and its outcome last.
 */
export function chatLine(step: Step, fight: Fight, medium: Medium = ANY_MEDIUM): string {
  const { combatant, source, assumptions, ...typed } = withoutProse(step.action);
  // The first release stored its sentences with an action's words unquoted.
  const quoting = quotingIn(fight, [...stringsIn(Object.values(typed)), combatant?.name ?? '']);
  const say = (words: string) => unpinged(sentence(quoting(words)));
  const tell = (fact: Fact) => tellFact(fight, fact) ?? '';
  const { before, marks, because, arithmetic, after, breaches } = partsOf(step, quoting);

  const start = `#${step.number}`;
  const whole = [...before.map(tell), step.headline + marks, because, arithmetic, ...after.map(tell), breaches];
  const line = [start, ...whole.filter(Boolean).map(say)].join(' ');
  if (medium.sizeOf(line) <= medium.most) return line;

  const brief = briefly(fight, step.facts, tell);
  const sentences: Sentence[] = [
    ...before.map(brief),
    [
      { need: 'headline', text: shortHeadline(quoting(step.headline), medium) + marks },
      { need: 'detail', text: step.headline + marks },
    ],
    [{ need: 'exits', text: because }],
    [
      { need: 'dice', text: tellDice(step) },
      { need: 'arithmetic', text: arithmetic },
    ],
    ...after.map(brief),
    [{ need: 'next', text: breaches }],
  ];
  const said = sentences.map((wordings) => wordings.map(({ need, text }) => ({ need, text: say(text) })));
  return shortLine(start, said, medium);
}

/** Any other words of the referee's. They are cut at the end, so what matters most must come first. */
export function asChatLine(words: string, medium: Medium = ANY_MEDIUM): string {
  return cutTo(unpinged(words), medium);
}

function partsOf(step: Step, quoting: (words: string) => string) {
  const { number, standing, workings, findings, facts, because } = step;
  const reported = diceOf(step).some(({ source }) => source === 'reported');
  // An action may show that an earlier one was at fault, and must not seem to be so itself.
  const breach = ({ rule, action }: Finding) => (action === number ? rule : `${rule} in #${action}`);
  const prelude = preludeOf(step);
  return {
    // A turn that the action only opened for itself is no news.
    before: prelude.filter(({ type }) => type !== 'TurnStarted'),
    marks: `${standing === 'played' ? '' : ` (${standing})`}${reported ? ' (reported dice)' : ''}`,
    because: because?.message ?? '',
    arithmetic: capitalised(quoting(workings.map(tellWorking).filter(Boolean).join('; '))),
    after: facts.slice(prelude.length),
    breaches: findings.length > 0 ? `Breach of ${[...new Set(findings.map(breach))].join(', ')}` : '',
  };
}

function tellDice(step: Step): string {
  const rolls = diceOf(step).map(({ faces }) => faces.join(' '));
  return rolls.length > 0 ? `Rolled ${rolls.join(', ')}` : '';
}

function tellWorking({ name, value, why, expected, amended, told }: Working): string {
  if (expected === undefined) return why;
  return `${why && `${why}, but `}${told ?? `${name} ${amended ? 'ruled' : 'claimed'} as ${String(value)}`}`;
}

function sentence(part: string): string {
  return part === '' || part.endsWith('.') ? part : `${part}.`;
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A name such as "@everyone" must not call a whole server when a bot repeats it. */
function unpinged(line: string): string {
  return line.replace(/@(?!\u200b)/g, '@\u200b');
}
