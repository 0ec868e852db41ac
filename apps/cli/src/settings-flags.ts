import type { Command } from 'commander';
import { flagOf, SETTINGS, type SettingName } from '#api';

/** What any command that opens the store needs. */
export const STORE_SETTINGS: readonly SettingName[] = ['dataDir', 'eventStoreUrl', 'streamPrefix'];

/** Gives a command a flag for each of these settings. Hand the parsed options to `loadSettings`. */
export function addSettingFlags(command: Command, names: readonly SettingName[]): Command {
  for (const name of names) {
    const { variable, help } = SETTINGS[name];
    const option = command.createOption(`${flagOf(name)} <value>`, `${help} [${variable}]`);
    option.attributeName = () => name;
    command.addOption(option);
  }
  return command;
}
