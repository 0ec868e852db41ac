import { once } from 'node:events';
import { createWriteStream, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { loadSettings, type SettingSources } from '#api';
import { KEY_NOTICE, type Progress, type Summary, writeBackup } from '#backup';
import { type EventStore, openEventStore } from '#event-store';
import { Report, sizeOf, verdictOn } from '../backup/report';
import { addSettingFlags, STORE_SETTINGS } from '../settings-flags';

type Options = SettingSources['flags'] & { readonly force?: boolean };

function checkDestination(path: string, force: boolean): void {
  if (path === '-') {
    if (process.stdout.isTTY) throw new Error('A backup is not text for a terminal. Redirect it, or name a file.');
    return;
  }
  if (!existsSync(dirname(path))) throw new Error(`There is no folder ${dirname(path)}.`);
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new Error(`${path} is not a file. Name one, such as backup.jsonl.gz.`);
  if (existing && !force) throw new Error(`${path} exists. Choose another name, or replace it with --force.`);
}

/** The file gets its name only once it is whole and on disk, so a failed backup never replaces a good one. */
async function writeToFile(store: EventStore, path: string, progress: Progress): Promise<Summary> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    // Only its owner may read it: it holds secret sheets and hidden posts.
    const file = createWriteStream(partial, { mode: 0o600, flush: true });
    await once(file, 'open');
    const summary = await writeBackup(store, file, progress);
    renameSync(partial, path);
    return summary;
  } finally {
    rmSync(partial, { force: true });
  }
}

async function backUp(path: string, options: Options): Promise<void> {
  checkDestination(path, options.force === true);
  const { dataDir, eventStoreUrl: url, streamPrefix } = loadSettings({ flags: options });
  const store = openEventStore({ url, dataDir, streamPrefix, readOnly: true });
  const report = new Report();
  try {
    const summary = await (path === '-'
      ? writeBackup(store, process.stdout, report.progress)
      : writeToFile(store, path, report.progress));
    report.say(`Backed up ${sizeOf(summary)}${path === '-' ? '' : ` to ${path}`}.`, ...verdictOn(summary), KEY_NOTICE);
    if (summary.damage.length > 0) process.exitCode = 1;
  } finally {
    report.clear();
    await store.close();
  }
}

export function define(command: Command): void {
  addSettingFlags(command, STORE_SETTINGS)
    .description(
      'Writes the whole log to one portable file and verifies its chains. The service may go on running. ' +
        'Exit 0 sound, 1 written but with damaged events, 2 not written.',
    )
    .argument('<file>', 'such as backup.jsonl.gz, or - for standard output')
    .option('--force', 'replace the file if it exists')
    .action(backUp);
}
