import type { ChannelAudit, Sides } from '#application';
import { asChatLine, asName } from '#engine';
import { DISCORD } from './messages';

const MOST_LISTED = 4;
const ONE_ITEM = { ...DISCORD, most: 170 };

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? '' : 's'}`;

export const titleOf = (sides: Sides) =>
  sides.map((side) => side.map(({ name }) => asName(name)).join(', ')).join(' against ');

function listed(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > MOST_LISTED ? [`… and ${items.length - MOST_LISTED} more.`] : [];
  return [heading, ...items.slice(0, MOST_LISTED).map((item) => `• ${asChatLine(item, ONE_ITEM)}`), ...more];
}

/** A fight is called clean only when nothing was left unread or unsettled. */
export function verdictOf({ draft }: ChannelAudit): string {
  const { audit, unreadRolls, state } = draft;
  const findings = audit.findings
    .toSorted((a, b) => Number(b.decisive) - Number(a.decisive))
    .map(({ action, message, decisive }) => `#${action}${decisive ? ', which decides the fight' : ''}: ${message}`);
  const open = draft.questions.filter(({ answered }) => !answered);
  const questions = [
    ...new Map([
      ...open.map(({ id, text }) => [id, text] as const),
      ...audit.doubts.map(({ id, question }) => [id, question] as const),
    ]).values(),
  ];
  const isSettled = audit.actions > 0 && questions.length + unreadRolls.length === 0;
  const clean = isSettled ? 'No breach of the rules.' : 'Not settled, and no finding so far.';
  return [
    `${counted(audit.actions, 'action')}${state.over ? '' : ', and no end'}. ${findings.length === 0 ? clean : ''}`.trim(),
    ...(unreadRolls.length > 0 ? [`${counted(unreadRolls.length, 'roll')} could not be read.`] : []),
    ...listed(`${counted(findings.length, 'finding')}:`, findings),
    ...listed(`${counted(questions.length, 'question')}, counted against nobody:`, questions),
  ].join('\n');
}
