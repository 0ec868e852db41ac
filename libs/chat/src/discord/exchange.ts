import { type API, type APIInteraction, InteractionType, MessageFlags, RESTJSONErrorCodes } from '@discordjs/core';
import type { Reply } from '../port';
import type { Row } from './audit-controls';
import { hasCode } from './errors';
import { bodyOf } from './messages';

type Audience = Reply['to'];

/** Discord's side of one interaction: an acknowledgement at once, and then whatever there is to say. */
export class Exchange {
  /** Who sees that the bot is thinking. A button shows nothing. */
  private deferredTo: Audience | undefined;

  constructor(
    private readonly api: API,
    private readonly interaction: APIInteraction,
    private readonly origin: string,
  ) {}

  /** If this rejects, the sender has been told that the bot did not answer and may try again, so nothing may be done. */
  async defer(to: Audience): Promise<void> {
    const { id, token, type } = this.interaction;
    try {
      if (type === InteractionType.MessageComponent) return await this.api.interactions.deferMessageUpdate(id, token);
      this.deferredTo = to;
      await this.api.interactions.defer(id, token, to === 'sender' ? { flags: MessageFlags.Ephemeral } : {});
    } catch (error) {
      // The first try arrived, though its answer did not.
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }

  async reply(reply: Reply | undefined): Promise<void> {
    const { application_id: application, token } = this.interaction;
    if (reply && reply.to === this.deferredTo) return this.show(reply);
    if (reply) {
      // A deferral's audience is fixed, and until it is edited a follow-up would take its place.
      if (this.deferredTo) await this.show({ text: '…' });
      const flags = MessageFlags.SuppressEmbeds | (reply.to === 'sender' ? MessageFlags.Ephemeral : 0);
      await this.api.interactions.followUp(application, token, { ...bodyOf(reply, this.origin), flags });
    }
    if (this.deferredTo) await this.api.interactions.deleteReply(application, token);
  }

  /** In place of the deferral or, for a control, of the message that it is on. */
  async show(message: Omit<Reply, 'to'>, rows?: Row[]): Promise<void> {
    const { application_id: application, token } = this.interaction;
    const body = { ...bodyOf(message, this.origin), ...(rows && { components: rows }) };
    await this.api.interactions.editReply(application, token, { ...body, flags: MessageFlags.SuppressEmbeds });
  }
}
