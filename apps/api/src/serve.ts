import { type Service, startService } from './service';
import type { Settings } from './settings/definitions';

export function greeting({ url, links, adminKey }: Service): string {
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

/** Work that needs the store, and so waits until that answers. If it fails, the service stops. */
export type Preparation = (service: Service) => Promise<void>;

/** Serves until a signal comes. `welcome` gives what to print. */
export async function serve(
  settings: Settings,
  welcome: (service: Service) => string | Promise<string> = greeting,
  prepare?: Preparation,
): Promise<void> {
  const askedToStop = stopSignal();
  const service = await startService(settings);
  try {
    console.log(await welcome(service));
    const prepared = service.keyChecked.then(() => prepare?.(service));
    await Promise.race([askedToStop, prepared.then(() => askedToStop)]);
  } finally {
    await service.stop();
  }
}
