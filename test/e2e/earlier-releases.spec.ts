// What a release has written is frozen. If this fails, mend the code: the fixtures are never written again.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { checkBackup, restore } from '#backup';
import { EVENTS_FILE, openEventStore } from '#event-store';
import { TestService, testSettings } from '../support';

const FIXTURES = join(__dirname, '../fixtures');
const releases = readdirSync(FIXTURES).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

describe.each(releases)('what version %s wrote', (release) => {
  const fixture = (name: string) => join(FIXTURES, release, name);
  const { SECRET_KEY: secretKey, playerKey, answers } = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));

  async function expectTheSameAnswers(service: TestService): Promise<void> {
    await service.start();
    try {
      expect((await service.as(playerKey).get('/v1/me')).body.role).toBe('player');
      for (const [path, answer] of Object.entries<object>(answers)) {
        expect({ path, ...(await service.admin.get(path)).body }).toMatchObject({ path, ...answer });
        if (!path.startsWith('/v1/encounters/')) continue;
        // This runs each fight's pinned rules again, so it also catches a rule that changed without a new version.
        expect({ path, ...(await service.admin.get(`${path}/verification`)).body }).toMatchObject({
          path,
          sound: true,
        });
      }
      expect((await service.admin.get('/v1/projections')).body).toMatchObject({ state: 'live', stopped: [] });
    } finally {
      await service.stop();
    }
  }

  it('its embedded store opens, and gives the same fights and boards', async () => {
    const settings = testSettings({ secretKey, eventStoreUrl: undefined, streamPrefix: undefined });
    writeFileSync(join(settings.dataDir, EVENTS_FILE), gunzipSync(readFileSync(fixture(`${EVENTS_FILE}.gz`))));
    await expectTheSameAnswers(new TestService(settings));
  }, 180_000);

  it('its backup restores, and gives the same fights and boards', async () => {
    const settings = testSettings({ secretKey });
    const store = openEventStore({ ...settings, url: settings.eventStoreUrl });
    const backup = fixture('backup.jsonl.gz');
    await restore(store, backup, await checkBackup(backup)).finally(() => store.close());
    await expectTheSameAnswers(new TestService(settings));
  }, 180_000);

  it('its evidence bundle verifies', () => {
    const command = join(__dirname, '../../bin/encounter-log.js');
    expect(spawnSync(process.execPath, [command, 'verify', fixture('bundle.json')]).status).toBe(0);
  });
});
