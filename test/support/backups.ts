import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { findHiddenText } from '#application';
import { checkBackup, restore, saveBackup } from '#backup';
import { openEventStore } from '#event-store';
import { TestService, testSettings } from './test-service';

/** A new service on a restored backup of this one, and the backup's text. */
export async function restoredCopyOf({ store, settings: { publicUrl } }: TestService, { withoutHidden = false } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'encounter-log-backup-'));
  const [file, settings] = [join(directory, 'backup.jsonl.gz'), testSettings({ publicUrl, rateLimitPerPlayer: 0 })];
  const empty = openEventStore({ ...settings, url: settings.eventStoreUrl });
  try {
    await saveBackup(store, file, undefined, { redactions: withoutHidden ? await findHiddenText(store) : undefined });
    const summary = await checkBackup(file);
    expect(summary.damage).toEqual([]);
    await restore(empty, file, summary);
    await empty.close();
    return { text: gunzipSync(readFileSync(file)).toString(), copy: await new TestService(settings).start() };
  } finally {
    rmSync(directory, { recursive: true });
  }
}

/** Every byte of a service's folder: its read models and, if that is embedded, its store. */
export const bytesOf = ({ settings: { dataDir } }: TestService): string =>
  readdirSync(dataDir, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(join(dataDir, name), 'latin1'))
    .join('\n');
