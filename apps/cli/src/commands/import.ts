import { writeFile } from 'node:fs/promises';
import { Option, type Command } from 'commander';
import { InputError, isData, parseFightFile } from '#engine';
import { readDocument } from '#files';
import {
  DATE_ORDERS,
  draftFight,
  evidenceIn,
  fightFileOf,
  FORMATS,
  readLog,
  type Log,
  type Stretch,
} from '#transcripts';
import { warnAbout } from '../file-warning';
import { gameOption, registryWith } from '../game-files';
import { answerOf, bytesOf, collect, linesOf, matchOf, shiftOf, type ImportFlags } from '../import/flags';
import { draftFile, draftSummary, logSummary, unusedAnswerLines, warningLines } from '../import/text';

const PROGRESS_FROM_BYTES = 2 * 1024 * 1024;

export function define(command: Command): void {
  command
    .description('Read chat logs and, given the fighters, draft a fight file for `audit`. Exits with 2 for bad input.')
    .argument('<logs...>', 'chat logs, gzipped or not; - for standard input')
    .option('--json', 'print the messages, rolls and unread lines, one log a line; with --fight, the draft')
    .option('--detail', 'with --json: every field, and the noise, the notes and the digest too')
    .addOption(new Option('--format <format>', 'instead of detecting it').choices(FORMATS))
    .option('--encoding <name>', "the logs', instead of detecting it")
    .addOption(new Option('--date-order <order>', 'for dates such as 03/04/2025').choices(DATE_ORDERS))
    .option(
      '--template <wording>',
      'a roll line of your own, such as "{roller} rolls {faces}"; repeatable',
      collect(String),
    )
    .option('--fight <file>', 'a fight file with the ruleset and the combatants: draft its actions')
    .addOption(gameOption())
    .option('--fight-encoding <name>', "the fight file's, instead of detecting it")
    .option('--lines <from-to>', 'the stretch that holds the fight; once for each log', collect(linesOf))
    .option('--shift <minutes>', "added to a log's times before merging; once for each log", collect(shiftOf))
    .option('--speaker <name=who>', "a combatant's id, or gm, dice or bystander; repeatable", collect(matchOf))
    .option('--answer <question=choice>', "answers one of the draft's questions; repeatable", collect(answerOf))
    .option('--out <file>', 'write the draft here, as YAML or .json, instead of printing it')
    .option('--force', 'let --out replace a file')
    .action(importLogs);
}

async function importLogs(paths: string[], flags: ImportFlags): Promise<void> {
  if (flags.out && !flags.fight)
    throw new Error('--out needs --fight, a file that names the ruleset and the combatants.');
  const stretches: Stretch[] = [];
  for (const [index, path] of paths.entries()) {
    stretches.push({ log: await read(path, flags), ...flags.lines?.[index], shiftMinutes: flags.shift?.[index] });
  }
  const logs = stretches.map(({ log }) => log);
  if (flags.fight) return draft(stretches, flags.fight, flags);

  for (const log of logs)
    console.log(flags.json ? JSON.stringify(flags.detail ? log : contractOf(log)) : logSummary(log));
  const unknown = logs.find(({ format }) => format === 'unknown');
  if (unknown)
    throw new Error(
      `${unknown.name} is ${unknown.unread.length > 0 ? 'in no known chat format. Name one with --format' : 'empty'}.`,
    );
  const diceBots = flags.speaker?.filter(({ role }) => role === 'dice').map(({ speaker }) => speaker);
  const warnings = flags.json
    ? stretches.flatMap((stretch, log) =>
        stretch.log.notes.map((note) => ({ ...note, places: [{ log, line: note.line }] })),
      )
    : evidenceIn(stretches, diceBots);
  for (const line of warningLines(warnings, logs)) (flags.json ? console.error : console.log)(line);
}

async function read(path: string, { format, encoding, dateOrder, template }: ImportFlags): Promise<Log> {
  const { bytes, fileName } = await bytesOf(path);
  const showsProgress = process.stderr.isTTY && bytes.length > PROGRESS_FROM_BYTES;
  const show = (done: number) => process.stderr.write(done < 1 ? `\rReading: ${Math.floor(done * 100)}%` : '\r\x1b[K');
  return readLog(bytes, {
    fileName,
    format,
    encoding,
    dateOrder,
    templates: template,
    ...(showsProgress && { onProgress: show }),
  });
}

/** These names are public: scripts are written against them. */
function contractOf({ format, messages, rolls, unread, unreadRolls }: Log) {
  return {
    format,
    messages: messages.map(({ line, time, speaker, kind, text }) => ({ line, time, speaker, kind, text })),
    rolls: rolls.map(({ line, roller, sides, faces, total }) => ({ line, roller, sides, faces, total })),
    unread: unread.map(({ line, reason }) => ({ line, reason })),
    unreadRolls: unreadRolls.map(({ line }) => ({ line })),
  };
}

/** The command reads several files, so a fault in this one is told with its name. */
async function readFighters(path: string, { fightEncoding, game }: ImportFlags) {
  const registry = await registryWith(game);
  const { bytes } = await bytesOf(path);
  try {
    const document = readDocument(bytes, { encoding: fightEncoding, warn: warnAbout(path) });
    return { document, file: parseFightFile(document, registry) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Error(`${path} cannot be read:\n${error.message.replace(/^/gm, '  ')}`, { cause: error });
  }
}

async function draft(stretches: Stretch[], fightPath: string, flags: ImportFlags): Promise<void> {
  const { document, file } = await readFighters(fightPath, flags);
  // A combatant who is called "gm" or "dice" is that combatant.
  const ids = file.setup.combatants.map(({ id }) => id);
  const speakers = flags.speaker?.map((match) =>
    ids.includes(match.role) ? { ...match, role: 'fighter' as const, fighter: match.role } : match,
  );
  const answers = Object.fromEntries(flags.answer ?? []);
  const drafted = draftFight(file, { stretches, speakers, answers });
  for (const line of unusedAnswerLines(answers, drafted)) console.error(line);
  const playedAt = file.playedAt ?? drafted.playedAt;
  const fight = fightFileOf({ format: 1, ...(isData(document) && document), playedAt }, drafted);
  const logs = stretches.map(({ log }) => log);
  const { questions, warnings } = drafted;

  if (flags.out)
    await save(
      flags.out,
      flags.out.endsWith('.json') ? `${JSON.stringify(fight, null, 2)}\n` : draftFile(fight, drafted, logs),
      flags.force,
    );
  if (flags.json)
    console.log(
      JSON.stringify({ fight, questions, warnings, speakers: drafted.speakers, unreadRolls: drafted.unreadRolls }),
    );
  else if (flags.out)
    console.log(
      `${draftSummary(drafted, logs)}\n\nWrote ${flags.out}. Check it, then: encounter-log audit ${flags.out}${(flags.game ?? []).map((game) => ` --game ${game}`).join('')}`,
    );
  else process.stdout.write(draftFile(fight, drafted, logs));
}

/** A draft that is already there may have been mended by hand. */
async function save(path: string, text: string, force = false): Promise<void> {
  try {
    await writeFile(path, text, { flag: force ? 'w' : 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new Error(`${path} exists. Give another name, or --force to replace it.`, { cause: error });
  }
}
