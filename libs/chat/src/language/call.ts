import type { Member } from '#access';
import { askerOf, type Links, noSuchFight, type UseCases } from '#application';
import type { ChannelId } from '#community';
import type { ViewedFight } from '#encounters';
import type { CommandContext } from '#event-store';
import { Refusal } from '#refusal';
import type { ChatRequest, Message, Platform } from '../port';
import type { Line } from './line';

/** What a bot works with. */
export interface Setting {
  readonly useCases: UseCases;
  readonly links: Links;
  readonly platform: Platform;
}

/** Carries out one command. What it gives is said to whomever `COMMANDS` names. */
export type Handler = (call: Call, line: Line) => Promise<Message | void>;

/** One request: who sent it, and from where. */
export class Call implements Setting {
  readonly useCases: UseCases;
  readonly links: Links;
  readonly platform: Platform;

  constructor(
    setting: Setting,
    readonly request: ChatRequest,
  ) {
    ({ useCases: this.useCases, links: this.links, platform: this.platform } = setting);
  }

  spell(command: string): string {
    return this.platform.spell(command);
  }

  account(): string {
    const { account, whyNoAccount = 'This network does not say who you are.' } = this.request;
    if (account === undefined) throw new Refusal('unauthenticated', whyNoAccount);
    return account;
  }

  /** Asked afresh each time, so that a change of role or a removal counts from the next command. */
  async memberIfAny(): Promise<Member | undefined> {
    const { account } = this.request;
    return account === undefined ? undefined : this.useCases.members.memberLinkedTo(this.platform.network, account);
  }

  async member(): Promise<Member> {
    const member = await this.useCases.members.memberLinkedTo(this.platform.network, this.account());
    if (member) return member;
    throw new Refusal('unauthenticated', `This account is linked to no member. ${this.howToLink()}`);
  }

  howToLink(): string {
    return `Get a code at ${this.links.to('/account')} and send me ${this.spell('link CODE')} in private.`;
  }

  contextOf({ id: author }: Member): CommandContext {
    const { key, channel = null, text } = this.request;
    return key === undefined
      ? { author }
      : { author, key: `${this.platform.network} ${key}`, request: [channel, text] };
  }

  channel(): ChannelId {
    const { channel } = this.request;
    if (channel === undefined) throw new Refusal('invalid', 'Say that in the channel where the fight is.');
    return { network: this.platform.network, channel };
  }

  /** The channel whose fight commands from here are about. */
  place() {
    return this.useCases.channels.placeOf(this.channel());
  }

  async fightIfAny(): Promise<string | undefined> {
    return this.request.channel === undefined ? undefined : (await this.place()).encounter;
  }

  async fight(): Promise<string> {
    const { encounter } = await this.place();
    if (encounter !== undefined) return encounter;
    throw new Refusal(
      'not-found',
      `There is no fight in this channel. Start one with ${this.spell('challenge NAME')}.`,
    );
  }

  /** Does something in the channel's fight as the sender, who can see that it exists even if they may not read it. */
  async inFight<Result>(work: (fight: string, member: Member) => Promise<Result>): Promise<Result> {
    const [member, fight] = [await this.member(), await this.fight()];
    try {
      return await work(fight, member);
    } catch (error) {
      if (!(error instanceof Refusal) || error.message !== noSuchFight({ member }).message) throw error;
      throw new Refusal('forbidden', 'You can only watch this fight. That is for its players, its own GM or staff.');
    }
  }

  /** For whatever is said to the sender alone. */
  readAsSender<Result>(look: (viewed: ViewedFight) => Result): Promise<Result> {
    return this.inFight((fight, member) => this.useCases.encounters.read(fight, askerOf(member), look));
  }

  /** For whatever the channel may hear. */
  async readAsOnlooker<Result>(look: (viewed: ViewedFight) => Result): Promise<Result> {
    return this.useCases.encounters.readAsOnlooker(await this.fight(), look);
  }
}
