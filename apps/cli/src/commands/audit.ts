import { readFile, stat } from 'node:fs/promises';
import type { Command } from 'commander';
import { audit, InputError, parseFightFile, playFile, type Registry } from '#engine';
import { readDocument } from '#files';
import { reportText, type AuditedFile } from '../audit/report-text';
import { warnAbout } from '../file-warning';
import { gameOption, registryWith } from '../game-files';

const MOST_BYTES = 64 * 1024 * 1024;
const EXIT = { clean: 0, findings: 1, badInput: 2 };

export function define(command: Command): void {
  command
    .description('Check fight files against their rules. Exits with 0 if clean, 1 for findings, 2 for bad input.')
    .argument('<files...>', 'fight files, in JSON or YAML')
    .option('--json', 'print one report a line')
    .option('--encoding <name>', 'instead of detecting it')
    .addOption(gameOption())
    .action(
      async (files: string[], { json, encoding, game }: { json?: boolean; encoding?: string; game?: string[] }) => {
        const registry = await registryWith(game);
        let exitCode = EXIT.clean;
        for (const [index, file] of files.entries()) {
          const outcome = await auditFile(file, registry, encoding);
          if ('error' in outcome) {
            exitCode = EXIT.badInput;
            if (json) console.log(JSON.stringify({ file, ...outcome }));
            else console.error(`${file} cannot be audited:\n${outcome.error.replace(/^/gm, '  ')}`);
          } else {
            if (outcome.report.findings.length > 0) exitCode = Math.max(exitCode, EXIT.findings);
            if (json) console.log(JSON.stringify({ file, ...outcome.report }));
            else console.log(`${index > 0 ? '\n' : ''}${reportText(file, outcome)}`);
          }
        }
        process.exitCode = exitCode;
      },
    );
}

async function auditFile(
  path: string,
  registry: Registry,
  encoding?: string,
): Promise<AuditedFile | { error: string }> {
  try {
    const file = parseFightFile(readDocument(await bytesOf(path), { encoding, warn: warnAbout(path) }), registry);
    const { history } = playFile(file, () => ({ mode: 'record', quiet: true }));
    const report = audit(file.ruleset, history, registry.find(file.ruleset.id));
    return { file, fight: history.fight, steps: history.steps, report };
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

async function bytesOf(path: string): Promise<Buffer> {
  try {
    if ((await stat(path)).size <= MOST_BYTES) return await readFile(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const known = { ENOENT: 'There is no such file.', EISDIR: 'This is a folder. Name the files in it.' }[code ?? ''];
    throw InputError.at([], known ?? message);
  }
  throw InputError.at([], `The file is over ${MOST_BYTES / 1024 / 1024} MB, which no fight is.`);
}
