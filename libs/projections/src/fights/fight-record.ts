import type { DisputeState } from '#disputes';
import {
  type Action,
  type CombatantJoined,
  entryOf,
  type Data,
  engineVersionOf,
  type Kind,
  type Presence,
  type Result,
  type Vitals,
} from '#engine';
import type { EncounterOpened, RecordedEvent, ResultRecorded } from '#encounters';
import { noteFaces, type Entrant } from '#standings';
import { afterRuling, type Complaints, NO_COMPLAINTS } from '../disputes/complaints';
import { noteRuling, tallyOf, type DoubtRecord } from './doubts';
import type { Unreviewed } from './unreviewed';

export interface CastMember extends Entrant {
  readonly id: string;
  readonly joinedAt: number;
  /** False once a ruling has voided their joining. */
  present: boolean;
  // The rest is kept for registered characters alone.
  entered?: Vitals;
  left?: { readonly vitals: Vitals; readonly status: Presence; readonly damageTaken: number };
}

export interface DisputeRecord {
  readonly id: string;
  readonly state: DisputeState;
  readonly appealed: boolean;
  /** The state is its appeal's, which has not been withdrawn. */
  readonly ofAppeal?: true;
  /** When it last changed its state. */
  readonly since: number;
}

/** What lists, careers and boards need to know of one fight, with every ruling applied. Times are in milliseconds. */
export interface FightRecord {
  /** Its place in lists: see `search-index.ts`. */
  readonly key: number;
  readonly id: string;
  readonly ruleset: string;
  readonly version: number;
  readonly engineVersion: number;
  readonly options: Data;
  readonly imported: boolean;
  readonly playedAt: number | null;
  readonly openedAt: number;
  readonly openedBy: string;
  readonly openedByParty?: boolean | undefined;
  isConfirmed: boolean;
  confirmedAt?: number;
  /** When the service recorded the present result, or the last play or ruling after it. */
  decidedAt: number;
  title: string | null;
  tags?: readonly string[];
  /** By member, how many actions other than posts. Only for a record: where rules are enforced, nobody can slip. */
  readonly acted?: Record<string, number>;
  kind: Kind;
  isPublic: boolean;
  /** Everyone who has ever been in it. */
  readonly cast: CastMember[];
  /** Every member who has ever had a combatant in it. */
  readonly players: string[];
  /** The combatants who brought the carry-over of earlier fights with them. */
  readonly carriers: string[];
  /** Those of them whose carry-over was typed, and not read from the record. */
  ownTolls?: string[];
  /** Those who began from the sheet with no word on their earlier harm, which therefore stays. */
  harmKeepers?: string[];
  /** With the doubts that staff have confirmed. */
  findings: number;
  unreviewed?: Unreviewed | undefined;
  /** Only once it has a doubt. */
  doubted?: DoubtRecord;
  /** Enough of its dice to know a second copy by. Kept only once a registered character is in it. */
  readonly faces: number[];
  result: (Result & { readonly endedAt: number }) | null;
  /** The one that changed last comes last. */
  disputes: DisputeRecord[];
  /** Only once it has a dispute or a ruling. */
  complaints?: Complaints;
  /** The last ruling left it open from this action. */
  suspendedFrom?: number | undefined;
  signatures: readonly string[];
  duplicateOf: string | null;
  /** Staff have said that it is no duplicate. */
  distinct: boolean;
}

export function openRecord(
  opened: EncounterOpened,
  { key, id, openedAt, openedBy }: Pick<FightRecord, 'key' | 'id' | 'openedAt' | 'openedBy'>,
): FightRecord {
  const { title = null, ruleset, version, options, imported, kind } = opened;
  const playedAt = opened.playedAt === undefined ? null : Date.parse(opened.playedAt);
  // prettier-ignore
  return {
    key, id, title, ruleset, version, options, imported, playedAt, openedAt, openedBy, kind,
    isPublic: opened.public, cast: [], players: [], carriers: [], findings: 0, faces: [], result: null,
    disputes: [], signatures: [], duplicateOf: null, distinct: false,
    openedByParty: opened.openedByParty, engineVersion: engineVersionOf(opened), isConfirmed: false, decidedAt: openedAt,
    ...(opened.mode === 'record' && { acted: {} }),
  };
}

/** Takes in one event of the fight's own stream, and says whether that changed the record. */
export function note(fight: FightRecord, { type, data }: RecordedEvent, time: number): boolean {
  switch (type) {
    case 'CombatantEntered':
    case 'ActionDeclared': {
      const entrant = 'combatant' in data ? data.combatant : data.declaration.combatant;
      if (entrant?.toll) fight.carriers.push(entrant.id);
      if (entrant && data.ownToll) (fight.ownTolls ??= []).push(entrant.id);
      if (entrant && data.keepsHarm) (fight.harmKeepers ??= []).push(entrant.id);
      const playsOn = fight.result !== null && 'declaration' in data && data.declaration.type !== 'post';
      if (playsOn) fight.decidedAt = time;
      const isCounted = 'declaration' in data && noteAction(fight, data.declaration);
      return playsOn || isCounted || entrant !== undefined;
    }
    case 'CombatantJoined':
      join(fight, data, time);
      return true;
    case 'DiceRolled':
      if (!hasCharacters(fight)) return false;
      noteFaces(fight.faces, data.faces);
      return true;
    case 'ActionJudged':
      fight.findings += data.findings.length;
      if (data.doubts) (fight.doubted ??= { doubts: [], rulings: [] }).doubts.push(...data.doubts);
      return data.findings.length > 0 || data.doubts !== undefined;
    case 'KindChanged':
      fight.kind = data.kind;
      return true;
    case 'RulingMade':
    case 'ActionRejudged':
      if (type === 'RulingMade') {
        fight.complaints = afterRuling(fight.complaints ?? NO_COMPLAINTS, data);
        fight.suspendedFrom = data.suspendedFrom;
      }
      if (type === 'RulingMade' && fight.doubted) {
        const before = tallyOf(fight.doubted).confirmed;
        noteRuling(fight.doubted, data);
        fight.findings += tallyOf(fight.doubted).confirmed - before;
      }
      for (const fact of ('facts' in data ? data.facts : data.opening) ?? []) {
        if (fact.type === 'CombatantJoined') join(fight, fact, time);
      }
      return true;
    case 'RulingApplied':
      fight.decidedAt = time;
      fight.kind = data.situation.kind;
      keepOnly(fight, data.situation.combatants);
      return true;
    case 'ResultRecorded':
      fight.decidedAt = time;
      finish(fight, data);
      return true;
    case 'ResultWithdrawn':
      fight.result = null;
      return true;
    case 'TitleHidden':
      fight.title = null;
      return true;
    case 'EncounterConfirmed':
      fight.isConfirmed = true;
      fight.confirmedAt = time;
      return true;
    case 'TagsSet':
      fight.tags = data.tags;
      return true;
    case 'VisibilityChanged':
      fight.isPublic = data.public;
      return true;
    default:
      return false;
  }
}

export const hasCharacters = ({ cast }: FightRecord): boolean => cast.some(({ character }) => character !== null);

export const dateOf = ({ playedAt, openedAt }: FightRecord): number => playedAt ?? openedAt;

/** A copy of a record as it would be with another result, or none. */
export function withResult(fight: FightRecord, result: ResultRecorded | undefined): FightRecord {
  const copy = { ...structuredClone(fight), result: null };
  if (result) finish(copy, result);
  return copy;
}

function noteAction({ acted, cast }: FightRecord, { type, actor }: Action): boolean {
  const owner = cast.find(({ id }) => id === actor)?.owner;
  if (!acted || !owner || type === 'post') return false;
  acted[owner] = (entryOf(acted, owner) ?? 0) + 1;
  return true;
}

function join(fight: FightRecord, joined: Omit<CombatantJoined, 'type'>, time: number): void {
  const { combatant: id, name, side, character = null, owner = null, faction = null, vitals } = joined;
  const earlier = fight.cast.find((member) => member.id === id);
  const joinedAt = earlier?.joinedAt ?? fight.playedAt ?? time;
  const member: CastMember = { id, name, side, character, owner, faction, joinedAt, present: true };
  if (character !== null) member.entered = vitals;
  if (earlier) Object.assign(earlier, member);
  else fight.cast.push(member);
  if (owner !== null && !fight.players.includes(owner)) fight.players.push(owner);
}

function finish(fight: FightRecord, { winner, how, kind, endedAt, combatants }: ResultRecorded): void {
  fight.kind = kind;
  fight.result = { winner, how, endedAt: Date.parse(endedAt) };
  keepOnly(fight, combatants);
  for (const {
    id,
    status,
    damageTaken,
    hp,
    maxHp,
    resources,
    capacity,
    wounds,
    tallies,
    statuses,
    flags,
  } of combatants) {
    const member = fight.cast.find((each) => each.id === id);
    const vitals = { hp, maxHp, resources, capacity, wounds, tallies, statuses, flags };
    if (member?.entered) member.left = { vitals, status, damageTaken };
  }
}

function keepOnly({ cast }: FightRecord, combatants: readonly { readonly id: string }[]): void {
  for (const member of cast) member.present = combatants.some(({ id }) => id === member.id);
}
