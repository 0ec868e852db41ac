import type { Client, Spoken } from 'irc-framework';
import { linkCodesIn } from '#community';
import type { Desk } from '../port';
import { linesOf, plain } from './lines';
import type { People } from './people';
import type { SendQueue } from './send-queue';

export const PREFIX = '!';
const MOST_WAITING = 200;
const MOST_WAITING_FROM_ONE = 10;

const LOG_IN = 'I go by services accounts, never by nicks. Log in to yours (/msg NickServ IDENTIFY), then try again.';
const JOIN_ME =
  'This network has no accounts, so join one of my channels first: a link lasts while I can see your nick.';

/** Turns what is said to the bot into commands, and runs them in the order in which they came. */
export class CommandsHeard {
  private readonly waiting: string[] = [];
  private last = Promise.resolve();

  constructor(
    private readonly client: Client,
    private readonly people: People,
    private readonly queue: SendQueue,
    private readonly desk: Desk,
  ) {}

  /** `channel` is absent for a private message. Gives the command's text, if it is one. */
  hear({ nick, message, account, tags }: Spoken, channel: string | undefined): string | undefined {
    const said = plain(message);
    const isPrefixed = said.startsWith(PREFIX);
    const person = this.people.called(nick);
    // "!!!" is excitement. And a private answer could not be kept from whoever took the nick of someone who speaks
    // into a channel from outside.
    const isOverheard = channel !== undefined && !(person && /^!\p{L}/u.test(said));
    if (isOverheard ? linkCodesIn(said).length === 0 : said === '') return undefined;
    const asker = this.client.caseLower(nick);
    const own = this.waiting.filter((one) => one === asker);
    if (this.waiting.length >= MOST_WAITING || own.length >= MOST_WAITING_FROM_ONE) return undefined;

    const hasAccounts = this.client.network.cap.isEnabled('account-tag');
    if (hasAccounts) this.people.identify(nick, account);
    const request = {
      account: hasAccounts ? account && this.client.caseLower(account) : person?.visit,
      whyNoAccount: hasAccounts ? LOG_IN : JOIN_ME,
      name: (hasAccounts && account) || nick,
      channel,
      text: said.slice(isPrefixed ? PREFIX.length : 0),
      key: tags.msgid,
      isOverheard,
    };

    this.waiting.push(asker);
    this.last = this.last.then(async () => {
      const reply = await this.desk.answer(request);
      this.waiting.shift();
      if (!reply) return;
      const isPublic = reply.to === 'channel' && channel !== undefined;
      // No bot answers a NOTICE, so two of them cannot keep each other talking.
      const verb = isPublic || (channel === undefined && isPrefixed) ? 'PRIVMSG' : 'NOTICE';
      const sender = () => (person ? (person.isHere ? person.nick : undefined) : nick);
      this.queue.reply(asker, {
        verb,
        to: isPublic ? () => channel : sender,
        lines: linesOf(this.people.calling(reply)),
      });
    });
    return isOverheard ? undefined : request.text;
  }

  finished(): Promise<void> {
    return this.last;
  }
}
