/** From least to most trusted. Each role may do what those before it may. */
export const ROLES = ['player', 'recorder', 'staff', 'admin'] as const;

export type Role = (typeof ROLES)[number];

/** The least that a route asks of its caller. `player` is any member. */
export type AccessLevel = 'public' | Role;

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
}

export function hasRole(member: Member | undefined, least: Role): boolean {
  return member !== undefined && ROLES.indexOf(member.role) >= ROLES.indexOf(least);
}

/** The member behind ADMIN_KEY. It is in no event, so it cannot be removed or locked out. */
export const BUILT_IN_ADMIN: Member = { id: 'admin', name: 'Administrator', role: 'admin' };

export interface KeyView {
  readonly id: string;
  readonly label: string;
  readonly issuedAt: string;
}

export interface MemberView extends Member {
  readonly status: 'invited' | 'active' | 'removed';
  readonly addedAt: string;
  /** When the open invitation runs out, if there is one. */
  readonly invitedUntil: string | null;
  readonly keys: readonly KeyView[];
}

export interface Me extends Member {
  readonly keys: readonly KeyView[];
}

export interface MemberList {
  readonly members: readonly MemberView[];
}

export interface InvitedMember extends MemberView {
  readonly invitation: { readonly token: string; readonly link: string; readonly expiresAt: string };
}

/** The only answer that ever holds the key itself. */
export interface IssuedKey extends KeyView {
  readonly key: string;
  /** Opens the console, signed in with this key. */
  readonly link: string;
  readonly member: Member;
}
