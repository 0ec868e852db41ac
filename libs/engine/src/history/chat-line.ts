import type { Fact } from '../fight/facts';
import type { Fight } from '../fight/fight';
import { quotingIn, tellFact } from '../fight/narration';
import { stringsIn } from '../fight/quoting';
import { preludeOf, type Finding, type Step, type Working } from '../judge/step';
import { LIMITS } from '../limits';
import { withoutProse } from '../rules/action';

const ELLIPSIS = '…';
const utf8 = new TextEncoder();

/**
 * A step as one line that a bot or a HUD can say in chat. It starts with the action's number, leaves the post out and
 * quotes whatever else was typed, so that none of it can be taken for a command or pass for a roll.
 */
export function chatLine(step: Step, fight: Fight): string {
  let line = tellStep(step, fight);
  // A flood of guesses must not push out what came of the action, so announcements are the first to go.
  for (let { facts } = step; !fits(line) && facts.some(isAnnouncement);) {
    facts = facts.toSpliced(facts.findLastIndex(isAnnouncement), 1);
    line = `${tellStep({ ...step, facts }, fight)} ${ELLIPSIS}`;
  }
  return asChatLine(line);
}

const isAnnouncement = ({ type }: Fact) => type === 'Announced';
const fits = (line: string) => asChatLine(line) === unpinged(line);

function tellStep(step: Step, fight: Fight): string {
  const { number, headline, standing, workings, findings, facts, because } = step;
  const { combatant, source, assumptions, ...typed } = withoutProse(step.action);
  // The first release stored its sentences with an action's words unquoted.
  const quoting = quotingIn(fight, [...stringsIn(Object.values(typed)), combatant?.name ?? '']);
  const reported = facts.some((fact) => fact.type === 'DiceRolled' && fact.source === 'reported');
  const told = (some: readonly Fact[]) => some.map((fact) => tellFact(fight, fact));
  // An action may show that an earlier one was at fault, and must not seem to be so itself.
  const breach = ({ rule, action }: Finding) => (action === number ? rule : `${rule} in #${action}`);
  const prelude = preludeOf(step);
  const parts = [
    // A turn that the action only opened for itself is no news.
    ...told(prelude.filter(({ type }) => type !== 'TurnStarted')),
    `${headline}${standing === 'played' ? '' : ` (${standing})`}${reported ? ' (reported dice)' : ''}`,
    because?.message,
    capitalised(quoting(workings.map(tellWorking).filter(Boolean).join('; '))),
    ...told(facts.slice(prelude.length)),
    findings.length > 0 ? `Breach of ${findings.map(breach).join(', ')}` : undefined,
  ];
  const sentences = parts.flatMap((part) => (part ? [sentence(quoting(part))] : []));
  return `#${number} ${sentences.join(' ')}`;
}

export function asChatLine(words: string): string {
  return withinBytes(unpinged(words), LIMITS.chatLineBytes);
}

function tellWorking({ name, value, why, expected, amended, told }: Working): string {
  if (expected === undefined) return why;
  return `${why && `${why}, but `}${told ?? `${name} ${amended ? 'ruled' : 'claimed'} as ${String(value)}`}`;
}

function sentence(part: string): string {
  return part.endsWith('.') ? part : `${part}.`;
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A name such as "@everyone" must not call a whole server when a bot repeats it. */
function unpinged(line: string): string {
  return line.replaceAll('@', '@\u200b');
}

function withinBytes(line: string, most: number): string {
  // No UTF-16 unit takes more than three bytes.
  if (line.length * 3 <= most || utf8.encode(line).length <= most) return line;
  const { read } = utf8.encodeInto(line, new Uint8Array(most - utf8.encode(ELLIPSIS).length));
  return line.slice(0, read) + ELLIPSIS;
}
