import { stringify } from 'yaml';
import { type BundleHeader, compareViews, verifyEvents } from '#encounters';
import {
  atOnce,
  audit,
  type Change,
  type Data,
  decideRuling,
  type FightHistory,
  movesOf,
  oddsOf,
  type OddsQuestion,
  parseFightFile,
  playFile,
  type Standpoint,
} from '#engine';
import type { PortableEvent } from '#evidence';
import { readDocument } from '#files';
import { type Match, playBouts, registry } from '#rulesets';
import { checkDefinition, tryDefinition } from '../games/game-jobs';
import { historyIn, itemsIn, type PackedHistory, packingRuling, type Parcels, parcelsOf } from './parcels';

// A job finds its rules from what the fight has pinned, which for a community's own game includes the game's text.
const rulesOf = ({ setup }: Pick<FightHistory, 'setup'>) => registry.pinnedBy(setup);

export const auditHistory = (history: FightHistory) =>
  audit(rulesOf(history), history, registry.newestFor(history.setup));
export const compareHistory = (history: FightHistory) => compareViews(rulesOf(history), history);

/** A fight as it stands, and the combatants whose secrets the asker may see. */
export interface Asked {
  readonly at: Standpoint;
  readonly known: readonly string[];
}

const knowing = (known: readonly string[]) => (id: string) => known.includes(id);

/** What any thread of the pool can do. Each is a pure function of plain data, and keeps nothing. */
export const JOBS = {
  audit: (packed: PackedHistory) => auditHistory(historyIn(packed)),
  comparison: (packed: PackedHistory) => compareHistory(historyIn(packed)),
  moves: ({ at, known }: Asked) => movesOf(rulesOf(at), at, knowing(known)),
  odds: ({ at, known, ...question }: Asked & Omit<OddsQuestion, 'knows'>) =>
    oddsOf(rulesOf(at), at, { ...question, knows: knowing(known) }),

  ruling({ packed, id, changes }: { packed: PackedHistory; id: string; changes: readonly Change[] }) {
    const history = historyIn(packed);
    return atOnce(packingRuling(decideRuling(rulesOf(history), history, id, changes)));
  },

  verification: ({ header, events }: { header: BundleHeader; events: Parcels<PortableEvent> }) =>
    verifyEvents(header, itemsIn(events), { registry }),

  document({ bytes, encoding }: { bytes: Uint8Array; encoding: string | undefined }) {
    const warnings: string[] = [];
    return { document: readDocument(bytes, { encoding, warn: (warning) => warnings.push(warning) }), warnings };
  },

  yaml: (file: Data) => stringify(file, { aliasDuplicateObjects: false }),

  auditFile(fight: Data) {
    const file = parseFightFile(fight, registry);
    return audit(file.ruleset, playFile(file, () => ({ mode: 'record' })).history);
  },

  checkGame: checkDefinition,
  tryGame: tryDefinition,
  bouts: ({ match, from, count }: { match: Match; from: number; count: number }) =>
    playBouts(rulesOf(match), match, from, count),
};

export type JobName = keyof typeof JOBS;
export type Job<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

/** The parcels in each job that has any. */
export const PARCELS: { readonly [Name in JobName]?: (job: Job<Name>) => Parcels<unknown> } = {
  audit: parcelsOf,
  comparison: parcelsOf,
  ruling: ({ packed }) => parcelsOf(packed),
  verification: ({ events }) => events,
};
