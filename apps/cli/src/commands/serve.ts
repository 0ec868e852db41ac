import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { greeting, loadSettings, serve, SETTING_NAMES, type Settings, type SettingSources } from '#api';
import { seedDemo } from '../demo';
import { addSettingFlags } from '../settings-flags';

/** Whatever store is configured, the demo never touches it. */
async function serveDemo(settings: Settings): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'encounter-log-demo-'));
  const throwaway = { dataDir, eventStoreUrl: undefined, secretKey: undefined, oldSecretKeys: [] };
  try {
    await serve({ ...settings, ...throwaway }, async (service) => {
      const { player, key } = await seedDemo(service.useCases);
      const asPlayer = `Or as ${player}, a player: ${service.links.signIn(key)}`;
      return [greeting(service), asPlayer, 'This is a demo: all of it is deleted when you stop the service.'].join(
        '\n',
      );
    });
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}

export function define(command: Command): void {
  addSettingFlags(command, SETTING_NAMES)
    .description('Runs the service and its console. Each setting can also come from the environment or from .env.')
    .option('--demo', 'serve a throwaway store with example fights, some of them contested')
    .action(({ demo, ...flags }: SettingSources['flags'] & { demo?: boolean }) => {
      const settings = loadSettings({ flags });
      return demo ? serveDemo(settings) : serve(settings);
    });
}
