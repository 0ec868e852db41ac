import type { Member } from '#access';
import { Refusal } from '#refusal';
import { DAY_MS } from '#standings';
import { addMember } from './decide';
import { invite } from './invitations';
import type { Joining, JoiningEvent, JoinRequest } from './joining';
import type { MembershipEvent } from './membership';
import type { Secret } from './secret';

const LINK_DAYS = 30;
const MAX_WAITING = 300;

export interface Applicant {
  readonly name: string;
  readonly note?: string | undefined;
}

export const openLinkOf = ({ link }: Joining, time: string) => (link && time <= link.expiresAt ? link : undefined);

/** It takes the place of the last one. Those who asked through that go on waiting. */
export function openJoiningLink(secret: Secret, time: string, days = LINK_DAYS): JoiningEvent[] {
  const expiresAt = new Date(Date.parse(time) + days * DAY_MS).toISOString();
  return [{ type: 'JoiningLinkOpened', data: { expiresAt, ...secret.mint() } }];
}

export const closeJoiningLink = ({ link }: Joining): JoiningEvent[] =>
  link ? [{ type: 'JoiningLinkClosed', data: {} }] : [];

export function requireOpenLink(joining: Joining, hash: string, time: string): void {
  if (openLinkOf(joining, time)?.hash === hash) return;
  throw new Refusal('gone', 'That joining link was closed, has run out or was cut short. Ask staff for the new one.');
}

export function askToJoin({ waiting }: Joining, request: string, applicant: Applicant, secret: Secret): JoiningEvent[] {
  if (waiting.size >= MAX_WAITING) {
    const message = `${MAX_WAITING} people are already waiting. Ask again once staff have answered some.`;
    throw new Refusal('conflict', message, { rule: 'access.too-many-waiting' });
  }
  const { name, note = '' } = applicant;
  return [{ type: 'JoinRequested', data: { request, name, note, ...secret.mint() }, detach: [['name'], ['note']] }];
}

function waitingIn({ waiting }: Joining, id: string): JoinRequest {
  const request = waiting.get(id);
  if (!request) throw new Refusal('not-found', 'That request is not waiting. Someone else may have answered it.');
  return request;
}

/** The link only ever makes players. */
export function approveJoin(joining: Joining, caller: Member, id: string, time: string): MembershipEvent[] {
  const { name, hash, nonce } = waitingIn(joining, id);
  return [
    { type: 'JoinApproved', data: { request: id } },
    addMember(caller, id, { name }),
    invite(id, { hash, nonce }, time),
  ];
}

export const declineJoin = (joining: Joining, id: string): JoiningEvent[] => [
  { type: 'JoinDeclined', data: { request: waitingIn(joining, id).id } },
];
