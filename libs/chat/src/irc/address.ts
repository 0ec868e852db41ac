export interface IrcAddress {
  readonly host: string;
  readonly port: number;
  readonly tls: boolean;
  readonly nick: string;
  /** The server's own, where it asks for one. */
  readonly password: string | undefined;
  readonly channels: readonly string[];
}

const NICK = /^[A-Za-z[\]\\`_^{|}][\w[\]\\`^{|}-]{0,29}$/;
const CHANNEL = /^[#&][^\s\p{Cc}:]{1,49}$/u;

/** Reads `irc://referee@host:6667/arena,dice`. A channel's `#` may be left out, escaped or written as it is. */
export function ircAddressOf(text: string): IrcAddress | undefined {
  try {
    const { protocol, hostname, port, username, password, pathname, search } = new URL(text.replaceAll('#', '%23'));
    const tls = protocol === 'ircs:';
    const nick = decodeURIComponent(username);
    const channels = decodeURIComponent(pathname.replace(/^\/|\/$/g, ''))
      .split(',')
      .map((name) => name.trim().replace(/^(?![#&])/, '#'));
    const isWhole = hostname !== '' && search === '' && NICK.test(nick) && channels.every((name) => CHANNEL.test(name));
    if (!isWhole || !(tls || protocol === 'irc:')) return undefined;
    return {
      ...{ tls, nick, channels },
      host: hostname.toLowerCase().replace(/^\[|\]$/g, ''),
      port: Number(port) || (tls ? 6697 : 6667),
      password: decodeURIComponent(password) || undefined,
    };
  } catch {
    return undefined;
  }
}
