import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { transformSync } from '@swc/core';
import { audit, parseFightFile, playFile } from '#engine';
import { readDocument } from '#files';
import { registry } from '#rulesets';
import { draftFight, fightFileOf, readLog } from '#transcripts';
import { median, ROUNDS } from '../core/measure.mjs';

// The chat writer belongs to the tests, and so is not built.
const require = createRequire(import.meta.url);
require.extensions['.ts'] = (module, filename) => {
  const options = {
    filename,
    module: { type: 'commonjs' },
    jsc: { target: 'es2022', parser: { syntax: 'typescript' } },
  };
  module._compile(transformSync(readFileSync(filename, 'utf8'), options).code, filename);
};
const fromWriter = (name) => require(`../../../libs/transcripts/src/testing/chat/${name}.ts`);
const [{ TABLE_GAMES }, { PlainFight }, { writeChat }] = ['games', 'plain-fight', 'write-chat'].map(fromWriter);

const [SHORT, LONG] = [300, 3000];
const TARGET = { audits: 200, growth: 12 };
const [AUDITS_A_ROUND, SHORT_DRAFTS_A_ROUND] = [100, 4];

/** Three major wounds end a fight of `sonder`, long before 3,000 messages. */
const FIGHTS = [
  { ruleset: 'foe-journeys', fighters: 3, seed: 3 },
  { ruleset: 'imarel', fighters: 3, seed: 5 },
  { ruleset: 'fighting-level', fighters: 2, seed: 6 },
  { ruleset: 'trait-challenge', fighters: 2, seed: 8 },
];

export function drafting() {
  for (const { ruleset, fighters, seed } of FIGHTS) {
    const game = TABLE_GAMES.find((each) => each.ruleset === ruleset);
    const [short, long] = [SHORT, LONG].map((messages) => fightOf(game, seed, fighters, messages));
    const rounds = Array.from({ length: ROUNDS + 1 }, () => ({
      audit: cpuMs(short.audit, AUDITS_A_ROUND),
      short: cpuMs(short.draft, SHORT_DRAFTS_A_ROUND),
      long: cpuMs(long.draft, 1),
    })).slice(1);
    const ms = (name) => median(rounds.map((round) => round[name])).toFixed(1);
    const ratio = (figure, floor, target) => {
      const ratios = rounds.map((round) => round[figure] / round[floor]);
      const [middle, lowest, highest] = [median(ratios), Math.min(...ratios), Math.max(...ratios)];
      const verdict = `target ${target}: ${middle <= target ? 'met' : 'MISSED'}`;
      return `${middle.toFixed(1)} (${lowest.toFixed(1)} to ${highest.toFixed(1)}); ${verdict}`;
    };
    console.log(`  ${ruleset}, ${fighters} fighters: ${short.summary}; ${long.summary}`);
    console.log(`    ${ms('short')} ms, in audits of ${ms('audit')} ms: ${ratio('short', 'audit', TARGET.audits)}`);
    console.log(`    ${ms('long')} ms, in short drafts: ${ratio('long', 'short', TARGET.growth)}`);
  }
}

/** A fight with two slips, told in about so many messages. A draft and an audit each start from their file's bytes. */
export function fightOf(game, seed, fighters, messages) {
  const slipsFrom = [messages / 20, messages / 8];
  const played = new PlainFight(game, seed, { fighters, stamina: messages / 4, slipsFrom });
  const chat = writeChat(played, messages);
  if (chat.length < messages - 3) throw new Error(`The fight was over after ${chat.length} messages.`);

  const log = Buffer.from(chat.join('\n'));
  const draft = () =>
    draftFight(parseFightFile(played.document, registry), {
      stretches: [{ log: readLog(log, { fileName: 'a.txt' }) }],
    });
  const drafted = Buffer.from(JSON.stringify(fightFileOf(played.document, draft())));
  function auditFile() {
    const file = parseFightFile(readDocument(drafted), registry);
    const { history } = playFile(file, () => ({ mode: 'record', quiet: true }));
    return audit(file.ruleset, history, registry.find(file.ruleset.id));
  }

  const { actions, findings, doubts } = auditFile();
  const found = `${actions} actions of ${played.history.steps.length}, ${findings.length} findings, ${doubts.length} doubts`;
  return { draft, audit: auditFile, summary: `${chat.length} messages give ${found}` };
}

/** Processor time, the collector's threads included, so that other work on the machine counts for little. */
function cpuMs(work, times) {
  // Otherwise the audits would pay for clearing up after the long draft.
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const start = process.cpuUsage();
  for (let done = 0; done < times; done++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / times;
}
