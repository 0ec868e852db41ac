// Prints each figure beside its floor from the same run. `npm run bench -- audit replay` runs only those named.
import { cpus } from 'node:os';
import '../../dist/apps/cli/src/tune-v8.js';
import { actionsOnEmbedded, actionsOnEventStoreDb, longFight } from './core/actions.mjs';
import { auditing } from './core/audit.mjs';
import { rebuilding } from './core/rebuild.mjs';
import { coldReplay } from './core/replay.mjs';
import { history } from './history/history.mjs';
import { standings } from './standings/standings.mjs';
import { drafting } from './transcripts/drafting.mjs';
import { memoryForALargeLog, playingDuringImport, readingLargeLogs } from './transcripts/large-log.mjs';
import { scrubbing } from './scrubbing.mjs';
import { gameFiles } from './game-files.mjs';
import { heavyRequests } from './heavy-requests.mjs';

const BENCHMARKS = {
  embedded: actionsOnEmbedded,
  eventstoredb: actionsOnEventStoreDb,
  'long-fight': longFight,
  replay: coldReplay,
  rebuild: rebuilding,
  audit: auditing,
  'game-files': gameFiles,
  standings,
  history,
  scrubbing,
  drafting,
  'large-log': readingLargeLogs,
  'log-memory': memoryForALargeLog,
  'play-during-import': playingDuringImport,
  'heavy-requests': heavyRequests,
};

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(', ')}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  console.log(`\n${name}`);
  await BENCHMARKS[name]();
}
