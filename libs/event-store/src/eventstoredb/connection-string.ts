import { readFileSync } from 'node:fs';
import type { ChannelCredentialOptions, Credentials, EndPoint } from '@eventstore/db-client';
import { StoreMisconfigured } from '../errors';

const DEFAULT_PORT = 2113;
const SHAPE =
  /^(?:esdb|kurrentdb)(?<discover>\+discover)?:\/\/(?:(?<user>[^@/?]*)@)?(?<hosts>[^@/?]+)\/?(?:\?(?<query>.*))?$/;
const HOST = /^(?<address>[\w.-]+|\[[0-9a-f:]+\])(?::(?<port>\d{1,5}))?$/i;

const FILES = { tlsCAFile: 'rootCertificate', userCertFile: 'userCertFile', userKeyFile: 'userKeyFile' } as const;
const NUMBERS = [
  'maxDiscoverAttempts',
  'discoveryInterval',
  'gossipTimeout',
  'keepAliveInterval',
  'keepAliveTimeout',
] as const;
const OPTIONS = ['tls', 'connectionName', 'nodePreference', ...Object.keys(FILES), ...NUMBERS];

export interface ConnectionSettings {
  readonly hosts: readonly [EndPoint, ...EndPoint[]];
  /** Ask the first host for the members of its cluster, even if it is the only one named. */
  readonly discover: boolean;
  readonly tuning: Partial<Record<(typeof NUMBERS)[number], number>> & { connectionName?: string };
  readonly channel: ChannelCredentialOptions;
  readonly credentials: Credentials | undefined;
}

/**
 * The client has a parser of its own, but that prints the whole string, password included, when it meets a mistake,
 * and carries on past a misspelt option. No message here quotes a part of the string that could be a password.
 */
export function parseConnectionString(url: string): ConnectionSettings {
  const parts = SHAPE.exec(url.trim())?.groups;
  const [first, ...others] = parts?.hosts?.split(',').map(parseHost) ?? [];
  if (!parts || !first) {
    throw refusal('must look like esdb://user:password@host:2113?tls=true, with the password percent-encoded');
  }

  const options = parseOptions(parts.query ?? '');
  const tuning: ConnectionSettings['tuning'] = { connectionName: options.get('connectionName') ?? 'encounter-log' };
  for (const name of NUMBERS) {
    const value = options.get(name);
    if (value === undefined) continue;
    if (!/^(-1|\d+)$/.test(value)) throw refusal(`needs a whole number for ${name}`);
    tuning[name] = Number(value);
  }
  if ((options.get('nodePreference') ?? 'leader') !== 'leader') {
    throw refusal('can only have nodePreference=leader, because a follower may answer with old events');
  }

  return {
    hosts: [first, ...others],
    discover: parts.discover !== undefined,
    tuning,
    channel: channelOf(options),
    credentials: parts.user === undefined ? undefined : parseCredentials(parts.user),
  };
}

function parseHost(text: string): EndPoint {
  const parts = HOST.exec(text)?.groups;
  const port = Number(parts?.port ?? DEFAULT_PORT);
  if (!parts?.address || port < 1 || port > 65_535) throw refusal('must list its hosts as name:port,name:port');
  return { address: parts.address, port };
}

function parseCredentials(text: string): Credentials {
  const [username, ...password] = text.split(':');
  if (!username || password.length === 0) throw refusal('needs both a user and a password before the @');
  return { username: decode(username), password: decode(password.join(':')) };
}

function parseOptions(query: string): Map<string, string> {
  const options = new Map<string, string>();
  for (const [index, pair] of query.split('&').filter(Boolean).entries()) {
    const [given = '', ...value] = pair.split('=');
    const name = OPTIONS.find((option) => option.toLowerCase() === given.toLowerCase());
    if (!name) throw refusal(`has an unknown option in place ${index + 1}; the options are ${OPTIONS.join(', ')}`);
    options.set(name, decode(value.join('=')));
  }
  return options;
}

function channelOf(options: ReadonlyMap<string, string>): ChannelCredentialOptions {
  const tls = options.get('tls') ?? 'true';
  if (tls !== 'true' && tls !== 'false') throw refusal('needs tls=true or tls=false');
  if (options.has('userCertFile') !== options.has('userKeyFile')) {
    throw refusal('needs userCertFile and userKeyFile together');
  }

  const channel: ChannelCredentialOptions = { insecure: tls === 'false' };
  for (const [name, field] of Object.entries(FILES)) {
    const path = options.get(name);
    if (path === undefined) continue;
    try {
      channel[field] = readFileSync(path);
    } catch {
      throw refusal(`names a ${name} that cannot be read`);
    }
  }
  return channel;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw refusal('has a stray %; write it as %25');
  }
}

function refusal(reason: string): StoreMisconfigured {
  return new StoreMisconfigured(`EVENTSTORE_URL ${reason}.`);
}
