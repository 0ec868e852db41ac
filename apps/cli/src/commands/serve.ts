import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { loadSettings, type Service, SETTING_NAMES, type Settings, type SettingSources, startService } from '#api';
import { seedDemo } from '../demo';
import { addSettingFlags } from '../settings-flags';

function greeting({ url, links, adminKey }: Service): string {
  const lines = [`encounter-log is listening on ${url} (API reference: ${url}/docs)`];
  if (adminKey.isNew) {
    lines.push(`Admin key, shown this once: ${adminKey.value}`, `Sign in: ${links.signIn(adminKey.value)}`);
  } else {
    lines.push(`Sign in at ${links.to('/sign-in')} with the key in ${adminKey.file ?? 'ADMIN_KEY'}`);
  }
  return lines.join('\n');
}

/** The handlers stay on, because a terminal and npm may each deliver the same Ctrl-C. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}

/** Serves until a signal comes. `welcome` gives what to print. */
async function serve(settings: Settings, welcome: (service: Service) => string | Promise<string>): Promise<void> {
  const askedToStop = stopSignal();
  const service = await startService(settings);
  try {
    console.log(await welcome(service));
    await Promise.race([askedToStop, service.keyChecked.then(() => askedToStop)]);
  } finally {
    await service.stop();
  }
}

/** Whatever store is configured, the demo never touches it. */
async function serveDemo(settings: Settings): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'encounter-log-demo-'));
  const throwaway = { dataDir, eventStoreUrl: undefined, secretKey: undefined, oldSecretKeys: [], rateLimitPerKey: 0 };
  try {
    await serve({ ...settings, ...throwaway }, async (service) => {
      const { player, key } = await seedDemo(service.url, service.adminKey.value);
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
      return demo ? serveDemo(settings) : serve(settings, greeting);
    });
}
