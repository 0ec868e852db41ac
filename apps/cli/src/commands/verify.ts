import { readFile } from 'node:fs/promises';
import { type Command, InvalidArgumentError } from 'commander';
import { tellDoubt, type Verification, verifyBundle } from '#encounters';
import { checkJsonSize, decodeText, FILE_LIMITS, type SizeLimits } from '#files';
import { registry } from '#rulesets';
import { warnAbout } from '../file-warning';

/** A fight of 20,000 actions has some 120,000 events, and each ruling on it can add 20,000. */
const BUNDLE_LIMITS: SizeLimits = { ...FILE_LIMITS, depth: 64, entries: 2_000_000, values: 100_000_000 };

interface Options {
  readonly publicKey?: string[];
  readonly receipt?: string[];
  readonly json?: boolean;
  readonly encoding?: string;
}

function hex(typed: string, earlier: string[] = []): string[] {
  const digits = typed.trim().toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(digits)) throw new InvalidArgumentError('It must be 64 hexadecimal digits.');
  return [...earlier, digits];
}

export function define(command: Command): void {
  command
    .description('Check an evidence bundle, with no server. Exits with 0 if sound, 1 if not, 2 for bad input.')
    .argument('<bundle>', 'a bundle, as downloaded')
    .option('--public-key <hex>', "the community's public key; repeat it if the key has been rotated", hex)
    .option('--receipt <hash>', 'a hash that you were given during the fight; may be repeated', hex)
    .option('--json', 'print the outcome as JSON')
    .option('--encoding <name>', 'instead of detecting it')
    .action(async (file: string, options: Options) => {
      const { publicKey: publicKeys, receipt: receipts, json, encoding } = options;
      const verification = verifyBundle(await bundleIn(file, encoding), { registry, publicKeys, receipts });
      console.log(json ? JSON.stringify(verification) : linesOf(verification, options).map(printable).join('\n'));
      process.exitCode = verification.sound ? 0 : 1;
    });
}

async function bundleIn(file: string, encoding?: string): Promise<unknown> {
  const bytes = await readFile(file).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new Error(`${file} cannot be read: ${code === 'ENOENT' ? 'there is no such file' : message}.`);
  });
  const { text, warning } = decodeText(bytes, encoding);
  if (warning) warnAbout(file)(warning);
  checkJsonSize(text, BUNDLE_LIMITS);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${file} is not an evidence bundle: it is not JSON, or its download was cut short.`, { cause });
  }
}

/** A bundle may come from anyone, and its names must not be able to write on the terminal. */
const printable = (line: string) => line.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

function linesOf(verification: Verification, { publicKey, receipt }: Options): string[] {
  const { failure, events, seals, keys, dice, actions, rulings, outcome, breaches, doubts, game } = verification;
  if (failure)
    return [
      `NOT SOUND: ${failure.revision === undefined ? '' : `event ${failure.revision} fails: `}${failure.reason}.`,
    ];
  const unchecked = [
    ...verification.unchecked,
    ...(publicKey ? [] : ["Whose key signed it: anyone can make one. Give the community's with --public-key."]),
  ];
  return [
    `SOUND: ${outcome}.`,
    `  events in the chain       ${events}`,
    `  seals                     ${seals}, by ${keys.join(' and ')}`,
    `  server dice drawn again   ${dice.checked}`,
    `  actions judged again      ${actions}`,
    `  rulings judged again      ${rulings}`,
    ...(game ? [`  game that it carries      ${game.id}, version ${game.version}, SHA-256 ${game.digest}`] : []),
    ...(receipt ? [`  receipts found            ${receipt.length}`] : []),
    ...(breaches.length > 0
      ? [`Actions that broke a rule and still count (see the audit): ${breaches.join(', ')}.`]
      : []),
    ...(doubts.length > 0
      ? ['In doubt, and counted against nobody:', ...new Set(doubts.map((doubt) => `  ${tellDoubt(doubt)}`))]
      : []),
    ...(unchecked.length > 0 ? ['Not checked:', ...unchecked.map((note) => `  ${note}`)] : []),
  ];
}
