import { Refusal } from '#refusal';
import { hasRole, type Member } from './roles';

export function requireBoardReader(member: Member | undefined, { publicBoards }: { publicBoards: boolean }): void {
  if (publicBoards || member) return;
  throw new Refusal('unauthenticated', "This community's boards are for its members. Sign in to see them.", {
    rule: 'boards.members-only',
  });
}

/** One fight's findings are for its readers. Put together they are a judgement of a person, and for fewer eyes. */
export function requireHistoryReader(member: Member, subject: string): void {
  if (member.id === subject || hasRole(member, 'staff')) return;
  throw new Refusal('forbidden', "A player's history of findings is for staff and that player.", {
    rule: 'history.not-yours',
  });
}
