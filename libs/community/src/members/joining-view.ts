import type { Role } from '#access';
import { requireOpenLink } from './join-requests';
import { invitedWith } from './invitations';
import { isTaken } from './labels';
import type { Membership } from './membership';

export interface JoinRequestView {
  readonly id: string;
  readonly name: string;
  readonly note: string;
  readonly askedAt: string;
  /** A member goes by this name, so this may be an impostor, or that member with a lost key. */
  readonly nameIsTaken: boolean;
}

export interface JoiningView {
  readonly link: { readonly token: string; readonly link: string; readonly expiresAt: string } | null;
  readonly requests: readonly JoinRequestView[];
}

/** The asker's own link, which becomes their invitation. */
export interface JoinTicket {
  readonly token: string;
  readonly link: string;
}

/** What a token is good for, told to whoever holds it. */
export type TokenView =
  | { readonly kind: 'joining-link' }
  | { readonly kind: 'waiting'; readonly name: string }
  | { readonly kind: 'invitation' | 'new-key'; readonly member: string; readonly name: string };

export interface ListedInvitation {
  /** As a spreadsheet numbers it. */
  readonly row: number;
  readonly name: string;
  readonly role: Role;
  /** Why this row invites nobody. */
  readonly skipped: string | null;
  readonly link: string | null;
  readonly expiresAt: string | null;
}

export interface InvitationList {
  readonly rows: readonly ListedInvitation[];
  readonly warnings: readonly string[];
  /** The rows, for a spreadsheet. */
  readonly csv: string;
}

/** Null unless Discord sign-in is set up. The caller adds a `state` to the address. */
export interface SignInWays {
  readonly discord: { readonly authorizeUrl: string } | null;
}

export function viewJoinRequests({ joining, labels }: Membership): JoinRequestView[] {
  return [...joining.waiting.values()].map(({ id, name, note, askedAt }) => ({
    ...{ id, name, note, askedAt },
    nameIsTaken: isTaken(labels, name),
  }));
}

export function viewToken(state: Membership, token: string, hash: string, time: string): TokenView {
  if (token.startsWith('elj_')) {
    requireOpenLink(state.joining, hash, time);
    return { kind: 'joining-link' };
  }
  const request = [...state.joining.waiting.values()].find((each) => each.hash === hash);
  if (request) return { kind: 'waiting', name: request.name };
  const { member, label, status } = invitedWith(state, hash, time);
  return { kind: status === 'invited' ? 'invitation' : 'new-key', member: member.id, name: label };
}
