// Run once for each release, after a build. It writes test/fixtures/VERSION: the demo's store, a backup of it, one
// evidence bundle, and what the service answered. Every later release must open them and answer the same.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadSettings, startService } from '#api';
import { EVENTS_FILE } from '#event-store';
import { seedDemo } from '../dist/apps/cli/src/demo/index.js';

const KEYS = { SECRET_KEY: 'the-public-secret-key-of-the-fixtures', ADMIN_KEY: 'the-public-admin-key-of-the-fixtures' };

const root = join(import.meta.dirname, '..');
const folder = join(root, 'test/fixtures', JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version);
if (existsSync(folder)) throw new Error(`${folder} exists. A release's fixtures are never written again.`);

async function record({ url, useCases }) {
  const get = async (path) => {
    const response = await fetch(url + path, { headers: { authorization: `Bearer ${KEYS.ADMIN_KEY}` } });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.json();
  };
  const { key: playerKey } = await seedDemo(useCases);
  const { encounters } = await get('/v1/encounters?limit=100');
  const answers = {};
  let ruledOn;
  for (const { id } of encounters) {
    const { revision, hash, state, rulings } = await get(`/v1/encounters/${id}`);
    answers[`/v1/encounters/${id}`] = { revision, hash, state };
    if (state.over && rulings > 0) ruledOn ??= id;
  }
  for (const ruleset of new Set(encounters.map((encounter) => encounter.ruleset))) {
    const { entries } = await get(`/v1/leaderboards/${ruleset}`);
    const records = entries.map(({ character, name, wins, losses, draws }) => ({
      character,
      name,
      wins,
      losses,
      draws,
    }));
    answers[`/v1/leaderboards/${ruleset}`] = { entries: records };
  }
  return { expected: { ...KEYS, playerKey, answers }, bundle: await get(`/v1/encounters/${ruledOn}/bundle`) };
}

const dataDir = mkdtempSync(join(tmpdir(), 'fixtures-'));
const environment = { ...KEYS, DATA_DIR: dataDir, PORT: '0', LOG_LEVEL: 'error' };
try {
  const service = await startService(loadSettings({ environment, directory: dataDir }));
  const { expected, bundle } = await record(service).finally(() => service.stop());
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${EVENTS_FILE}.gz`), gzipSync(readFileSync(join(dataDir, EVENTS_FILE))));
  writeFileSync(join(folder, 'bundle.json'), `${JSON.stringify(bundle)}\n`);
  writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(expected)}\n`);
  const backup = [join(root, 'bin/encounter-log.js'), 'backup', join(folder, 'backup.jsonl.gz')];
  execFileSync(process.execPath, backup, { env: environment, cwd: dataDir, stdio: 'inherit' });
} finally {
  rmSync(dataDir, { recursive: true });
}
