/** From least to most trusted. Each role may do what those before it may. */
export const ROLES = ['player', 'recorder', 'staff', 'admin'] as const;

export type Role = (typeof ROLES)[number];

/** A member or a character, as an answer names them. */
export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Member extends Named {
  readonly role: Role;
}

export function hasRole(member: Pick<Member, 'role'> | undefined, least: Role): boolean {
  return member !== undefined && ROLES.indexOf(member.role) >= ROLES.indexOf(least);
}

/** Whether they may hand out a key with this role, by inviting someone or by replacing a lost key. */
export function mayGiveRole(member: Member | undefined, role: Role): boolean {
  return hasRole(member, role === 'player' ? 'staff' : 'admin');
}

/** The member behind ADMIN_KEY. It is in no event, so it cannot be removed or locked out. */
export const BUILT_IN_ADMIN: Member = { id: 'admin', name: 'Administrator', role: 'admin' };
