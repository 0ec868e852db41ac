import { hasRole, may, type Member } from '#access';
import {
  type Data,
  field,
  isVisible,
  NOT_VISIBLE,
  parseTyped,
  readSheet,
  type Ruleset,
  sameData,
  splitSheet,
  type Tables,
  withoutDropped,
} from '#engine';
import { Refusal } from '#refusal';
import { type Character, pendingSheet, type Profile, sheetAt, type SheetVersion, wholeSheet } from './character';
import type { CharacterEvent } from './events';
import { askedAgain } from './sheet-edits';

export interface Registration extends Profile {
  readonly ruleset: string;
  /** Already read by its ruleset. What it names in a table is still a name. */
  readonly sheet: Data;
}

export interface RegistrationRequest extends Partial<Profile> {
  readonly name: string;
  readonly ruleset: string;
  readonly sheet: Data;
}

/** What a sheet is read by: the newest version of its game, and the community's tables. */
export interface SheetRules {
  readonly ruleset: Ruleset;
  readonly tables: Tables;
}

export type SheetDecision = 'approve' | 'withdraw' | { readonly reject: string };

const nameSchema = field.name().refine((name) => name === '' || isVisible(name), NOT_VISIBLE);

/** Held to the same rules as a combatant's name, which it will become. */
export function parseName(typed: string, place: string): string {
  return parseTyped(nameSchema, typed.normalize('NFC'), { path: [place] });
}

export function readRegistration(
  caller: Member,
  request: RegistrationRequest,
  { ruleset, tables }: SheetRules,
): Registration {
  const { owner = hasRole(caller, 'recorder') ? null : caller.id, faction = null } = request;
  const sheet = readSheet(ruleset, request.sheet, { tables }).written;
  return { name: parseName(request.name, 'name'), ruleset: ruleset.id, owner, faction, sheet };
}

/** A character's next sheet, which may go on naming a removed entry that they have or have asked for. */
export function readNextSheet(
  caller: Member,
  character: Character,
  input: Data,
  { ruleset, tables }: SheetRules,
): Data {
  // Whether a removed entry is let through would tell anyone else of a secret part.
  requireOwnerOrStaff(caller, character);
  const held = [sheetAt(character), pendingSheet(character)].flatMap((sheet) => (sheet ? [wholeSheet(sheet)] : []));
  return readSheet(ruleset, withoutDropped(ruleset, input, held), { tables, held }).written;
}

export function register(caller: Member, { sheet, ...profile }: Registration, ruleset: Ruleset): CharacterEvent[] {
  if (!hasRole(caller, 'recorder') && (profile.owner !== caller.id || profile.faction !== null)) {
    throw forbidden('A player registers only their own characters, and staff put them in factions.');
  }
  const trusted = may(caller, 'approve-first-sheet', { owner: profile.owner === caller.id });
  return [
    { type: 'CharacterRegistered', data: profile, detach: [['name']] },
    ...newSheet(ruleset, { version: 1, sheet, note: null, trusted }),
  ];
}

export function changeProfile(caller: Member, character: Character, change: Partial<Profile>): CharacterEvent[] {
  requireOwnerOrStaff(caller, character);
  const name = change.name === undefined ? character.name : parseName(change.name, 'name');
  const { owner = character.owner, faction = character.faction } = change;
  const events: CharacterEvent[] = [];
  if (owner !== character.owner) events.push({ type: 'OwnerChanged', data: { owner } });
  if (faction !== character.faction) events.push({ type: 'FactionChanged', data: { faction } });
  if (events.length > 0 && !hasRole(caller, 'staff'))
    throw forbidden("Only staff change a character's owner or faction.");
  if (name !== character.name) events.push({ type: 'CharacterRenamed', data: { name }, detach: [['name']] });
  return events;
}

/**
 * A new proposal takes the place of one that is still waiting. When staff change the sheet under someone else's, they
 * have decided nothing about it, so what it asked for goes on waiting.
 */
export function proposeSheet(
  caller: Member,
  character: Character,
  sheet: Data,
  note: string | null,
  rules: SheetRules,
): CharacterEvent[] {
  requireOwnerOrStaff(caller, character);
  const waiting = pendingSheet(character);
  const trusted = approves(caller, character);
  const alreadySo = trusted ? sheetAt(character) : (waiting ?? sheetAt(character));
  if (alreadySo && sameData(wholeSheet(alreadySo), sheet)) return [];
  return [
    ...(waiting ? [{ type: 'SheetWithdrawn', data: { version: waiting.version } } as const] : []),
    ...newSheet(rules.ruleset, { version: character.sheets.length + 1, sheet, note, trusted }),
    ...(trusted && waiting && waiting.proposed.author !== caller.id ? renewal(character, waiting, sheet, rules) : []),
  ];
}

function renewal(
  character: Character,
  waiting: SheetVersion,
  replacement: Data,
  { ruleset, tables }: SheetRules,
): CharacterEvent[] {
  const approved = sheetAt(character);
  const sheet = askedAgain(ruleset, approved ? wholeSheet(approved) : {}, wholeSheet(waiting), replacement, tables);
  if (sameData(sheet, replacement)) return [];
  const version = character.sheets.length + 2;
  return newSheet(ruleset, { version, sheet, note: null, renews: waiting.version, trusted: false });
}

/** The version is named so that staff never approve a sheet that was swapped after they read it. */
export function decideSheet(
  caller: Member,
  character: Character,
  version: number,
  decision: SheetDecision,
): CharacterEvent[] {
  requireOwnerOrStaff(caller, character);
  const sheet = character.sheets[version - 1];
  if (!sheet) throw new Refusal('not-found', 'The character has no sheet of that version.');
  if (sheet.status !== 'pending') {
    throw new Refusal('conflict', `Version ${version} was ${sheet.status} already.`, { rule: 'character.decided' });
  }
  if (decision === 'withdraw') return [{ type: 'SheetWithdrawn', data: { version } }];
  if (!approves(caller, character)) throw forbidden("Someone else on staff decides on your own character's sheet.");
  if (decision === 'approve') return [{ type: 'SheetApproved', data: { version } }];
  return [{ type: 'SheetRejected', data: { version, reason: decision.reject }, detach: [['reason']] }];
}

const approves = (caller: Member, { owner }: Character) => may(caller, 'approve-sheet', { owner: owner === caller.id });

export function forbidden(message: string): Refusal {
  return new Refusal('forbidden', message, { rule: 'character.access' });
}

export function recusedFrom({ name }: Profile): Refusal {
  const why = `You are a party to an unsettled fight with ${name} in it, or your decision on one is under appeal`;
  return forbidden(`${why}: ask someone else on staff.`);
}

function requireOwnerOrStaff(caller: Member, { owner }: Character): void {
  if (owner !== caller.id && !hasRole(caller, 'staff')) throw forbidden('Only its owner and staff change a character.');
}

function newSheet(
  ruleset: Ruleset,
  {
    sheet,
    trusted,
    ...proposal
  }: Pick<SheetVersion, 'version' | 'note' | 'renews'> & { sheet: Data; trusted: boolean },
): CharacterEvent[] {
  const parts = splitSheet(ruleset, sheet);
  return [
    { type: 'SheetProposed', data: { ...proposal, ...parts }, detach: [['secret'], ['note']] },
    ...(trusted ? [{ type: 'SheetApproved', data: { version: proposal.version } } as const] : []),
  ];
}
