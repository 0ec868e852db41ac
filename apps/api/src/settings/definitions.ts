import { z } from 'zod';
import { ircAddressOf } from '#chat';

export const MIN_KEY_LENGTH = 32;

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const wholeNumber = (max: number, min = 0) =>
  z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max,
      `must be a whole number from ${min} to ${max}`,
    )
    .transform(Number);

const PROXIES = 'addresses or ranges with commas between, such as 127.0.0.1,10.0.0.0/8, or a count up to 10';
const address = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'linklocal', 'uniquelocal'])]);
const addresses = z
  .string()
  .transform((text) => text.split(',').map((each) => each.trim()))
  .refine(
    (list) => list.every((each) => address.safeParse(each).success && !each.endsWith('/0')),
    `must be ${PROXIES}`,
  );

const key = z.string().min(MIN_KEY_LENGTH, `must have ${MIN_KEY_LENGTH} characters or more`).optional();

const discordId = z
  .string()
  .regex(/^\d{15,20}$/, 'must be an id, which is a long number')
  .optional();

/** Every setting: its variable, its line of help, and how its text is read. */
export const SETTINGS = {
  port: { variable: 'PORT', help: 'port to listen on (3000)', schema: wholeNumber(65_535).default(3000) },
  host: { variable: 'HOST', help: 'address to listen on (127.0.0.1)', schema: z.string().default('127.0.0.1') },
  dataDir: {
    variable: 'DATA_DIR',
    help: 'folder for the embedded store, generated keys and read models (./data)',
    schema: z.string().default('data'),
  },
  eventStoreUrl: {
    variable: 'EVENTSTORE_URL',
    help: 'EventStoreDB connection string (unset: the embedded store)',
    schema: z.string().optional(),
  },
  streamPrefix: {
    variable: 'STREAM_PREFIX',
    help: 'keeps apart the communities that share one EventStoreDB',
    schema: z.string().optional(),
  },
  secretKey: { variable: 'SECRET_KEY', help: 'seeds the dice and signs the seals', schema: key },
  oldSecretKeys: {
    variable: 'OLD_SECRET_KEYS',
    help: 'earlier values of SECRET_KEY, separated by commas',
    schema: z
      .string()
      .transform((text) => text.split(',').map((older) => older.trim()))
      .default([]),
  },
  adminKey: { variable: 'ADMIN_KEY', help: "the built-in administrator's key", schema: key },
  generateKeys: {
    variable: 'GENERATE_KEYS',
    help: 'generate unset keys into DATA_DIR on EventStoreDB too, which suits a single node (false)',
    schema: z.stringbool({ error: 'must be true or false' }).default(false),
  },
  backupDir: {
    variable: 'BACKUP_DIR',
    help: 'folder for scheduled backups (unset: none are taken)',
    schema: z.string().optional(),
  },
  backupEveryHours: {
    variable: 'BACKUP_EVERY_HOURS',
    help: 'hours from one scheduled backup to the next (24)',
    schema: wholeNumber(8760, 1).default(24),
  },
  backupKeep: {
    variable: 'BACKUP_KEEP',
    help: 'how many scheduled backups are kept (7)',
    schema: wholeNumber(10_000, 1).default(7),
  },
  backupWithoutHidden: {
    variable: 'BACKUP_WITHOUT_HIDDEN',
    help: "leave hidden text and erased members' names out of scheduled backups (false)",
    schema: z.stringbool({ error: 'must be true or false' }).default(false),
  },
  publicUrl: {
    variable: 'PUBLIC_URL',
    help: 'the address that members use, for links',
    schema: z
      .url({ protocol: /^https?$/, error: 'must look like https://fights.example.org' })
      .transform((url) => new URL(url).origin)
      .optional(),
  },
  trustProxy: {
    variable: 'TRUST_PROXY',
    help: 'the addresses of the reverse proxies in front of the service, or how many they are (0)',
    schema: z.union([wholeNumber(10), addresses], `must be ${PROXIES}`).default(0),
  },
  rateLimitPerKey: {
    variable: 'RATE_LIMIT_PER_KEY',
    help: 'requests a minute for each member, 0 for no limit (240000)',
    schema: wholeNumber(1e9).default(240_000),
  },
  rateLimitPerPlayer: {
    variable: 'RATE_LIMIT_PER_PLAYER',
    help: 'a further limit for members who are only players, 0 for none (3000)',
    schema: wholeNumber(1e9).default(3000),
  },
  rateLimitPerAddress: {
    variable: 'RATE_LIMIT_PER_ADDRESS',
    help: 'requests a minute from each address without a valid key, 0 for no limit (1200)',
    schema: wholeNumber(1e9).default(1200),
  },
  discordClientId: {
    variable: 'DISCORD_CLIENT_ID',
    help: "a Discord application's id, for signing in with Discord (unset: off)",
    schema: discordId,
  },
  discordClientSecret: {
    variable: 'DISCORD_CLIENT_SECRET',
    help: "that application's OAuth2 client secret",
    schema: z.string().optional(),
  },
  discordServerId: {
    variable: 'DISCORD_SERVER_ID',
    help: "the id of the community's Discord server",
    schema: discordId,
  },
  discordToken: {
    variable: 'DISCORD_TOKEN',
    help: "a Discord bot's token (unset: no bot)",
    schema: z
      .string()
      .regex(/^[\w.-]+$/, "must be the bot's token alone, as the Developer Portal shows it")
      .optional(),
  },
  discordApiUrl: {
    variable: 'DISCORD_API_URL',
    help: "where Discord's API is (https://discord.com/api)",
    schema: z
      .url({ protocol: /^https?$/, error: 'must look like https://discord.com/api' })
      .transform((url) => url.replace(/\/+$/, ''))
      .default('https://discord.com/api'),
  },
  ircUrl: {
    variable: 'IRC_URL',
    help: 'where the IRC bot goes: irc://NICK@HOST:PORT/CHANNEL,CHANNEL, or ircs: for TLS (unset: no bot)',
    schema: z.string().refine(ircAddressOf, 'must look like irc://referee@irc.example.net:6667/arena').optional(),
  },
  ircAccount: {
    variable: 'IRC_ACCOUNT',
    help: "the IRC bot's services account (its nick)",
    schema: z.string().optional(),
  },
  ircPassword: {
    variable: 'IRC_PASSWORD',
    help: "that account's password, sent by SASL (unset: the bot does not log in)",
    schema: z.string().optional(),
  },
  ircPaceMs: {
    variable: 'IRC_PACE_MS',
    help: "milliseconds between the IRC bot's lines, after a burst of four (1000)",
    schema: wholeNumber(10_000).default(1000),
  },
  logLevel: {
    variable: 'LOG_LEVEL',
    help: `${LOG_LEVELS.join(', ')} (info)`,
    schema: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
      .default('info'),
  },
} as const;

export type SettingName = keyof typeof SETTINGS;

export type Settings = { readonly [Name in SettingName]: z.output<(typeof SETTINGS)[Name]['schema']> };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export function flagOf(name: SettingName): string {
  return `--${SETTINGS[name].variable.toLowerCase().replaceAll('_', '-')}`;
}

/** The service cannot start as it is set up. The message says what to change. */
export class BadSettings extends Error {}
