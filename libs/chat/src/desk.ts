import type { Logger } from 'pino';
import { asChatLine, InputError } from '#engine';
import { StoreUnavailable } from '#event-store';
import { Refusal } from '#refusal';
import { answer } from './language/answer';
import { Call, type Setting } from './language/call';
import { complete } from './language/complete';
import { ChannelGone, type Desk } from './port';
import { accountsOf } from './accounts';

export interface Duty extends Pick<Desk, 'report'> {
  isOnDuty(): Promise<boolean>;
}

export function deskFor(setting: Setting, duty: Duty, log: Logger): Desk {
  const { useCases, platform } = setting;
  const { members } = useCases;

  function explain(error: unknown): string {
    if (error instanceof InputError) {
      // A place in a document means nothing to someone who typed a line.
      const [{ field, message } = { field: '', message: error.message }] = error.problems;
      return field === '' ? message : `${field.slice(field.lastIndexOf('.') + 1)}: ${message}`;
    }
    if (error instanceof Refusal) return error.message;
    if (error instanceof StoreUnavailable) {
      return `The store is not answering, so that may not have counted. Check with ${platform.spell('status')} before you repeat it.`;
    }
    log.error({ err: error, bot: platform.name }, 'A chat command failed.');
    return 'Something went wrong in the service. Its log has the cause.';
  }

  return {
    async answer(request) {
      try {
        return (await duty.isOnDuty()) ? await answer(new Call(setting, request)) : undefined;
      } catch (error) {
        return { to: 'sender', text: asChatLine(explain(error), platform.medium) };
      }
    },
    complete: (request, command, option) =>
      complete(new Call(setting, request), command, option).catch((error: unknown) => {
        if (!(error instanceof Refusal)) log.warn({ err: error, bot: platform.name }, 'A completion failed.');
        return [];
      }),
    memberOf: (account) => members.memberLinkedTo(platform.network, account),
    async unlink(isGone) {
      for (const { id, status, accounts } of await members.list()) {
        const gone = accounts.filter(({ network, account }) => network === platform.network && isGone(account));
        if (status !== 'removed') for (const account of gone) await members.unlink({ author: 'service' }, id, account);
      }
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
