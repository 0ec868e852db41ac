import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { InputError, quoted } from '#engine';
import { type Aggregate, type CommandContext, idFor, Repository } from '#event-store';
import { readCsv, UnreadableCsv, type CsvTable } from '#files';
import { characters, ReadModels } from '#projections';
import { BUILT_IN_ADMIN, type Member } from '../access/access.types';
import { Members } from '../access/members.service';
import { Refusal } from '../refusal';
import { Careers } from './careers.service';
import { proposeSheet, register, update } from './character-decisions';
import { characterAggregate, isCharacterId, streamOfCharacter } from './character-stream';
import type { RosterQuery } from './characters.dto';
import type { RosterReport } from './characters.types';
import { RosterPlan, type PlannedRow, type RosterContext } from './roster-plan';
import { repeatedHeading } from './roster-table';

const MOST_ROWS = 10_000;
const ROWS_AT_ONCE = 25;

interface Plan {
  readonly rows: PlannedRow[];
  readonly warnings: string[];
}

// Stored events: never change their meaning.
type ImportEvent =
  | { type: 'RosterRead'; data: { warnings: string[] } }
  | { type: 'RosterRowPlanned'; data: PlannedRow; detach: string[][] };

const rosterImport: Aggregate<Plan, ImportEvent> = {
  initial: () => ({ rows: [], warnings: [] }),
  evolve(plan, { type, data }) {
    if (type === 'RosterRead') return { ...plan, warnings: data.warnings };
    plan.rows.push(data);
    return plan;
  },
};

/**
 * Each character is a stream of its own, so a roster cannot be one append. Its plan is stored first and then carried
 * out row by row; a retry with the same Idempotency-Key finds the plan, finishes it, and gives the first answer.
 */
@Injectable()
export class Rosters {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly members: Members,
    private readonly careers: Careers,
  ) {}

  async import(caller: Member, context: CommandContext, bytes: Buffer, query: RosterQuery): Promise<RosterReport> {
    if (query.dryRun) return reportOf(await this.plan(caller, bytes, query), true);

    const stream = `import-${idFor('roster', context.author, context.key)}`;
    const plan = await this.repository.execute(rosterImport, {
      ...context,
      stream,
      decide: async () => eventsOf(await this.plan(caller, bytes, query), stream),
      answer: (stored) => stored,
    });
    const changes = plan.rows.filter(({ action }) => action !== 'unchanged');
    for (let start = 0; start < changes.length; start += ROWS_AT_ONCE) {
      await Promise.all(changes.slice(start, start + ROWS_AT_ONCE).map((row) => this.carryOut(caller, stream, row)));
    }
    return reportOf(plan, false);
  }

  private async plan(caller: Member, bytes: Buffer, { ruleset, encoding }: RosterQuery): Promise<Plan> {
    const table = tableIn(bytes, encoding);
    const members = [BUILT_IN_ADMIN, ...(await this.members.list()).filter(({ status }) => status !== 'removed')];
    const planner = new RosterPlan(table, {
      ruleset,
      members,
      find: (row) => this.find(caller, row),
      spellingOf: (faction) => this.readModels.query(characters, ({ spellingOf }) => spellingOf(faction)),
    });
    const rows = [];
    for (const row of table.rows) {
      if (rows.push(await planner.plan(row)) % ROWS_AT_ONCE === 0) await nextTurn();
    }
    return { rows, warnings: planner.warnings() };
  }

  private async find(caller: Member, row: Parameters<RosterContext['find']>[0]): ReturnType<RosterContext['find']> {
    let { id } = row;
    if (id === undefined) {
      const namesakes = await this.readModels.query(characters, ({ named }) => named(row.ruleset, row.name));
      if (namesakes.length > 1) throw InputError.at(['name'], 'Several characters have this name: add an id column.');
      id = namesakes[0]?.id;
      if (id === undefined) return undefined;
    }
    const character = isCharacterId(id) ? (await this.careers.read(id)).character : null;
    if (character?.ruleset !== row.ruleset) {
      throw InputError.at(
        ['id'],
        `No character of ${row.ruleset} has the id ${quoted(id)}. Leave it empty for a new one.`,
      );
    }
    await this.careers.requireWholeSight(caller, id, character);
    return { id, character };
  }

  private async carryOut(caller: Member, importStream: string, { id, wanted }: PlannedRow): Promise<void> {
    if (id === null || !wanted) return;
    await this.repository.execute(characterAggregate, {
      stream: streamOfCharacter(id),
      author: caller.id,
      key: importStream,
      decide: (character) =>
        character
          ? [...update(caller, character, wanted), ...proposeSheet(caller, character, wanted.sheet, 'From a roster.')]
          : register(caller, wanted),
      answer: () => undefined,
    });
  }
}

function tableIn(bytes: Buffer, encoding: string | undefined): CsvTable {
  let table;
  try {
    table = readCsv(bytes, { keyColumn: 'name', encoding });
  } catch (error) {
    throw error instanceof UnreadableCsv ? new Refusal('invalid', error.message) : error;
  }
  const repeated = repeatedHeading(table.header);
  if (repeated !== undefined) throw new Refusal('invalid', `Two columns are headed ${quoted(repeated)}.`);
  if (table.rows.length === 0) throw new Refusal('invalid', 'The file has no rows under its header.');
  if (table.rows.length > MOST_ROWS) throw new Refusal('too-large', `A roster has at most ${MOST_ROWS} rows.`);
  return table;
}

function eventsOf(plan: Plan, stream: string): ImportEvent[] {
  const report = reportOf(plan, false);
  const errors = plan.rows.flatMap(({ row, errors }) =>
    errors.map(({ column, message }) => ({ field: `row ${row}${column && `, ${column}`}`, message })),
  );
  if (errors[0]) {
    const detail = `Nothing was stored: ${report.failed} of ${plan.rows.length} rows have errors.`;
    throw new Refusal('invalid', `${detail} In ${errors[0].field}: ${errors[0].message}`, {
      errors: errors.slice(0, 20),
      report,
    });
  }
  return [
    { type: 'RosterRead', data: { warnings: plan.warnings } },
    ...plan.rows.map((row): ImportEvent => {
      const id = row.id ?? idFor('character', stream, String(row.row));
      return { type: 'RosterRowPlanned', data: { ...row, id }, detach: [['name'], ['wanted']] };
    }),
  ];
}

function reportOf({ rows, warnings }: Plan, dryRun: boolean): RosterReport {
  const count = (wanted: PlannedRow['action']) => rows.filter(({ action }) => action === wanted).length;
  return {
    dryRun,
    created: count('create'),
    updated: count('update'),
    unchanged: count('unchanged'),
    failed: count('error'),
    warnings,
    rows: rows.map(({ row, name, action, id, errors }) => ({ row, name, action, id, errors })),
  };
}
