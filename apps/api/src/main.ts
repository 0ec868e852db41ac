// The entry of `nest start api`. It serves as `encounter-log serve` does, with settings from the environment and .env.
import { serve } from './serve';
import { loadSettings } from './settings/load-settings';

async function main(): Promise<void> {
  await serve(loadSettings());
}

main().catch((error: Error) => {
  console.error(`encounter-log: ${error.message}`);
  process.exitCode = 2;
});
