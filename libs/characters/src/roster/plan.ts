import type { Member } from '#access';
import {
  InputError,
  isNear,
  lookOf,
  looksSame,
  outlineOf,
  type Problem,
  quoted,
  readSheet,
  type Registry,
  type Ruleset,
  rulesetNamed,
  sameData,
  sameName,
  type Tables,
  withoutDropped,
} from '#engine';
import { type Column, type CsvRow, type CsvTable, isSummaryRow, requireHeadings } from '#files';
import { Refusal } from '#refusal';
import { type Character, pendingSheet } from '../character';
import { parseName, recusedFrom, type Registration } from '../decide';
import { knownFaction } from '../near-names';
import type { RosterRow } from '../view.types';
import { changesTo, registrationOf } from './changes';
import {
  openPartOf,
  type ProfileCells,
  type ProfileColumn,
  profileColumnsOf,
  profileIn,
  sheetColumnsOf,
  sheetIn,
} from './table';

export interface PlannedRow extends RosterRow {
  /** What the character is to be. Absent from a row with errors. */
  readonly wanted?: Registration;
}

export interface RosterContext {
  readonly ruleset: string | undefined;
  readonly games: Registry;
  readonly members: readonly Member[];
  /** The registered character that a row means, if there is one. */
  find(row: { id?: string; name: string; ruleset: string }): Promise<{ id: string; character: Character } | undefined>;
  /** The importer has only a player's powers over this character. */
  isRecusedFrom(id: string): boolean;
  factionsNear(name: string): Promise<readonly string[]>;
  tablesOf(ruleset: Ruleset): Promise<Tables>;
}

const MOST_LISTED = 10;

/** Works out what each row of a roster asks for. It stores nothing. */
export class RosterPlan {
  private readonly columns = new Map<string, Column[]>();
  private readonly rowOf = new Map<string, number>();
  /** These two hold the file's new names, by their outlines. */
  private readonly newFactions = new Map<string, string>();
  private readonly newcomers = new Map<string, string>();
  private readonly profile: readonly ProfileColumn[];
  private readonly noted = {
    reverted: new Set<string>(),
    waiting: new Set<string>(),
    strangers: new Set<string>(),
    otherGames: new Set<string>(),
    alike: new Set<string>(),
  };

  constructor(
    private readonly table: CsvTable,
    private readonly context: RosterContext,
  ) {
    this.profile = profileColumnsOf(table.header);
  }

  async plan(row: CsvRow): Promise<PlannedRow> {
    const cells = profileIn(this.profile, row);
    const named = { row: row.row, name: cells.name ?? '' };
    try {
      const read = await this.read(row, cells);
      return { ...named, ...read, name: read.wanted?.name ?? named.name, errors: [] };
    } catch (error) {
      const errors = problemsIn(error).map(({ field, message }) => ({ column: this.headingOf(field), message }));
      return { ...named, action: 'error', id: null, changes: [], errors };
    }
  }

  /** Once every row has been planned. */
  warnings(): string[] {
    const { reverted, waiting, strangers, otherGames, alike } = this.noted;
    const about = (names: ReadonlySet<string>, words: string) =>
      names.size > 0 ? [`${words}: ${listed(names)}.`] : [];
    return [
      ...(this.table.warning ? [this.table.warning] : []),
      ...about(reverted, 'This undoes approved changes, so the file may be out of date. Check the rows of'),
      ...about(waiting, "A player's changes are waiting for staff, and go on waiting, for"),
      ...about(strangers, 'These players are not members, so their rows set no owner'),
      ...about(otherGames, 'These games are not known, so their rows were read as the chosen game'),
      ...about(alike, 'These names are nearly the same. Check that each is a character of their own'),
      ...this.unusedColumns(),
      // A slip in its spelling would found a faction of its own.
      ...[...this.newFactions.values()].map((faction) => `${quoted(faction)} is a new faction.`),
    ];
  }

  private unusedColumns(): string[] {
    if (this.columns.size === 0) return [];
    const used = new Set([...this.profile, ...[...this.columns.values()].flat()].map(({ index }) => index));
    const [openPart] = [...this.columns.keys()].flatMap(
      (ruleset) => openPartOf(rulesetNamed(this.context.games, ruleset)) ?? [],
    );
    return this.table.header.flatMap((heading, index) => {
      if (heading === '' || used.has(index)) return [];
      const isCount = this.table.rows.every(({ cells }) => /^\d*$/.test(cells[index] ?? ''));
      const hint =
        openPart && isCount ? ` If it is one of the ${openPart}, head it ${quoted(`${openPart}.${heading}`)}.` : '';
      return `The column ${quoted(heading)} is no part of a sheet, and was left out.${hint}`;
    });
  }

  private async read(
    row: CsvRow,
    cells: ProfileCells,
  ): Promise<Pick<PlannedRow, 'action' | 'id' | 'changes' | 'wanted'>> {
    requireHeadings(this.table, row);
    const name = parseName(cells.name ?? '', 'name');
    const ruleset = this.gameNamed(cells.ruleset);

    const found = await this.context.find({ id: cells.id, name, ruleset: ruleset.id });
    const barred = found && this.context.isRecusedFrom(found.id) ? recusedFrom(found.character) : undefined;
    // Even "unchanged" would tell them of a secret part.
    if (barred && ruleset.secretParts) throw barred;
    if (!found && isSummaryRow(name)) throw InputError.at(['name'], 'This looks like a row of totals. Delete it.');
    this.claim(found?.id ?? `${ruleset.id} ${lookOf(name)}`, row.row);
    if (!found) this.noteNewcomer(ruleset, name);

    const columns = this.columns.get(ruleset.id) ?? sheetColumnsOf(this.table.header, ruleset);
    this.columns.set(ruleset.id, columns);
    const before = found && registrationOf(found.character);
    const lookUp = { path: [], tables: await this.context.tablesOf(ruleset), held: before && [before.sheet] };
    const wanted = {
      // A row that was matched by its name does not rename anyone, whatever its letter case.
      name: before && cells.id === undefined ? before.name : name,
      ruleset: ruleset.id,
      owner: (cells.owner && this.memberNamed(cells.owner)) ?? before?.owner ?? null,
      faction: cells.faction === undefined ? (before?.faction ?? null) : await this.factionNamed(cells.faction),
      sheet: readSheet(ruleset, sheetIn(columns, row, before && withoutDropped(ruleset, before.sheet)), lookUp).written,
    };
    if (barred && !sameData(before, wanted)) throw barred;
    if (!found) return { id: null, action: 'create', changes: [], wanted };
    const changes = changesTo(
      found.character,
      wanted,
      (id) => this.context.members.find((each) => each.id === id)?.name ?? id,
    );
    if (changes.some(({ reverts }) => reverts)) this.noted.reverted.add(wanted.name);
    if (pendingSheet(found.character) && !sameData(before?.sheet, wanted.sheet)) this.noted.waiting.add(wanted.name);
    return { id: found.id, action: changes.length === 0 ? 'unchanged' : 'update', changes, wanted };
  }

  /** By its id or its title. */
  private gameNamed(typed: string | undefined): Ruleset {
    const { ruleset: chosen, games } = this.context;
    const known = typed && games.all.find(({ id, name }) => sameName(id, typed) || sameName(name, typed));
    if (known) return known;
    if (typed !== undefined && (chosen === undefined || !this.isGuess('ruleset'))) return rulesetNamed(games, typed);
    if (chosen === undefined)
      throw InputError.at(['ruleset'], 'Choose the game, or name it in a column headed "Game".');
    if (typed !== undefined) this.noted.otherGames.add(typed);
    return rulesetNamed(games, chosen);
  }

  private isGuess(field: keyof ProfileCells): boolean {
    return this.profile.some((column) => column.field === field && column.isGuess);
  }

  private claim(character: string, row: number): void {
    const earlier = this.rowOf.get(character);
    if (earlier !== undefined) throw InputError.at(['name'], `This character is in row ${earlier} already.`);
    this.rowOf.set(character, row);
  }

  private noteNewcomer(ruleset: Ruleset, name: string): void {
    const outline = `${ruleset.id} ${outlineOf(name)}`;
    const earlier = this.newcomers.get(outline);
    if (earlier === undefined) this.newcomers.set(outline, name);
    else this.noted.alike.add(earlier).add(name);
  }

  private memberNamed(typed: string): string | undefined {
    const near = this.context.members.filter(({ id, name }) => id === typed || isNear(name, typed));
    const [member, another] = near.filter(({ id, name }) => id === typed || looksSame(name, typed));
    if (member && !another) return member.id;
    if (!member && near[0])
      throw InputError.at(
        ['owner'],
        `Did you mean the member ${quoted(near[0].name)}? Spell it that way, or leave it empty.`,
      );
    // A list of players is kept whether or not they have joined here.
    if (!member && this.isGuess('owner')) return void this.noted.strangers.add(typed);
    const why = member
      ? "Several members have this name: give the member's id."
      : 'Invite them first, or leave it empty.';
    throw InputError.at(['owner'], `${quoted(typed)} does not name one member. ${why}`);
  }

  private async factionNamed(typed: string): Promise<string> {
    const name = parseName(typed, 'faction');
    const founded = this.newFactions.get(outlineOf(name));
    const known = knownFaction(name, founded === undefined ? await this.context.factionsNear(name) : [founded]);
    if (known === undefined) this.newFactions.set(outlineOf(name), name);
    return known ?? name;
  }

  private headingOf(field: string): string {
    const guessed = this.profile.find((column) => column.field === field && column.isGuess);
    if (guessed) return guessed.heading;
    const [part] = field.split('[');
    return [...this.columns.values()].flat().find(({ path }) => path.join('.') === part)?.heading ?? field;
  }
}

function listed(names: Iterable<string>): string {
  const all = [...names];
  const more = all.length > MOST_LISTED ? ` and ${all.length - MOST_LISTED} more` : '';
  return all.slice(0, MOST_LISTED).map(quoted).join(', ') + more;
}

function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  if (error instanceof Refusal && error.kind === 'forbidden') return [{ field: 'name', message: error.message }];
  throw error;
}
