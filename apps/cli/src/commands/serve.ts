import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import {
  greeting,
  loadSettings,
  type Preparation,
  serve,
  SETTING_NAMES,
  type Settings,
  type SettingSources,
} from '#api';
import { seedDemo } from '../demo';
import { gameOption, registryWith } from '../game-files';
import { publishFiles } from '../publish-files';
import { addSettingFlags } from '../settings-flags';

/** Whatever store and backups are configured, the demo never touches them. */
async function serveDemo(settings: Settings, prepare: Preparation): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'encounter-log-demo-'));
  const throwaway = {
    dataDir,
    eventStoreUrl: undefined,
    secretKey: undefined,
    oldSecretKeys: [],
    backupDir: undefined,
  };
  try {
    await serve(
      { ...settings, ...throwaway },
      async (service) => {
        const { player, key } = await seedDemo(service.useCases);
        const asPlayer = `Or as ${player}, a player: ${service.links.signIn(key)}`;
        return [greeting(service), asPlayer, 'This is a demo: all of it is deleted when you stop the service.'].join(
          '\n',
        );
      },
      prepare,
    );
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}

export function define(command: Command): void {
  addSettingFlags(command, SETTING_NAMES)
    .description('Runs the service and its console. Each setting can also come from the environment or from .env.')
    .option('--demo', 'serve a throwaway store with example fights, some of them contested')
    .addOption(gameOption())
    .action(async ({ demo, game = [], ...flags }: SettingSources['flags'] & { demo?: boolean; game?: string[] }) => {
      const settings = loadSettings({ flags });
      // A file that cannot be read stops the start before the store is touched.
      await registryWith(game);
      const prepare: Preparation = ({ useCases }) => publishFiles(useCases, game);
      return demo ? serveDemo(settings, prepare) : serve(settings, greeting, prepare);
    });
}
