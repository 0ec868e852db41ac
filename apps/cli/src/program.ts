import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { COMMANDS } from './commands';

const BAD_INPUT = 2;

function version(): string {
  const manifest = readFileSync(require.resolve('encounter-log/package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function programFor(words: readonly string[]): Promise<Command> {
  const program = new Command('encounter-log')
    .description('Record, replay, audit and rule on the dice fights of a text role-play community.')
    .version(version())
    .exitOverride();
  const asked = words[0] === 'help' ? words[1] : words[0];
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary);
    if (name === asked) (await load()).define(command);
  }
  return program;
}

/** Runs one command. Exit code 1 is a verdict (findings, an unsound bundle), so every other failure is 2. */
export async function run(words: readonly string[]): Promise<void> {
  // A reader such as `head` may close the pipe early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    console.error(`encounter-log: The output could not be written. ${error.message}`);
    process.exit(BAD_INPUT);
  });
  try {
    const program = await programFor(words);
    await program.parseAsync(words, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
      return;
    }
    console.error(`encounter-log: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = BAD_INPUT;
  }
}
