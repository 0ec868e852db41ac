import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { InputError } from '#engine';
import { decodeText } from '#files';
import { BadSettings, flagOf, SETTING_NAMES, SETTINGS, type SettingName, type Settings } from './definitions';

type Variables = Readonly<Record<string, string | undefined>>;

export interface SettingSources {
  readonly flags?: Partial<Record<SettingName, string>>;
  readonly environment?: Variables;
  /** Where `.env` is looked for, and what a relative `DATA_DIR` starts from. */
  readonly directory?: string;
}

function readDotEnv(directory: string): Variables {
  const path = resolve(directory, '.env');
  if (!existsSync(path)) return {};
  try {
    const { text, encoding, warning } = decodeText(readFileSync(path));
    if (warning) console.warn(`${path} was read as ${encoding}, which is a guess. Save it as UTF-8.`);
    return parse(text);
  } catch (error) {
    throw error instanceof InputError ? new BadSettings(`${path} cannot be read as text. Save it as UTF-8.`) : error;
  }
}

/** A flag wins over the environment, and the environment over `.env`. An empty value counts as unset. */
export function loadSettings(sources: SettingSources = {}): Settings {
  const { flags = {}, environment = process.env, directory = process.cwd() } = sources;
  const dotEnv = readDotEnv(directory);
  const faults: string[] = [];

  const entries = SETTING_NAMES.map((name) => {
    const { variable, schema } = SETTINGS[name];
    const given = [
      { place: flagOf(name), text: flags[name]?.trim() },
      { place: variable, text: environment[variable]?.trim() },
      { place: `${variable} in .env`, text: dotEnv[variable]?.trim() },
    ].find(({ text }) => text);
    const result = schema.safeParse(given?.text);
    // The value is never repeated: it may be a key, or a URL with a password.
    if (!result.success) faults.push(`${given?.place} ${result.error.issues[0]?.message}.`);
    return [name, result.data];
  });

  if (faults.length > 0) throw new BadSettings(faults.join(' '));
  const settings = Object.fromEntries(entries) as Settings;
  return { ...settings, dataDir: resolve(directory, settings.dataDir) };
}
