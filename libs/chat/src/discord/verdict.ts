import type { ChannelAudit, Sides } from '#application';
import { asChatLine, asName } from '#engine';
import { DISCORD } from './messages';

const MOST_LISTED = 4;
/** For the count of actions, the lists' headings and their counts of what is left out. */
const FRAME = 220;

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? '' : 's'}`;

export const titleOf = (sides: Sides) =>
  sides.map((side) => side.map(({ name }) => asName(name)).join(', ')).join(' against ');

const sizeOf = (lines: readonly string[]) => DISCORD.sizeOf(lines.join('\n'));

/** A question comes after what leads up to it, so one that is too long even alone keeps its last sentence. */
function shortened(item: string, most: number): string {
  const last = asChatLine(item.split(/(?<=\.) /).at(-1) ?? '', { ...DISCORD, most: most / 2 });
  return `${asChatLine(item, { ...DISCORD, most: most - DISCORD.sizeOf(` ${last}`) })} ${last}`;
}

/** Fewer whole items, rather than the start of each. */
export function listed(heading: string, items: readonly string[], room: number): string[] {
  const all = items.slice(0, MOST_LISTED).map((item) => `• ${asChatLine(item, { ...DISCORD, most: Infinity })}`);
  if (all[0] === undefined) return [];
  const whole = all.filter((_, index) => sizeOf(all.slice(0, index + 1)) <= room);
  const shown = whole.length > 0 ? whole : [shortened(all[0], room)];
  return [heading, ...shown, ...(items.length > shown.length ? [`… and ${items.length - shown.length} more.`] : [])];
}

/** A fight is called clean only when nothing was left unread or unsettled. */
export function verdictOf({ draft }: ChannelAudit, most: number): string {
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
  const room = most - FRAME;
  const found = listed(`${counted(findings.length, 'finding')}:`, findings, questions.length > 0 ? room / 2 : room);
  return [
    `${counted(audit.actions, 'action')}${state.over ? '' : ', and no end'}. ${findings.length === 0 ? clean : ''}`.trim(),
    ...(unreadRolls.length > 0 ? [`${counted(unreadRolls.length, 'roll')} could not be read.`] : []),
    ...found,
    ...listed(`${counted(questions.length, 'question')}, counted against nobody:`, questions, room - sizeOf(found)),
  ].join('\n');
}
