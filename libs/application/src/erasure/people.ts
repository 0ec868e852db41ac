import { IMPORT_SETTINGS_STREAM, importSettingsAggregate, namesOnlyOf, speakersFor } from '#community';
import type { Person } from '#encounters';
import { lookOf } from '#engine';
import type { Repository } from '#event-store';
import { DamagedEvent } from '#evidence';
import { characters, type ReadModels, traces } from '#projections';
import type { MemberStream } from '../community/member-stream';

export interface Whereabouts {
  readonly person: Person;
  readonly owned: readonly { readonly id: string; readonly name: string }[];
  /** The speakers that the importer remembers as them. */
  readonly speakers: readonly string[];
  /** The ids of those that may hold words of theirs. */
  readonly fights: readonly string[];
  readonly characters: readonly string[];
}

/** A damaged stream shows nothing to anyone, and must not stand in the way of the rest. */
export const unlessDamaged = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
  work.catch((error: unknown) => {
    if (error instanceof DamagedEvent) return undefined;
    throw error;
  });

/** Finds a member in the whole log. Their download and their erasure go by the same answer. */
export class People {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly members: MemberStream,
  ) {}

  async find(id: string): Promise<Whereabouts> {
    const names = await this.members.read((state) => namesOnlyOf(state, id));
    const owned = await this.readModels.query(characters, (register) =>
      register.list({ owner: id, limit: Number.MAX_SAFE_INTEGER }),
    );
    const known = { id, names: new Set(names), characters: new Set(owned.map((character) => character.id)) };
    const speakers = await this.repository.read(importSettingsAggregate, IMPORT_SETTINGS_STREAM, (state) =>
      speakersFor(state, known),
    );
    const person = { ...known, names: new Set([...names, ...speakers.map(lookOf)]) };
    return { person, owned, speakers, ...(await this.readModels.query(traces, (queries) => queries.of(person))) };
  }
}
