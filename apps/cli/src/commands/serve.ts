import type { Command } from 'commander';
import { loadSettings, type Service, SETTING_NAMES, type SettingSources, startService } from '#api';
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

async function serve(flags: SettingSources['flags']): Promise<void> {
  const askedToStop = stopSignal();
  const service = await startService(loadSettings({ flags }));
  try {
    console.log(greeting(service));
    await Promise.race([askedToStop, service.keyChecked.then(() => askedToStop)]);
  } finally {
    await service.stop();
  }
}

export function define(command: Command): void {
  addSettingFlags(command, SETTING_NAMES)
    .description('Runs the service and its console. Each flag can also be set in the environment or in .env.')
    .action(serve);
}
