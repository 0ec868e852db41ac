import type { Role } from '#access';
import type { Happened, Stamped } from '#evidence';
import type { SecretRecord } from './events';

/** Those who have this role on the community's Discord server get that one here. */
export interface RoleMapping {
  readonly discordRole: string;
  readonly role: Role;
}

/** The ways in, which share the members' stream so that letting someone in is one command. */
export type JoiningEvent =
  | Happened<'JoiningLinkOpened', { expiresAt: string } & SecretRecord>
  | Happened<'JoiningLinkClosed', Record<string, never>>
  | Happened<'JoinRequested', { request: string; name: string; note: string } & SecretRecord>
  | Happened<'JoinApproved', { request: string }>
  | Happened<'JoinDeclined', { request: string }>
  | Happened<'DiscordRolesMapped', { roles: readonly RoleMapping[] }>;

/** Its secret becomes the asker's invitation once staff approve, and its id their id as a member. */
export interface JoinRequest extends SecretRecord {
  readonly id: string;
  readonly name: string;
  readonly note: string;
  readonly askedAt: string;
}

export interface Joining {
  link?: (SecretRecord & { readonly expiresAt: string }) | undefined;
  /** Oldest first. */
  readonly waiting: Map<string, JoinRequest>;
  /** The hashes of the secrets of declined requests. */
  readonly declined: Set<string>;
  /** The note of a request that has been approved, until its member is added. */
  readonly approvedNotes: Map<string, string>;
  discordRoles: readonly RoleMapping[];
}

export const noJoining = (): Joining => ({
  waiting: new Map(),
  declined: new Set(),
  approvedNotes: new Map(),
  discordRoles: [],
});

export function evolveJoining(joining: Joining, event: Stamped<JoiningEvent>): void {
  switch (event.type) {
    case 'JoiningLinkOpened':
      joining.link = event.data;
      return;
    case 'JoiningLinkClosed':
      joining.link = undefined;
      return;
    case 'JoinRequested': {
      const { request: id, ...asked } = event.data;
      joining.waiting.set(id, { id, ...asked, askedAt: event.envelope.time });
      return;
    }
    case 'JoinApproved':
    case 'JoinDeclined': {
      const request = joining.waiting.get(event.data.request);
      if (request && event.type === 'JoinDeclined') joining.declined.add(request.hash);
      if (request && event.type === 'JoinApproved') joining.approvedNotes.set(request.id, request.note);
      joining.waiting.delete(event.data.request);
      return;
    }
    case 'DiscordRolesMapped':
      joining.discordRoles = event.data.roles;
      return;
    default:
      throw new Error('its type is unknown');
  }
}
