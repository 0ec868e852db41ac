import type { API, APIInteraction, APIMessage } from '@discordjs/core';
import { LRUCache } from 'lru-cache';
import { hasRole, type Member } from '#access';
import { type ChannelAudit, type ChannelAudits, inUtc, type Links } from '#application';
import { Refusal } from '#refusal';
import type { Desk } from '../port';
import { type AuditStep, type Row, shortDigest, sideMenus, sidesIn, type Span, verdictButtons } from './audit-controls';
import { historyOf, messagesFrom, MOST_MESSAGES } from './history';
import { DISCORD } from './messages';
import { askFor, lacking, TO_READ } from './permissions';
import { AUDIT_FROM, AUDIT_UP_TO } from './registration';
import { titleOf, verdictOf } from './verdict';

export interface AuditAnswer {
  readonly text: string;
  readonly rows: Row[];
}

/** A message was picked as the fight's first or its last, or a control on an earlier answer was used. */
export type AuditRequest = { readonly first: string } | { readonly last: string } | AuditStep;

interface Asker {
  readonly member: Member;
  readonly channel: { readonly id: string; readonly name?: string | null };
}

/**
 * "Audit from here". Who fought and where it ended are guesses, and a record accuses people and moves ratings. So the
 * verdict is shown first, to the asker alone, and a button records it.
 */
export class AuditFromHere {
  /** The first message that each member last picked in each channel. */
  private readonly starts = new LRUCache<string, string>({ max: 1000 });

  constructor(
    private readonly api: API,
    private readonly desk: Desk,
    private readonly audits: ChannelAudits,
    private readonly links: Links,
  ) {}

  async answer(interaction: APIInteraction, request: AuditRequest): Promise<AuditAnswer> {
    const { member, channel } = await this.admit(interaction);
    const { span, messages } = await this.read({ member, channel }, request);
    const history = await historyOf(messages, `#${channel.name ?? channel.id}`, this.desk);
    const survey = await this.audits.survey(member, { ...history, end: span.count });
    const step = 'control' in request ? request : undefined;
    const sides = step ? sidesIn(step, survey.candidates) : (survey.likely ?? [[], []]);
    const asking = (text: string) => ({ text, rows: sideMenus(span, sides, survey.candidates) });
    if (sides.some((side) => side.length === 0)) {
      return asking(`Who fought? For NPCs or more sides than two, use ${this.links.to('/import')}`);
    }

    try {
      const audit = await this.audits.audit(member, survey, sides);
      const { digest } = audit.draft;
      if (step?.control === 'record' && step.digest === shortDigest(digest)) {
        const link = this.links.to(`/fights/${await this.audits.record(member, survey, audit)}/audit`);
        const waits = hasRole(member, 'recorder') ? '' : ', and it counts once your opponent or staff confirm it';
        return { text: reportOf(`Recorded${waits}: ${link}`, audit, messages), rows: [] };
      }
      const changed = step?.control === 'record' ? 'The messages or the sheets have changed, so look again. ' : '';
      const heading = `${changed}Nothing is stored yet. If it ends elsewhere, use "${AUDIT_UP_TO}" on its last message.`;
      return { text: reportOf(heading, audit, messages), rows: verdictButtons(span, sides, digest) };
    } catch (error) {
      if (error instanceof Refusal) return asking(`${error.message} Who fought?`);
      throw error;
    }
  }

  private async admit({ member: user, channel, app_permissions }: APIInteraction): Promise<Asker> {
    if (!user || !channel) throw new Refusal('invalid', "This works in a server's channels and threads.");
    const member = await this.desk.memberOf(user.user.id);
    if (!member) throw new Refusal('unauthenticated', 'Link your account first, with /link.');
    // The bot must not read out to someone what the server keeps from them.
    if (lacking(user.permissions, TO_READ).length > 0) {
      throw new Refusal('forbidden', "You may not read this channel's history yourself.");
    }
    const lacked = lacking(app_permissions, TO_READ);
    if (lacked.length > 0) throw new Refusal('forbidden', askFor(lacked));
    return { member, channel };
  }

  private async read(
    { member, channel }: Asker,
    request: AuditRequest,
  ): Promise<{ span: Span; messages: APIMessage[] }> {
    const place = `${member.id} ${channel.id}`;
    if ('first' in request) this.starts.set(place, request.first);
    const from = 'control' in request ? request.from : this.starts.get(place);
    if (from === undefined) throw new Refusal('invalid', `First use "${AUDIT_FROM}" on the fight's first message.`);
    const all = await messagesFrom(this.api, channel.id, from);
    const picked = 'last' in request ? all.findIndex(({ id }) => id === request.last) + 1 : undefined;
    if (picked === 0) {
      throw new Refusal('invalid', `Pick one of the ${MOST_MESSAGES} messages from the first on, and not one of mine.`);
    }
    const count = 'control' in request ? request.count : picked;
    return { span: { from, count }, messages: all.slice(0, count) };
  }
}

function reportOf(heading: string, audit: ChannelAudit, messages: readonly APIMessage[]): string {
  const until = inUtc(messages[audit.to - 1]?.timestamp ?? '');
  const start = `${heading}\n${titleOf(audit.sides)}, from ${audit.to} messages up to ${until}.\n`;
  return start + verdictOf(audit, DISCORD.most - DISCORD.sizeOf(start));
}
