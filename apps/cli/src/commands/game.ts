import type { Command } from 'commander';
import { checkGame, gameJsonSchema, type GameCheck } from '#rulesets';
import { clashOf, gameTextAt, mistakeLine } from '../game-files';

const MISTAKEN = 2;

export function define(command: Command): void {
  command.description('Work on a game of your own, written as a YAML file.');
  command
    .command('check')
    .description('Find mistakes, run the worked examples and play seeded fights. Exits with 0 if sound, 2 if not.')
    .argument('<files...>', 'game files')
    .option('--json', 'print one report a line')
    .option('--encoding <name>', 'instead of detecting it')
    .action(async (files: string[], { json, encoding }: { json?: boolean; encoding?: string }) => {
      for (const file of files) {
        const checked = checkGame(await gameTextAt(file, encoding));
        const { ruleset, ...report } = {
          ...checked,
          mistakes: checked.ruleset ? clashOf(checked.ruleset) : checked.mistakes,
        };
        if (report.mistakes.length > 0) process.exitCode = MISTAKEN;
        console.log(
          json ? JSON.stringify({ file, id: ruleset?.id, ...report }) : checkText(file, { ruleset, ...report }),
        );
      }
    });
  command
    .command('schema')
    .description('Print the JSON Schema of a game file, with which an editor completes it.')
    .action(() => console.log(JSON.stringify(gameJsonSchema(), null, 2)));
}

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? '' : 's'}`;

function checkText(file: string, { ruleset, mistakes, warnings, examples, fights, ended }: GameCheck): string {
  const verdict =
    mistakes.length > 0
      ? `${file} has ${counted(mistakes.length, 'mistake')}.`
      : `${file}: ${ruleset?.name} is sound. ${counted(examples, 'example')} held, and ${ended} of ${counted(fights, 'random fight')} came to a result.`;
  return [
    ...mistakes.map((mistake) => mistakeLine(file, mistake)),
    ...warnings.map((warning) => mistakeLine(file, { ...warning, message: `Warning: ${warning.message}` })),
    verdict,
  ].join('\n');
}
