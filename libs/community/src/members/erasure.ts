import { BUILT_IN_ADMIN } from '#access';
import { lookOf } from '#engine';
import { fold, type HiddenParts, partsOf } from '#evidence';
import { Refusal } from '#refusal';
import { isLastAdmin } from './decide';
import type { MemberEvent } from './events';
import { type Membership, membershipAggregate, type MembershipEvent, recordOf } from './membership';

/** Someone who was removed can be erased, and so can someone who was erased, for what has been recorded since. */
export function eraseMember(state: Membership, member: string): MemberEvent[] {
  if (member === BUILT_IN_ADMIN.id) {
    throw new Refusal('conflict', 'The built-in administrator cannot be erased.', { rule: 'access.built-in-admin' });
  }
  if (isLastAdmin(state, recordOf(state, member))) {
    const message = 'The last admin cannot be erased. Make someone else an admin first.';
    throw new Refusal('conflict', message, { rule: 'access.last-admin' });
  }
  return [{ type: 'MemberErased', data: { member } }];
}

export const finishErasure = ({ erasing }: Membership, member: string): MemberEvent[] =>
  erasing.has(member) ? [{ type: 'ErasureFinished', data: { member } }] : [];

/** As looks. A name that another member has had too says nothing of who spoke, so it is left out. */
export function namesOnlyOf(state: Membership, member: string): string[] {
  const own = recordOf(state, member);
  const others = [...state.members.values()].filter((record) => record !== own);
  const shared = new Set(others.flatMap(({ names }) => names.map(lookOf)));
  return own.names.map(lookOf).filter((look) => !shared.has(look));
}

/** All that an erased member's events hold, and the words of those whom staff turned away. */
export const hiddenPartsOfMembers: HiddenParts<MembershipEvent> = (events) => {
  const { members, joining } = fold(membershipAggregate, events);
  const isErased = (id: string) => members.get(id)?.erasure === 'finished';
  return (event) => {
    const { type, data } = event;
    const isGone =
      type === 'JoinRequested'
        ? isErased(data.request) || joining.declined.has(data.hash)
        : 'member' in data && isErased(data.member);
    return isGone ? partsOf(event) : [];
  };
};
