import type { Relay } from '#application';
import { asChatLine } from '#engine';
import type { Setting } from '../language/call';
import type { Desk } from '../port';
import { shareOf } from './news';

const RETRY_MS = 60_000;
/** The rest is for the link. */
const TEXT_SHARE = 3 / 4;

/** Sends each new item of an inbox to its member, if they have asked. It records an item only once it has been sent. */
export class Courier {
  /** Nobody has anything to be sent up to this notice, so only those with a later one are looked at. */
  private clearUpTo = 0;
  private heldUntil = 0;

  constructor(
    private readonly setting: Setting,
    private readonly desk: Desk,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  async deliver(isOnDuty: () => Promise<boolean>): Promise<void> {
    if (this.heldUntil > Date.now()) return;
    const { relays } = this.setting.useCases;
    const { stirred, last } = await relays.since(this.setting.platform.network, this.clearUpTo);
    let isClear = true;
    for (const relay of stirred) {
      try {
        if (await this.deliverTo(relay, isOnDuty)) isClear = false;
      } catch (error) {
        [isClear, this.heldUntil] = [false, Date.now() + RETRY_MS];
        this.onFailure(error);
      }
    }
    if (isClear) this.clearUpTo = last;
  }

  /** Says whether they had anything, in which case they may have more. */
  private async deliverTo(relay: Relay, isOnDuty: () => Promise<boolean>): Promise<boolean> {
    const { useCases, platform } = this.setting;
    const items = await useCases.relays.due(relay);
    for (const item of items) {
      if (!(await isOnDuty())) break;
      const text = `${asChatLine(item.text, shareOf(platform.medium, TEXT_SHARE))} ${item.link}`;
      if (!(await this.desk.tell(relay.member, { text, key: `inbox ${item.id}` }))) {
        // Discord counts every refusal against the bot, so someone who cannot be reached is not tried again.
        await useCases.relays.choose(relay.member, relay.network, 'off', 'service');
        break;
      }
      await useCases.relays.sent(relay, item);
    }
    return items.length > 0;
  }
}
