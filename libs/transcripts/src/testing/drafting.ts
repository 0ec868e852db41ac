import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit, parseFightFile, playFile, Registry } from '#engine';
import { readDocument } from '#files';
import { registry } from '#rulesets';
import { draftFight, fightFileOf } from '../drafts/draft-fight';
import { readLog } from '../read-log';

export const ROOT = join(__dirname, '../../../..');
const EXAMPLES = join(ROOT, 'examples/logs');

/** An example's fighters, and the text of its logs. */
export function example(game: string) {
  const names = readdirSync(EXAMPLES).filter((name) => name.startsWith(`${game}.`) && !name.endsWith('.yaml'));
  return {
    fight: readDocument(readFileSync(join(EXAMPLES, `${game}.fighters.yaml`))) as Record<string, unknown>,
    logs: names.sort().map((name) => readFileSync(join(EXAMPLES, name), 'utf8')),
  };
}

/** Drafts a fight, then audits the drafted file as `encounter-log audit` would. */
export function drafted(fight: object, logs: (string | Buffer)[], request = {}, games: Registry = registry) {
  const stretches = logs.map((log, index) => ({ log: readLog(Buffer.from(log), { fileName: `log${index}.txt` }) }));
  const draft = draftFight(parseFightFile(fight, games), { stretches, ...request });
  const actions = draft.actions.map(({ action }) => action);
  const file = parseFightFile(JSON.parse(JSON.stringify(fightFileOf({ ...fight }, draft))), games);
  const report = audit(file.ruleset, playFile(file).history);
  return {
    ...draft,
    actions,
    keys: draft.actions.map(({ key }) => key),
    report,
    codes: draft.warnings.map(({ code }) => code),
  };
}
