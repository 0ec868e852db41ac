import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { loadSettings, type SettingSources } from '#api';
import { findHiddenText } from '#application';
import { KEY_NOTICE, saveBackup, writeBackup } from '#backup';
import { openEventStore } from '#event-store';
import { Report, sizeOf, verdictOn } from '../backup/report';
import { addSettingFlags, STORE_SETTINGS } from '../settings-flags';

type Options = SettingSources['flags'] & { readonly force?: boolean; readonly withoutHidden?: boolean };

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

/** Ctrl-C would otherwise end the process with half of a file on disk. */
function interruption(): AbortSignal {
  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => interrupted.abort());
  return interrupted.signal;
}

async function backUp(path: string, options: Options): Promise<void> {
  checkDestination(path, options.force === true);
  const { dataDir, eventStoreUrl: url, streamPrefix } = loadSettings({ flags: options });
  const store = openEventStore({ url, dataDir, streamPrefix, readOnly: true });
  const report = new Report();
  try {
    const redactions = options.withoutHidden ? await findHiddenText(store) : undefined;
    const summary = await (path === '-'
      ? writeBackup(store, process.stdout, report.progress, { redactions })
      : saveBackup(store, path, report.progress, { redactions, signal: interruption() }));
    if (redactions)
      report.say(`Hidden text is left out${summary.damage.length > 0 ? ', but not of a damaged stream' : ''}.`);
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
    .option('--without-hidden', "leave out hidden text and erased members' names, for good")
    .action(backUp);
}
