import type { Member } from '#access';
import { type Data, folded, InputError, parseSheet, type Problem, quoted, sameData, sameName } from '#engine';
import type { CsvRow, CsvTable } from '#files';
import { Refusal } from '#refusal';
import { type Character, rulesetOf, sheetAt, wholeSheet } from '../character';
import { parseName, type Registration } from '../decide';
import type { RosterRow } from '../view.types';
import { isProfileColumn, type ProfileCells, profileIn, type SheetColumn, sheetColumnsOf, sheetIn } from './table';

export interface PlannedRow extends RosterRow {
  /** What the character is to be. Absent from a row with errors. */
  readonly wanted?: Registration;
}

export interface RosterContext {
  readonly ruleset: string | undefined;
  readonly members: readonly Member[];
  /** The registered character that a row means, if there is one. */
  find(row: { id?: string; name: string; ruleset: string }): Promise<{ id: string; character: Character } | undefined>;
  spellingOf(faction: string): Promise<string | undefined>;
}

/** A sum under the table would otherwise be registered as a very strong character. */
const SUMMARY_ROW = /^(grand |sub-?)?(totals?|sum|average):?$/i;

/** Works out what each row of a roster asks for. It stores nothing. */
export class RosterPlan {
  private readonly columns = new Map<string, SheetColumn[]>();
  private readonly rowOf = new Map<string, number>();
  private readonly factions = new Map<string, string>();
  private readonly newFactions: string[] = [];

  constructor(
    private readonly table: CsvTable,
    private readonly context: RosterContext,
  ) {}

  async plan(row: CsvRow): Promise<PlannedRow> {
    const cells = profileIn(this.table.header, row);
    const named = { row: row.row, name: cells.name ?? '' };
    try {
      const read = await this.read(row, cells);
      return { ...named, ...read, name: read.wanted?.name ?? named.name, errors: [] };
    } catch (error) {
      const errors = problemsIn(error).map(({ field, message }) => ({ column: this.headingOf(field), message }));
      return { ...named, action: 'error', id: null, errors };
    }
  }

  /** Once every row has been planned. */
  warnings(): string[] {
    const used = new Set([...this.columns.values()].flat().map(({ heading }) => heading));
    const unused = this.table.header.filter(
      (heading) => heading !== '' && !isProfileColumn(heading) && !used.has(heading) && this.columns.size > 0,
    );
    return [
      ...(this.table.warning ? [this.table.warning] : []),
      ...unused.map((heading) => `The column ${quoted(heading)} is no part of a sheet, and was left out.`),
      // A slip in its spelling would found a faction of its own.
      ...this.newFactions.map((faction) => `${quoted(faction)} is a new faction.`),
    ];
  }

  private async read(row: CsvRow, cells: ProfileCells): Promise<Pick<PlannedRow, 'action' | 'id' | 'wanted'>> {
    if (row.cells.some((cell, index) => cell !== '' && !this.table.header[index])) {
      const hint = `Is there a stray ${quoted(this.table.separator)} in it?`;
      throw InputError.at([], `This row has a value in a column with no heading. ${hint}`);
    }
    const name = parseName(cells.name ?? '', 'name');
    const typedRuleset = cells.ruleset ?? this.context.ruleset;
    if (typedRuleset === undefined)
      throw InputError.at(['ruleset'], 'Fill in this column, or add ?ruleset= to the request.');
    const ruleset = rulesetOf({ ruleset: typedRuleset });

    const found = await this.context.find({ id: cells.id, name, ruleset: ruleset.id });
    if (!found && SUMMARY_ROW.test(name)) throw InputError.at(['name'], 'This looks like a row of totals. Delete it.');
    this.claim(found?.id ?? `${ruleset.id} ${folded(name)}`, row.row);

    const columns = this.columns.get(ruleset.id) ?? sheetColumnsOf(this.table.header, ruleset);
    this.columns.set(ruleset.id, columns);
    const before = found && registrationOf(found.character);
    const wanted = {
      // A row that was matched by its name does not rename anyone, whatever its letter case.
      name: before && cells.id === undefined ? before.name : name,
      ruleset: ruleset.id,
      owner: cells.owner === undefined ? (before?.owner ?? null) : this.memberNamed(cells.owner),
      faction: cells.faction === undefined ? (before?.faction ?? null) : await this.factionNamed(cells.faction),
      sheet: parseSheet(ruleset, sheetIn(columns, row, before?.sheet), []),
    };
    return {
      id: found?.id ?? null,
      action: !before ? 'create' : sameData(before, wanted) ? 'unchanged' : 'update',
      wanted,
    };
  }

  private claim(character: string, row: number): void {
    const earlier = this.rowOf.get(character);
    if (earlier !== undefined) throw InputError.at(['name'], `This character is in row ${earlier} already.`);
    this.rowOf.set(character, row);
  }

  private memberNamed(typed: string): string {
    const [member, another] = this.context.members.filter(({ id, name }) => id === typed || sameName(name, typed));
    if (member && !another) return member.id;
    const why = member
      ? "Several members have this name: give the member's id."
      : 'Invite them first, or leave it empty.';
    throw InputError.at(['owner'], `${quoted(typed)} does not name one member. ${why}`);
  }

  private async factionNamed(typed: string): Promise<string> {
    const name = parseName(typed, 'faction');
    const known = this.factions.get(folded(name)) ?? (await this.context.spellingOf(name));
    if (known === undefined) this.newFactions.push(name);
    this.factions.set(folded(name), known ?? name);
    return known ?? name;
  }

  private headingOf(field: string): string {
    const [part] = field.split('[');
    return [...this.columns.values()].flat().find(({ path }) => path.join('.') === part)?.heading ?? field;
  }
}

function registrationOf(character: Character): Registration {
  const { name, ruleset, owner, faction } = character;
  const approved = sheetAt(character);
  const sheet: Data = approved ? wholeSheet(approved) : {};
  return { name, ruleset, owner, faction, sheet };
}

function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  if (error instanceof Refusal && error.kind === 'forbidden') return [{ field: 'name', message: error.message }];
  throw error;
}
