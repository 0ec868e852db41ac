import type { Logger } from 'pino';
import { asChatLine } from '#engine';
import { StoreUnavailable } from '#event-store';
import { Refusal } from '#refusal';
import { answer } from './language/answer';
import { Call, type Setting } from './language/call';
import { complete } from './language/complete';
import { explainRefusal } from './language/explain';
import { ChannelGone, type Desk, type Reply } from './port';
import { accountsOf } from './accounts';

export interface Duty extends Pick<Desk, 'report'> {
  isOnDuty(): Promise<boolean>;
}

export function deskFor(setting: Setting, duty: Duty, log: Logger): Desk {
  const { useCases, platform } = setting;
  const { members } = useCases;

  function explain(call: Call, error: unknown): string {
    if (error instanceof Refusal) return explainRefusal(call, error);
    if (error instanceof StoreUnavailable) {
      return `The store is not answering, so that may not have counted. Check with ${platform.spell('status')} before you repeat it.`;
    }
    log.error({ err: error, bot: platform.name }, 'A chat command failed.');
    return 'Something went wrong in the service. Its log has the cause.';
  }

  async function orRefusal(call: Call, work: () => Promise<Reply | undefined>): Promise<Reply | undefined> {
    try {
      return await work();
    } catch (error) {
      return { to: 'sender', text: asChatLine(explain(call, error), platform.medium) };
    }
  }

  /** Whoever else is in the channel could use a code. It goes before a post can repeat it, but after a link has had it. */
  async function answerInChannel(call: Call): Promise<Reply | undefined> {
    const { text, isOverheard } = call.request;
    const isLink = !isOverheard && /^\s*link\s/i.test(text);
    const cancel = () => useCases.linkCodes.cancelIn(text);
    const wasCancelled = !isLink && (await cancel());
    const reply = isOverheard ? undefined : await orRefusal(call, () => answer(call));
    if (!(isLink ? await cancel() : wasCancelled)) return reply;
    const notice = `Others could have seen that link code, so I have cancelled it. ${call.howToLink()}`;
    return { to: 'sender', ...reply, text: asChatLine([notice, reply?.text ?? []].flat().join('\n'), platform.medium) };
  }

  return {
    answer(request) {
      const call = new Call(setting, request);
      return orRefusal(call, async () => {
        if (!(await duty.isOnDuty())) return undefined;
        return request.channel === undefined ? answer(call) : answerInChannel(call);
      });
    },
    complete: (request, command, option) =>
      complete(new Call(setting, request), command, option).catch((error: unknown) => {
        if (!(error instanceof Refusal)) log.warn({ err: error, bot: platform.name }, 'A completion failed.');
        return [];
      }),
    memberOf: (account) => members.memberLinkedTo(platform.network, account),
    async unlink(isGone) {
      let isAny = false;
      for (const { id, status, accounts } of await members.list()) {
        const gone = accounts.filter(({ network, account }) => network === platform.network && isGone(account));
        if (status === 'removed') continue;
        for (const account of gone) await members.unlink({ author: 'service' }, id, account);
        isAny ||= gone.length > 0;
      }
      return isAny;
    },
    async tell(member, message) {
      const text = asChatLine(message.text, platform.medium);
      let isReached = false;
      for (const { account } of await accountsOf(setting, [member])) {
        try {
          await platform.sayTo(account, { ...message, text });
          isReached = true;
        } catch (error) {
          if (!(error instanceof ChannelGone)) throw error;
        }
      }
      return isReached;
    },
    report: duty.report,
  };
}
