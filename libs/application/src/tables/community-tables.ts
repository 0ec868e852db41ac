import type { SheetRules } from '#characters';
import { type Ruleset, type TableRule, tableNamed, type Tables } from '#engine';
import type { CommandContext, Repository } from '#event-store';
import { approvedSheets, type ReadModels } from '#projections';
import { Refusal } from '#refusal';
import {
  decideRevision,
  type Edits,
  entriesAt,
  GameTables,
  HOW_USED,
  planEdits,
  planSpreadsheet,
  previewOf,
  readSpreadsheet,
  type SpreadsheetOptions,
  streamOfTables,
  type TableHistory,
  type TableList,
  TablePlan,
  type TablePreview,
  type TableRevised,
  tablesAggregate,
  tablesIn,
  type TablesState,
  type TableUses,
  type Use,
  usesOn,
  viewChange,
  viewRevision,
  viewTables,
  writeSpreadsheet,
} from '#tables';
import type { Members } from '../community/members';
import type { Games } from '../games/games';
import { pageOf, type Paging } from '../paging';

/** A game and one of its tables, as they were typed. */
export interface TableAddress {
  readonly ruleset: string;
  readonly table: string;
}

export interface RevisionOptions {
  readonly dryRun?: boolean;
  readonly correction?: boolean;
  /** Any of the revisions that the sender will settle for, such as that of their preview. */
  readonly ifRevision?: readonly number[];
}

interface Table {
  readonly ruleset: Ruleset;
  readonly table: string;
  readonly rule: TableRule;
}

const NO_TABLES = new GameTables();

/** The skills, items and spells that a community lists once for all its sheets. */
export class CommunityTables {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly members: Members,
    private readonly games: Games,
  ) {}

  /** Read from the stream, so a decision may rest on it. */
  async of({ id, tables }: Ruleset): Promise<GameTables> {
    return tables ? this.repository.read(tablesAggregate, streamOfTables(id), tablesIn) : NO_TABLES;
  }

  /** As they stood at a fight's date or, for one with no date, the newest. */
  async at(ruleset: Ruleset, date?: string): Promise<Tables> {
    return (await this.of(ruleset)).at(date === undefined ? undefined : Date.parse(date));
  }

  /** What a sheet of a game is read by today. */
  async rulesOf(game: string): Promise<SheetRules> {
    const ruleset = await this.games.named(game);
    return { ruleset, tables: await this.at(ruleset) };
  }

  async list(game: string, at?: number): Promise<TableList> {
    const ruleset = await this.games.named(game);
    return this.repository.read(tablesAggregate, streamOfTables(ruleset.id), (state, { revision }) => ({
      ruleset: ruleset.id,
      revision,
      tables: viewTables(ruleset, tablesIn(state), at),
    }));
  }

  async spreadsheet(address: TableAddress): Promise<string> {
    const { ruleset, table, rule } = await this.find(address);
    const entries = entriesAt(await this.of(ruleset), table).flatMap(({ entry, removed }) => (removed ? [] : [entry]));
    return writeSpreadsheet(rule, entries);
  }

  async history(address: TableAddress, { name, ...paging }: Paging & { name?: string }): Promise<TableHistory> {
    const { ruleset, table } = await this.find(address);
    const [tables, nameOf] = await Promise.all([this.of(ruleset), this.members.names()]);
    const sought = name === undefined ? undefined : tables.find(table, name);
    const changes = tables.changes.filter(({ record }) =>
      name === undefined ? record.table === table : record === sought,
    );
    const { page, next } = pageOf(changes.reverse(), paging);
    return { changes: page.map((change) => viewChange(change, nameOf)), next };
  }

  async uses(address: TableAddress, query: Paging & { name?: string; how?: string }): Promise<TableUses> {
    const { ruleset, table } = await this.find(address);
    const [tables, sheets] = await Promise.all([this.of(ruleset), this.sheetsOf(ruleset)]);
    const sought = query.name === undefined ? undefined : tables.find(table, query.name);
    const all = sheets.flatMap(({ sheet, ...character }) =>
      usesOn(ruleset, tables, sheet).flatMap(({ record, ...use }) =>
        (query.name === undefined ? use.table === table : record === sought) ? [{ ...use, character }] : [],
      ),
    );
    const used = (wanted: Use['how']) => all.filter(({ how }) => how === wanted);
    const { page, next } = pageOf(HOW_USED.filter((how) => how === (query.how ?? how)).flatMap(used), query);
    const counts = Object.fromEntries(HOW_USED.map((how) => [how, used(how).length])) as TableUses['counts'];
    return { counts, uses: page, next };
  }

  async import(
    context: CommandContext,
    address: TableAddress,
    bytes: Uint8Array,
    options: RevisionOptions & SpreadsheetOptions = {},
  ): Promise<TablePreview | TableRevised> {
    const found = await this.find(address);
    const csv = readSpreadsheet(bytes, found.table, found.rule, options.encoding);
    return this.revise(context, found, options, (plan) => planSpreadsheet(plan, csv, options));
  }

  async edit(
    context: CommandContext,
    address: TableAddress,
    request: RevisionOptions & Edits,
  ): Promise<TablePreview | TableRevised> {
    return this.revise(context, await this.find(address), request, (plan) => planEdits(plan, request));
  }

  private async revise(
    context: CommandContext,
    { ruleset, table, rule }: Table,
    { dryRun, correction, ifRevision }: RevisionOptions,
    fill: (plan: TablePlan) => void,
  ): Promise<TablePreview | TableRevised> {
    // Before the stream is taken, since fights that are opening wait for it.
    const sheets = await this.sheetsOf(ruleset);
    const planned = (state: TablesState, revision: number) => {
      const plan = new TablePlan(tablesIn(state), table, rule);
      fill(plan);
      return { ruleset, plan, correction: correction === true, sheets, revision };
    };
    const stream = streamOfTables(ruleset.id);
    if (dryRun) {
      return this.repository.read(tablesAggregate, stream, (state, { revision }) =>
        previewOf(state, planned(state, revision)),
      );
    }
    let warnings: readonly string[] = [];
    return this.repository.execute(tablesAggregate, {
      ...context,
      stream,
      decide: (state, { revision }) => {
        if (ifRevision && !ifRevision.includes(revision)) {
          const message = "Someone has changed this game's tables since you looked. Check your change again.";
          throw new Refusal('stale', message, { field: 'If-Match', revision });
        }
        const asked = planned(state, revision);
        warnings = asked.plan.warnings;
        return decideRevision(state, asked);
      },
      answer: (_, { events, revision }) => viewRevision(events, revision, warnings),
    });
  }

  private async find(address: TableAddress): Promise<Table> {
    const ruleset = await this.games.named(address.ruleset);
    const [table, rule] = tableNamed(ruleset, address.table);
    return { ruleset, table, rule };
  }

  private sheetsOf({ id }: Ruleset) {
    return this.readModels.query(approvedSheets, (sheets) => sheets.of(id));
  }
}
