import { setImmediate } from 'node:timers/promises';
import type { Redactions } from '#backup';
import { hiddenPartsOfCharacter, hiddenPartsOfRoster } from '#characters';
import { hiddenPartsOfImportSettings, hiddenPartsOfMembers } from '#community';
import { hiddenPartsOfDisputes } from '#disputes';
import { hiddenPartsOfFight } from '#encounters';
import { type EventStore, pagesOf } from '#event-store';
import {
  type ChainEvent,
  ChainReader,
  DamagedEvent,
  type LeftOut,
  metadataWithout,
  partsOf,
  type RawEvent,
  readEvent,
} from '#evidence';
import { kindOfStream } from '#projections';

type Finder = (events: readonly ChainEvent[]) => (event: ChainEvent) => readonly LeftOut[];

/** Each kind of stream knows what it no longer shows. */
const HIDDEN_PARTS: Readonly<Record<string, unknown>> = {
  encounter: hiddenPartsOfFight,
  disputes: hiddenPartsOfDisputes,
  character: hiddenPartsOfCharacter,
  members: hiddenPartsOfMembers,
  imports: hiddenPartsOfImportSettings,
  import: hiddenPartsOfRoster,
};

/** A stream with none of these has nothing hidden, and is not read again. */
const HIDES = /Hidden$|^(TagsSet|ErasureFinished|JoinDeclined|SpeakerForgotten|RosterRead)$/;

/** What a backup must leave out, for a store restored from it to have no trace of what is hidden now. */
export async function findHiddenText(store: EventStore, signal?: AbortSignal): Promise<Redactions> {
  const streams = new Set<string>();
  for await (const page of store.scan()) {
    for (const { stream, type } of page) if (HIDES.test(type)) streams.add(stream);
    await setImmediate(undefined, { signal });
  }
  const redactions = new Map<string, Map<number, string>>();
  for (const stream of streams) {
    try {
      redactions.set(stream, await redact(store, stream));
    } catch (error) {
      // The backup names it, and copies it as it is.
      if (!(error instanceof DamagedEvent)) throw error;
    }
    await setImmediate(undefined, { signal });
  }
  return redactions;
}

async function redact(store: EventStore, stream: string): Promise<Map<number, string>> {
  const chain = new ChainReader();
  const stored: { raw: RawEvent; event: ChainEvent }[] = [];
  const whole = new Set<ChainEvent>();
  let settled = 0;
  for await (const page of pagesOf(store, stream)) {
    for (const raw of page) {
      const event = readEvent(raw);
      stored.push({ raw, event });
      for (const each of chain.accept(event) ?? []) whole.add(each);
      if (event.envelope.closes) settled = stored.length;
    }
  }
  // The hashes show that these are the events that this kind of stream was given.
  const hiddenIn = (HIDDEN_PARTS[kindOfStream(stream)] as Finder)([...whole]);
  const redacted = new Map<number, string>();
  for (const { raw, event } of stored.slice(0, settled)) {
    // An abandoned command was usually sent again, so it holds a second copy of what has been hidden since.
    const leftOut = whole.has(event) ? hiddenIn(event) : partsOf(event);
    if (leftOut.length > 0) redacted.set(raw.revision, metadataWithout(raw, leftOut));
  }
  return redacted;
}
