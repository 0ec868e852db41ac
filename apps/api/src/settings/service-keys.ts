import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BadSettings, MIN_KEY_LENGTH, SETTINGS, type Settings } from './definitions';

const FILES = { secretKey: 'secret.key', adminKey: 'admin.key' } as const;

type KeyName = keyof typeof FILES;

export interface ServiceKey {
  readonly value: string;
  /** Where it is kept, unless it is a setting. */
  readonly file?: string;
  /** Generated just now, and not yet saved. */
  readonly isNew: boolean;
}

/** A key as it was set, as an earlier start generated it, or a new one. Nothing is written. */
export function serviceKey(settings: Settings, name: KeyName): ServiceKey {
  const given = settings[name];
  if (given !== undefined) return { value: given, isNew: false };
  if (settings.eventStoreUrl !== undefined && !settings.generateKeys) {
    throw new BadSettings(
      `${SETTINGS[name].variable} must be set when EVENTSTORE_URL is, since every node needs the same one. ` +
        `For a new community, make one with \`openssl rand -hex 32\`; an embedded store's is in DATA_DIR/${FILES[name]}.`,
    );
  }
  const file = join(settings.dataDir, FILES[name]);
  if (!existsSync(file)) return { value: randomBytes(32).toString('hex'), file, isNew: true };
  const value = readFileSync(file, 'utf8').trim();
  if (value.length < MIN_KEY_LENGTH) {
    throw new BadSettings(`${file} is damaged: a key has ${MIN_KEY_LENGTH} characters or more. Put back your copy.`);
  }
  return { value, file, isNew: false };
}

export function saveIfNew({ value, file, isNew }: ServiceKey): void {
  if (!isNew || file === undefined) return;
  // Renamed into place, so that a crash cannot leave half a key.
  writeFileSync(`${file}.new`, `${value}\n`, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}
