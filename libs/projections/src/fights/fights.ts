import type { Database } from 'better-sqlite3';
import { SETTINGS_STREAM } from '#community';
import type { Projection } from '../runner';
import { tags } from './derived';
import type { FightRecord } from './fight-record';
import { FIGHTS_SCHEMA } from './fight-table';
import { FightsWriter } from './fights-writer';
import { INVOLVEMENTS_SCHEMA, involvementsReader } from './involvements';
import { LOG_LINES_SCHEMA } from './log-lines';
import { RESULTS_SCHEMA, resultsReader } from './results';
import { ROLLS_SCHEMA, rollsReader } from './rolls';
import { type Search, searcher } from './search';
import { SEARCH_SCHEMA } from './search-index';
import { SIGNATURES_SCHEMA } from './signatures';
import { TAG_NAMES_SCHEMA, tagNamesReader } from './tag-names';
import { HOLDING_SCHEMA, holdingReader } from './unreviewed';

/** A record of each fight, and what follows from it: search, careers, the results that count, and dice. */
export const fights: Projection<ReturnType<typeof reader>> = {
  name: 'fights',
  version: 10,
  streams: ['encounter', 'disputes', 'review', 'scrutiny', SETTINGS_STREAM],
  schema:
    FIGHTS_SCHEMA +
    INVOLVEMENTS_SCHEMA +
    SEARCH_SCHEMA +
    LOG_LINES_SCHEMA +
    SIGNATURES_SCHEMA +
    RESULTS_SCHEMA +
    ROLLS_SCHEMA +
    TAG_NAMES_SCHEMA +
    HOLDING_SCHEMA,
  writer: (database) => new FightsWriter(database),
  reader,
};

function reader(database: Database) {
  const records = <Parameters extends unknown[]>(from: string) => {
    const statement = database.prepare<Parameters, string>(`SELECT record FROM ${from}`).pluck();
    return (...parameters: Parameters) => statement.all(...parameters).map((json) => JSON.parse(json) as FightRecord);
  };
  const byId = records<[string]>('fights WHERE id = ?');
  const byKey = records<[number]>('fights WHERE key = ?');
  const withTag = 'fight_tags CROSS JOIN fights USING (key) WHERE tag = ?';
  const alsoWithTag = 'AND EXISTS (SELECT 1 FROM fight_tags AS also WHERE also.tag = ? AND also.key = fight_tags.key)';
  const taggedTwice = records<[string, string]>(`${withTag} ${alsoWithTag} ORDER BY fight_tags.key DESC`);
  const ownedBy = database.prepare<[string], string>('SELECT id FROM characters WHERE owner = ?').pluck();
  const involved = involvementsReader(database);
  const findKeys = searcher(database);

  return {
    find: (id: string): FightRecord | undefined => byId(id)[0],

    search(search: Search) {
      const { keys, resumeBelow } = findKeys(search);
      return { fights: keys.flatMap((key) => byKey(key)), resumeBelow };
    },

    /** Newest first. */
    withBoth: (character: string, other: string) => taggedTwice(tags.character(character), tags.character(other)),

    appearancesOf: (character: string) => involved.appearancesOf(character),

    /** The fights of a member, and of the characters that they own now, that can still be played, contested or appealed. */
    unsettledFightsOf: (member: string, windowBegan: number): FightRecord[] =>
      [tags.player(member), tags.underAppeal(member), ...ownedBy.all(member).map(tags.character)].flatMap((tag) =>
        involved.unsettledWith(tag, windowBegan),
      ),

    holdsUnreviewed: holdingReader(database),
    results: resultsReader(database),
    tagNames: tagNamesReader(database),
    rolls: rollsReader(database),
  };
}
