import type { Aggregate, Happened } from '#evidence';
import { Refusal } from '#refusal';

export const MAX_BLOCKS = 500;

export const blocksStream = (member: string): string => `blocks-${member}`;

export type BlockEvent = Happened<'PlayerBlocked' | 'PlayerUnblocked', { member: string }>;

/** The members with whom one player will not duel. */
export const blocksAggregate: Aggregate<Set<string>, BlockEvent> = {
  initial: () => new Set(),
  evolve(blocked, { type, data }) {
    if (type === 'PlayerBlocked') blocked.add(data.member);
    else blocked.delete(data.member);
    return blocked;
  },
};

export function block(blocked: ReadonlySet<string>, blocker: string, member: string): BlockEvent[] {
  if (member === blocker) throw new Refusal('invalid', 'You cannot block yourself.', { field: 'member' });
  if (blocked.has(member)) return [];
  if (blocked.size >= MAX_BLOCKS) throw new Refusal('conflict', `You can block at most ${MAX_BLOCKS} members.`);
  return [{ type: 'PlayerBlocked', data: { member } }];
}

export const unblock = (blocked: ReadonlySet<string>, member: string): BlockEvent[] =>
  blocked.has(member) ? [{ type: 'PlayerUnblocked', data: { member } }] : [];
