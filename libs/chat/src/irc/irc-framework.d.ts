// The package has no types. These are the parts that the adapter uses.
declare module 'irc-framework' {
  export interface Spoken {
    readonly nick: string;
    readonly target: string;
    readonly message: string;
    /** From the message's own `account` tag. */
    readonly account?: string;
    /** In milliseconds, from the server's clock. */
    readonly time?: number;
    readonly batch?: object;
    readonly tags: Readonly<Record<string, string | undefined>>;
  }

  interface Events {
    registered: unknown;
    motd: unknown;
    'socket close': Error | false;
    'ping timeout': unknown;
    'nick in use': { nick: string };
    'nick invalid': { reason: string };
    'sasl failed': { reason: string };
    'irc error': { error: string; reason?: string; channel?: string };
    'unknown command': { command: string; params: readonly string[] };
    privmsg: Spoken;
    pong: { message: string };
    userlist: { channel: string; users: readonly { nick: string }[] };
    join: { nick: string; channel: string; time?: number; account?: string | false };
    part: { nick: string; channel: string };
    kick: { kicked: string; channel: string };
    quit: { nick: string };
    nick: { nick: string; new_nick: string };
    account: { nick: string; account: string | false };
  }

  export class Client {
    readonly user: { readonly nick: string };
    readonly network: { readonly cap: { isEnabled(name: string): boolean }; isChannelName(name: string): boolean };
    readonly connection: { end(lastLine?: string, abruptly?: boolean): void };
    connect(options: object): void;
    on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): this;
    raw(line: string): void;
    caseLower(name: string): string;
    caseCompare(a: string, b: string): boolean;
  }
}

declare module 'irc-framework/src/linebreak' {
  export function lineBreak(
    text: string,
    options: { bytes: number; allowBreakingWords: boolean; allowBreakingGraphemes: boolean },
  ): Iterable<string>;
}
