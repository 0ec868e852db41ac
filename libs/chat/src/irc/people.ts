import { randomUUID } from 'node:crypto';
import type { Message } from '../port';

/** No services account has a colon in it. */
const VISIT = 'visit:';

export const isVisit = (account: string) => account.startsWith(VISIT);

export interface Person {
  nick: string;
  /** Stands for an account where the network has none. It ends with their nick, and is never used again. */
  visit: string;
  /** Only for finding them. A command goes by the tag on its own message. */
  account: string | undefined;
  readonly channels: Set<string>;
  isHere: boolean;
}

/** Those who share a channel with the bot, on one connection. Of anyone else it would not hear that they had left. */
export class People {
  private readonly byNick = new Map<string, Person>();

  constructor(
    private readonly fold: (name: string) => string,
    private readonly onVisitEnded: (visit: string) => void,
  ) {}

  called(nick: string): Person | undefined {
    return this.byNick.get(this.fold(nick));
  }

  holding(account: string): Person | undefined {
    return [...this.byNick.values()].find((person) => person.account === account || person.visit === account);
  }

  /** A message's text with the nicks of those who are waited for, since a client beeps at its own. */
  calling({ text, calls = [] }: Message): string {
    // Whoever was here before the bot has no known account until they speak, and is most likely under its name.
    const nicks = calls.flatMap(({ account, name }) => (this.holding(account) ?? this.called(name))?.nick ?? []);
    return nicks.length === 0 ? text : `${text} (${[...new Set(nicks)].join(', ')})`;
  }

  arrive(nick: string, channel: string): void {
    const person = this.called(nick) ?? {
      nick,
      visit: newVisit(),
      account: undefined,
      channels: new Set(),
      isHere: true,
    };
    person.channels.add(this.fold(channel));
    this.byNick.set(this.fold(nick), person);
  }

  identify(nick: string, account: string | false | undefined): void {
    const person = this.called(nick);
    if (person) person.account = account ? this.fold(account) : undefined;
  }

  rename(nick: string, to: string): void {
    const person = this.called(nick);
    if (!person) return;
    this.byNick.delete(this.fold(nick));
    this.onVisitEnded(person.visit);
    this.byNick.set(this.fold(to), Object.assign(person, { nick: to, visit: newVisit() }));
  }

  part(nick: string, channel: string): void {
    const person = this.called(nick);
    person?.channels.delete(this.fold(channel));
    if (person?.channels.size === 0) this.quit(nick);
  }

  quit(nick: string): void {
    const person = this.called(nick);
    if (!person) return;
    person.isHere = false;
    this.byNick.delete(this.fold(nick));
    this.onVisitEnded(person.visit);
  }

  /** The bot has left the channel. */
  lose(channel: string): void {
    for (const { nick } of [...this.byNick.values()]) this.part(nick, channel);
  }
}

const newVisit = () => VISIT + randomUUID();
