import type { MemberView } from '#community';
import { lookOf } from '#engine';
import { type Choice, dayOf } from '../ui';

/** For picking a member. A number alone would not say which namesake is which. */
export function memberChoices(members: readonly MemberView[]): Choice[] {
  const shared = new Set(members.filter(({ name, label }) => name !== label).map(({ name }) => lookOf(name)));
  return members.map(({ id, name, label, role, addedAt }) => [
    id,
    shared.has(lookOf(name)) ? `${label}, ${role}, added ${dayOf(addedAt)}` : label,
  ]);
}
