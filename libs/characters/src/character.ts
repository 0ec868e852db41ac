import type { Data } from '#engine';
import type { Aggregate, Stamp, Stamped } from '#evidence';
import { Refusal } from '#refusal';
import type { CharacterEvent, RecordedHealing } from './events';

export interface SheetVersion {
  readonly version: number;
  readonly status: 'pending' | 'approved' | 'rejected' | 'withdrawn';
  readonly open: Data;
  readonly secret: Data;
  readonly note: string | null;
  readonly proposed: Stamp;
  readonly decided?: Stamp;
  readonly reason?: string;
  /** The waiting sheet whose changes it asks for again, after staff changed the approved one. */
  readonly renews?: number;
}

export interface Profile {
  readonly name: string;
  readonly owner: string | null;
  readonly faction: string | null;
}

export interface Character extends Profile {
  readonly ruleset: string;
  readonly registeredAt: string;
  /** Oldest first, ending with the present one. */
  readonly profiles: readonly (Profile & { readonly since: string })[];
  /** Oldest first. Only the last can be pending. */
  readonly sheets: readonly SheetVersion[];
  readonly healings: readonly RecordedHealing[];
}

function evolve(character: Character | null, event: Stamped<CharacterEvent>): Character {
  const stamp = { author: event.envelope.author, time: event.envelope.time };
  if (event.type === 'CharacterRegistered') {
    const blank = { ...event.data, registeredAt: stamp.time, profiles: [], sheets: [], healings: [] };
    return withProfile(blank, {}, stamp);
  }
  if (!character) throw new Error(`${event.type} came before the character was registered.`);
  switch (event.type) {
    case 'CharacterRenamed':
    case 'OwnerChanged':
    case 'FactionChanged':
      return withProfile(character, event.data, stamp);
    case 'SheetProposed': {
      const renewed = character.sheets.find(({ version }) => version === event.data.renews);
      const { note, proposed } = renewed ?? { note: event.data.note ?? null, proposed: stamp };
      return { ...character, sheets: [...character.sheets, { ...event.data, note, proposed, status: 'pending' }] };
    }
    case 'SheetApproved':
      return withDecision(character, { ...event.data, status: 'approved', decided: stamp });
    case 'SheetRejected':
      return withDecision(character, { ...event.data, status: 'rejected', decided: stamp });
    case 'SheetWithdrawn':
      return withDecision(character, { ...event.data, status: 'withdrawn', decided: stamp });
    case 'NoteHidden':
      return withDecision(character, { ...event.data, note: null });
    case 'CharacterHealed':
      return { ...character, healings: [...character.healings, { ...event.data, recordedAt: Date.parse(stamp.time) }] };
    default:
      throw new Error(`"${(event as CharacterEvent).type}" is not an event of a character.`);
  }
}

export const characterAggregate: Aggregate<Character | null, CharacterEvent> = { initial: () => null, evolve };

export const noSuchCharacter = () => new Refusal('not-found', 'There is no such character.');

export function existing(character: Character | null): Character {
  if (!character) throw noSuchCharacter();
  return character;
}

/** The sheet in force at a moment. Fights are entered from before a character was, so the first also covers those. */
export function sheetAt({ sheets }: Character, at = Infinity): SheetVersion | undefined {
  const approved = sheets.filter(({ status }) => status === 'approved');
  return approved.findLast(({ decided }) => decided && Date.parse(decided.time) <= at) ?? approved[0];
}

/** What is stored has happened, even if a clock that has since stepped back stamped it later than `now`. */
export function knownBy(character: Character, now: number): Character {
  const byNow = (time: string) => (Date.parse(time) > now ? new Date(now).toISOString() : time);
  return {
    ...character,
    profiles: character.profiles.map((profile) => ({ ...profile, since: byNow(profile.since) })),
    sheets: character.sheets.map(({ decided, ...sheet }) => ({
      ...sheet,
      decided: decided && { ...decided, time: byNow(decided.time) },
    })),
  };
}

export function profileAt(character: Character, at: number): Profile {
  return character.profiles.findLast(({ since }) => Date.parse(since) <= at) ?? character.profiles[0] ?? character;
}

export function pendingSheet({ sheets }: Character): SheetVersion | undefined {
  return sheets.find(({ status }) => status === 'pending');
}

export function wholeSheet({ open, secret }: SheetVersion): Data {
  return { ...open, ...secret };
}

function withProfile(character: Character, change: Partial<Profile>, { time }: Stamp): Character {
  const { name, owner, faction } = { ...character, ...change };
  const profile = { name, owner, faction };
  return { ...character, ...profile, profiles: [...character.profiles, { ...profile, since: time }] };
}

function withDecision(character: Character, decision: Partial<SheetVersion>): Character {
  const sheets = character.sheets.map((sheet) =>
    sheet.version === decision.version ? { ...sheet, ...decision } : sheet,
  );
  return { ...character, sheets };
}
