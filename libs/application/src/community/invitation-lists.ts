import type { Member } from '#access';
import { addMember, type InvitationList, invite, type ListedInvitation, type Membership } from '#community';
import { lookOf } from '#engine';
import { type CommandContext, idFor } from '#event-store';
import { writeCsv } from '#files';
import type { MemberStream } from './member-stream';
import { type Invitee, readInvitees } from './read-invitees';

export interface ListOptions {
  readonly dryRun?: boolean;
  readonly encoding?: string;
}

type Candidate = Invitee & { readonly id: string };

/** A name that is here already is skipped, so that a list which has grown can be sent again. */
function withSkips({ members }: Membership, candidates: readonly Candidate[]) {
  const own = new Set(candidates.map(({ id }) => id));
  const known = new Map<string, string>();
  for (const { member, status } of members.values()) {
    if (status === 'removed' || own.has(member.id)) continue;
    known.set(lookOf(member.name), status === 'invited' ? 'Already invited' : 'Already a member');
  }
  return candidates.map((candidate) => {
    const skipped = known.get(lookOf(candidate.name)) ?? null;
    if (skipped === null) known.set(lookOf(candidate.name), `The same name as row ${candidate.row}`);
    return { ...candidate, skipped };
  });
}

const asCsv = (rows: readonly ListedInvitation[]) =>
  writeCsv([
    ['name', 'role', 'link', 'expires', 'skipped'],
    ...rows.map(({ name, role, link, expiresAt, skipped }) => [name, role, link, expiresAt, skipped]),
  ]);

export class InvitationLists {
  constructor(private readonly stream: MemberStream) {}

  /** One command: all of them are invited, or none. */
  async invite(
    caller: Member,
    context: CommandContext,
    list: Uint8Array,
    options: ListOptions = {},
  ): Promise<InvitationList> {
    const { invitees, warnings } = readInvitees(list, caller, options.encoding);
    const candidates = invitees.map((invitee) => ({
      ...invitee,
      id: idFor(`listed member ${invitee.row}`, context.author, options.dryRun ? undefined : context.key),
    }));
    const secret = this.stream.secret('eli', context.key);
    const answer = (state: Membership): InvitationList => {
      const rows = withSkips(state, candidates).map(({ id, ...row }) => {
        const record = state.members.get(id);
        const { link = null, expiresAt = null } = record ? this.stream.newInvitation(record, secret) : {};
        return { ...row, link, expiresAt };
      });
      return { rows, warnings, csv: asCsv(rows) };
    };
    if (options.dryRun) return this.stream.read(answer);
    return this.stream.execute(context, {
      decide: (state, { time }) =>
        withSkips(state, candidates)
          .filter(({ skipped }) => skipped === null)
          .flatMap(({ id, name, role }) => [addMember(caller, id, { name, role }), invite(id, secret.mint(), time)]),
      answer,
    });
  }
}
