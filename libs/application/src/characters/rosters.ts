import { setImmediate as nextTurn } from 'node:timers/promises';
import { BUILT_IN_ADMIN, type Member } from '#access';
import {
  acceptRoster,
  applyRow,
  characterAggregate,
  characterMeant,
  type PlannedRoster,
  type PlannedRow,
  readRoster,
  rosterAggregate,
  type RosterContext,
  RosterPlan,
  type RosterReport,
  SOMEONE_NEW,
  streamOfCharacter,
  viewRoster,
} from '#characters';
import { InputError, quoted, sameName, type Tables } from '#engine';
import { type CommandContext, idFor, type Repository } from '#event-store';
import { characters, type ReadModels } from '#projections';
import type { Members } from '../community/members';
import type { Conflicts } from '../conflicts';
import type { Games } from '../games/games';
import type { CommunityTables } from '../tables/community-tables';
import type { Careers } from './careers';

const ROWS_AT_ONCE = 25;

export interface RosterOptions {
  /** For rows that have no ruleset column. */
  readonly ruleset?: string;
  readonly dryRun?: boolean;
  readonly encoding?: string;
}

/**
 * Each character is a stream of its own, so a roster cannot be one append. Its plan is stored first and then carried
 * out row by row; a retry with the same Idempotency-Key finds the plan, finishes it, and gives the first answer.
 */
export class Rosters {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly members: Members,
    private readonly careers: Careers,
    private readonly conflicts: Conflicts,
    private readonly tables: CommunityTables,
    private readonly games: Games,
  ) {}

  async import(caller: Member, context: CommandContext, bytes: Buffer, query: RosterOptions): Promise<RosterReport> {
    if (query.dryRun) return viewRoster(await this.plan(caller, bytes, query), true);

    const stream = `import-${idFor('roster', context.author, context.key)}`;
    const plan = await this.repository.execute(rosterAggregate, {
      ...context,
      stream,
      decide: async () =>
        acceptRoster(await this.plan(caller, bytes, query), (row) => idFor('character', stream, String(row))),
      answer: (stored) => stored,
    });
    const changes = plan.rows.filter(({ action }) => action !== 'unchanged');
    for (let start = 0; start < changes.length; start += ROWS_AT_ONCE) {
      await Promise.all(changes.slice(start, start + ROWS_AT_ONCE).map((row) => this.carryOut(caller, stream, row)));
    }
    return viewRoster(plan, false);
  }

  private async plan(caller: Member, bytes: Buffer, { ruleset, encoding }: RosterOptions): Promise<PlannedRoster> {
    const table = readRoster(bytes, encoding);
    const present = (await this.members.list()).filter(({ status }) => status !== 'removed');
    // A namesake can be picked by their label.
    const namesakes = present
      .filter(({ name, label }) => label !== name)
      .map((each) => ({ ...each, name: each.label }));
    const members = [BUILT_IN_ADMIN, ...namesakes, ...present];
    const facing = await this.conflicts.fightsByCharacter(caller);
    const tables = new Map<string, Tables>();
    const planner = new RosterPlan(table, {
      ruleset,
      members,
      games: await this.games.registry(),
      find: (row) => this.find(row),
      isRecusedFrom: (id) => facing.has(id),
      factionsNear: (name) => this.readModels.query(characters, ({ factionsNear }) => factionsNear(name)),
      tablesOf: async (game) => {
        await this.games.requireInPlay(game);
        const known = tables.get(game.id) ?? (await this.tables.at(game));
        tables.set(game.id, known);
        return known;
      },
    });
    const rows = [];
    for (const row of table.rows) {
      if (rows.push(await planner.plan(row)) % ROWS_AT_ONCE === 0) await nextTurn();
    }
    return { rows, warnings: planner.warnings() };
  }

  private async find(row: Parameters<RosterContext['find']>[0]): ReturnType<RosterContext['find']> {
    let { id } = row;
    if (id === undefined || sameName(id, SOMEONE_NEW)) {
      const near = await this.readModels.query(characters, ({ namesNear }) => namesNear(row.ruleset, row.name));
      id = characterMeant(row.name, near, id !== undefined);
      if (id === undefined) return undefined;
    }
    const character = (await this.careers.read(id)).character;
    if (character?.ruleset !== row.ruleset) {
      throw InputError.at(
        ['id'],
        `No character of ${row.ruleset} has the id ${quoted(id)}. Leave it empty for a new one.`,
      );
    }
    return { id, character };
  }

  private async carryOut(caller: Member, importStream: string, { id, wanted }: PlannedRow): Promise<void> {
    if (id === null || !wanted) return;
    await this.repository.execute(characterAggregate, {
      stream: streamOfCharacter(id),
      author: caller.id,
      key: importStream,
      decide: async (character) => applyRow(caller, character, wanted, await this.tables.rulesOf(wanted.ruleset)),
      answer: () => undefined,
    });
  }
}
