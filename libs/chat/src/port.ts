import type { Member } from '#access';
import type { BotState, OutsideAccount } from '#community';
import type { Medium } from '#engine';

// What passes between the command language and a platform's adapter. All text is plain: escaping it is the adapter's job.

/** A command, as someone typed it or as a button carried it. */
export interface ChatRequest {
  /** The network's stable id for the sender, which nobody else can take. Absent if the network vouches for none. */
  readonly account?: string | undefined;
  /** What to tell a sender who has none. */
  readonly whyNoAccount?: string;
  /** What the network calls them. It identifies nobody. */
  readonly name: string;
  /** The channel or thread. Absent in a direct message. */
  readonly channel?: string | undefined;
  /** Without the platform's prefix: `attack bo aim`. */
  readonly text: string;
  /** The platform's id for the message or interaction. Whatever is sent twice under one key is done once. */
  readonly key?: string | undefined;
  /** It is talk in a channel, and no command. Nothing is done but to cancel a link code in it. */
  readonly isOverheard?: boolean;
}

/** A choice that is ready to send: a button, or a completion. */
export interface Offer {
  /** At most `MOST_LABEL` characters. */
  readonly label: string;
  /** At most `MOST_COMMAND` characters, and unique among its fellows. */
  readonly command: string;
}

export const MOST_OFFERS = 25;
export const MOST_LABEL = 80;
export const MOST_COMMAND = 100;

export interface Message {
  /** It may have several lines, and fits the platform's `medium`. */
  readonly text: string;
  /** Each `command` is the whole `text` of a request. Whoever presses one has only their own powers. */
  readonly buttons?: readonly Offer[];
  /** Those on this network who are waited for, and whom the adapter may call by name. */
  readonly calls?: readonly OutsideAccount[];
}

export interface Reply extends Message {
  /** Refusals, and whatever may depend on a secret, are for the sender alone. */
  readonly to: 'channel' | 'sender';
}

/** Something that happened in a fight, wherever it was done. */
export interface News extends Message {
  /** The same on every attempt to say it. */
  readonly key: string;
  /** It repeats these words of a player's, which a platform that has shown them already need not. */
  readonly repeats?: string;
  /** In place of `text`, where a platform can set a player's words apart from its own, and so say all of them. */
  readonly withWholePost?: FramedPost | undefined;
}

/** A post as it was written, between the bot's own lines. Those fit the platform's `medium`, and the post need not. */
export interface FramedPost {
  readonly before: string;
  readonly post: string;
  readonly after: string;
}

/** A direct message. One that may be tried again has a key. */
export type Whisper = Message & Partial<Pick<News, 'key'>>;

export type { BotState };

/** What an adapter calls. Only `memberOf`, `unlink` and `tell` ever reject. */
export interface Desk {
  /** There is at most one reply. A command that only moves the fight on has none: the fight's news answers it. */
  answer(request: ChatRequest): Promise<Reply | undefined>;
  /** For one option of a command in `COMMANDS`. Here `text` is what has been typed of it, and each `command` is a value for it. */
  complete(request: ChatRequest, command: string, option: string): Promise<Offer[]>;
  /** For an adapter's own commands. */
  memberOf(account: string): Promise<Member | undefined>;
  /** Ends the links of accounts that the network no longer vouches for. Says whether there were any. */
  unlink(isGone: (account: string) => boolean): Promise<boolean>;
  /** Writes privately to each account that a member has linked on this network. Says whether any could be reached. */
  tell(member: string, message: Whisper): Promise<boolean>;
  /** For the admin page. `error` must hold no secret. */
  report(state: BotState, error?: string): void;
}

/** What an adapter is. One node at a time runs it, and may start it again after stopping it. */
export interface Platform {
  /** For the admin page: `Discord`. */
  readonly name: string;
  /** As links name it: `discord`, `irc:irc.example.net`. */
  readonly network: string;
  /** How much one message holds. */
  readonly medium: Medium;
  /** A direct message waits for someone who is away, so an inbox can be sent here. */
  readonly keepsMessages?: boolean;
  /** A command that is answered in private is not shown to the channel where it was given. */
  readonly hidesCommands?: boolean;
  /** How a player would type a command here. It may be one of `COMMANDS`, or a game's own move. */
  spell(command: string): string;
  /** The channel that someone means by these words, if the bot can speak in it. */
  channelNamed(words: string): string | undefined;
  /** Where people can be mentioned: the account that these words mention. */
  accountMentioned?(words: string): string | undefined;

  /** Returns at once, keeps trying to connect, and tells `desk.report` how that goes. */
  start(desk: Desk): void;
  /** Whatever is still waiting to be said rejects. */
  stop(): Promise<void>;

  /** Settles once the platform has the message. If it rejects, the message is tried again later, and nothing after it first. */
  say(channel: string, news: News): Promise<void>;
  /** It throws `ChannelGone` for someone who takes no direct messages. */
  sayTo(account: string, message: Whisper): Promise<void>;
  /**
   * Where messages can be edited: shows a fight's tracker. `shown` is what the last call for this fight gave, on any
   * node, so that one message can be kept up to date.
   */
  track?(channel: string, tracker: Message, shown: string | undefined): Promise<string>;
}

/** For `say` to throw when trying again cannot help. The channel's fights are then no longer told there. */
export class ChannelGone extends Error {}
