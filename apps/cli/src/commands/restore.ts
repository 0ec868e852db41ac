import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { loadSettings, type SettingSources } from '#api';
import { type BackupSummary, checkBackup, KEY_NOTICE, restore, type RestoreOutcome } from '#backup';
import { openEventStore, StoreUnavailable } from '#event-store';
import { Report, sizeOf, verdictOn } from '../backup/report';
import { addSettingFlags, STORE_SETTINGS } from '../settings-flags';

type Options = SettingSources['flags'] & { readonly check?: boolean; readonly allowDamaged?: boolean };

const OUTCOMES: Record<RestoreOutcome, string> = {
  restored: 'Restored it, and read it all back.',
  resumed: 'Finished the restore that was interrupted, and read it all back.',
  'already restored': 'This store was already restored from it. Nothing was written.',
};

async function fillStore(path: string, backup: BackupSummary, options: Options, report: Report): Promise<void> {
  const { dataDir, eventStoreUrl: url, streamPrefix } = loadSettings({ flags: options });
  const store = openEventStore({ url, dataDir, streamPrefix });
  try {
    report.say(OUTCOMES[await restore(store, path, backup, report.progress)], KEY_NOTICE);
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    throw new Error(`${error.message}\nRun the same command again: it goes on where it stopped.`, { cause: error });
  } finally {
    await store.close();
  }
}

async function restoreFile(path: string, options: Options): Promise<void> {
  const report = new Report();
  try {
    const backup = await checkBackup(path, report.progress);
    report.say(`The backup of ${backup.createdAt} has ${sizeOf(backup)}.`, ...verdictOn(backup));
    if (backup.damage.length > 0 && (options.check || !options.allowDamaged)) {
      report.say('Nothing was written. With --allow-damaged it is all restored, and those streams stay stopped.');
      process.exitCode = 1;
    } else if (!options.check) {
      await fillStore(path, backup, options, report);
    }
  } finally {
    report.clear();
  }
}

/** A backup is checked whole before any of it is stored, so it has to be read twice. */
async function restoreInput(options: Options): Promise<void> {
  if (process.stdin.isTTY) throw new Error('Redirect a backup to standard input, or name a file.');
  const directory = mkdtempSync(join(tmpdir(), 'encounter-log-restore-'));
  try {
    await pipeline(process.stdin, createWriteStream(join(directory, 'backup')));
    await restoreFile(join(directory, 'backup'), options);
  } finally {
    rmSync(directory, { recursive: true });
  }
}

export function define(command: Command): void {
  addSettingFlags(command, STORE_SETTINGS)
    .description(
      'Verifies a backup, then fills an empty store with it, embedded or EventStoreDB. ' +
        'If it is interrupted, run it again. Exit 0 done, 1 the backup has damaged events, 2 not done.',
    )
    .argument('<file>', 'a file made by `encounter-log backup`, or - for standard input')
    .option('--check', 'only verify the backup')
    .option('--allow-damaged', 'restore it although some chains do not verify')
    .action((path: string, options: Options) => (path === '-' ? restoreInput(options) : restoreFile(path, options)));
}
