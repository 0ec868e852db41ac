import { type API, type APIMessage, type APIUser, ApplicationFlags } from '@discordjs/core';
import type { ChannelHistory } from '#application';
import { Refusal } from '#refusal';
import type { Desk } from '../port';

const PAGE = 100;
export const MOST_MESSAGES = 1000;
const READS_CONTENT = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

/** Oldest first, starting with the message `from`, and without the bot's own. */
export async function messagesFrom(api: API, channel: string, from: string): Promise<APIMessage[]> {
  const application = await api.applications.getCurrent();
  // Without it Discord gives every message, but blank.
  if ((application.flags & READS_CONTENT) === 0) {
    const where = "Its owner can switch it on in Discord's Developer Portal, on the Bot page.";
    throw new Refusal('forbidden', `I cannot read messages without the Message Content intent. ${where}`);
  }
  const messages: APIMessage[] = [];
  for (let after = String(BigInt(from) - 1n); messages.length < MOST_MESSAGES;) {
    const page = await api.channels.getMessages(channel, { after, limit: PAGE });
    messages.push(...page.toReversed());
    if (!page[0] || page.length < PAGE) break;
    after = page[0].id;
  }
  return messages.filter(({ author }) => author.id !== (application.bot?.id ?? application.id));
}

const nameOf = ({ global_name, username }: APIUser) => global_name ?? username;
const userOf = ({ id, username, global_name, bot }: APIUser) => ({ id, username, global_name, bot });

/** Only what the importer reads, so that a reaction or a new avatar does not make it another log. */
function exported(message: APIMessage) {
  const { id, type, timestamp, edited_timestamp, content, author, embeds, mentions, message_reference } = message;
  const asker = message.interaction_metadata?.user;
  return {
    ...{ id, type, timestamp, edited_timestamp, content, embeds, message_reference },
    author: userOf(author),
    mentions: mentions.map(userOf),
    interaction: asker && { user: userOf(asker) },
  };
}

/** A message a line, so that line N is the Nth message. A proxied post has its character for its author. */
export async function historyOf(messages: readonly APIMessage[], name: string, desk: Desk): Promise<ChannelHistory> {
  const users = messages.flatMap(({ author, mentions, interaction_metadata: asked }) => [
    author,
    ...mentions,
    ...(asked ? [asked.user] : []),
  ]);
  const people = [];
  for (const user of new Map(users.map((one) => [`${one.id} ${nameOf(one)}`, one])).values()) {
    people.push({ name: nameOf(user), member: user.bot ? undefined : (await desk.memberOf(user.id))?.id });
  }
  const text = `{"messages":[${messages.map((message) => JSON.stringify(exported(message))).join(',\n')}]}`;
  return { log: { name, format: 'discord-json', text }, people };
}
