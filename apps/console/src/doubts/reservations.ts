import type { AuditReport } from '#engine';
import { counted } from '../lib/words';

/** What the audit cannot know: how much of the log was left unread, and how many of a draft's questions are open. */
export interface Gaps {
  readonly unreadRolls: number;
  readonly hasUnreadLines: boolean;
  readonly questions?: number;
}

/** Why a fight must not be called clean, whatever its findings. */
export function reservationsAbout(
  { actions, doubts }: Pick<AuditReport, 'actions' | 'doubts'>,
  { unreadRolls, hasUnreadLines, questions = 0 }: Gaps,
): string[] {
  const reservations = [
    actions === 0 && 'There is no action to check.',
    doubts.length > 0 && `${counted(doubts.length, 'doubt is', 'doubts are')} still open.`,
    doubts.length === 0 && questions > 0 && `${counted(questions, 'question is', 'questions are')} still open.`,
    unreadRolls > 0 &&
      `${counted(unreadRolls, 'line looks like a roll but was', 'lines look like rolls but were')} not read.`,
    hasUnreadLines && 'Some lines of the log could not be read.',
  ];
  return reservations.filter((reservation) => reservation !== false);
}
