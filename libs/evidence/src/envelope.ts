// This is the storage format of every event in every stream. Change it only by adding a new `format`.
import { canonicalJson } from './canonical';
import { sha256 } from './crypto-primitives';
import { type Envelope, readMetadata, textOfEnvelope, writeMetadata } from './metadata';
import { attachPart, detachParts, digestOfPart, type LeftOut, type Part, type Path, type StandIn } from './parts';

export const ENVELOPE_FORMAT = 1;

/** What the first event of a stream names as the hash before it. */
export const NO_HASH = '0'.repeat(64);

/** The end of a chain. */
export interface Head {
  readonly revision: number;
  readonly hash: string;
}

export const EMPTY_HEAD: Head = { revision: -1, hash: NO_HASH };

export interface Place {
  readonly stream: string;
  readonly revision: number;
  readonly type: string;
}

/** An event as a store holds it. `data` is canonical text, so that it can be hashed again without being rebuilt. */
export interface RawEvent extends Place {
  readonly data: string;
  readonly metadata: string;
}

/** An event that has been checked against its hash, with its detached parts back in `data`. */
export interface ChainEvent<Data = unknown> extends Place {
  readonly data: Data;
  readonly envelope: Envelope;
  readonly hash: string;
  /** Never in `data`: the hash does not cover them, so a reader takes only those that it has a use for. */
  readonly standIns?: readonly LeftOut[];
}

export interface WrittenEvent extends RawEvent, Head {
  /** What `readEvent` will make of it. */
  readonly event: ChainEvent;
}

/** An event as a bundle holds it: `data` is what the hash covers, and a part that was left out is null. */
export interface PortableEvent {
  readonly revision: number;
  readonly type: string;
  readonly data: unknown;
  readonly envelope: Envelope;
  readonly parts: readonly (Part | null)[];
  readonly hash: string;
}

export class DamagedEvent extends Error {
  constructor(
    readonly stream: string,
    readonly revision: number,
    readonly reason: string,
  ) {
    super(`Event ${revision} of ${stream} is damaged: ${reason}.`);
  }

  static from(error: unknown, { stream, revision }: Omit<Place, 'type'>): DamagedEvent {
    if (error instanceof DamagedEvent) return error;
    return new DamagedEvent(stream, revision, error instanceof Error ? error.message : String(error));
  }
}

/** SHA-256 of the canonical JSON of `{ data, envelope, revision, stream, type }`. */
function hashOf({ stream, revision, type }: Place, data: string, envelope: string): string {
  const place = `"revision":${revision},"stream":${JSON.stringify(stream)},"type":${JSON.stringify(type)}`;
  return sha256(`{"data":${data},"envelope":${envelope},${place}}`);
}

/** Wraps an event for storage. The values at `detach` are covered through salted digests. */
export function writeEvent(
  place: Place,
  data: unknown,
  header: Omit<Envelope, 'format' | 'digests'>,
  detach: readonly Path[] = [],
): WrittenEvent {
  const { stream, revision, type } = place;
  const { author, time, command, request, index, closes, previous } = header;
  const { covered, digests: listed, parts } = detachParts(data, detach);
  const digests = parts.length > 0 ? listed : undefined;
  const envelope = { author, closes, command, digests, format: ENVELOPE_FORMAT, index, previous, request, time };
  const envelopeText = textOfEnvelope(envelope);
  // Parsed again, so that a node that has written an event holds just what another will read.
  const dataText = canonicalJson(covered);
  const partsText = digests && canonicalJson(parts);
  const copy: unknown = JSON.parse(dataText);
  if (partsText) restore(copy, envelope, JSON.parse(partsText) as Part[]);

  const hash = hashOf(place, dataText, envelopeText);
  const metadata = writeMetadata(hash, partsText, envelopeText);
  const event = { stream, revision, type, data: copy, envelope, hash };
  return { stream, revision, type, data: dataText, metadata, hash, event };
}

type StoredPart = Part | StandIn | null | undefined;

const isStandIn = (part: StoredPart): part is StandIn => !!part && 'standIn' in part;
const original = (part: StoredPart): Part | null => (isStandIn(part) ? null : (part ?? null));

/** A stored event's metadata without some of its parts. Its hash still holds. */
export function metadataWithout({ metadata }: RawEvent, leftOut: readonly LeftOut[]): string {
  const { hash, envelope, envelopeText, parts = [] } = readMetadata(metadata);
  const kept = (envelope.digests ?? []).map(({ path }, index) => {
    const gone = leftOut.find((each) => each.path.join() === path.join());
    if (!gone) return parts[index] ?? null;
    return gone.standIn === undefined ? null : { standIn: gone.standIn };
  });
  return writeMetadata(hash, envelope.digests && canonicalJson(kept), envelopeText);
}

export const partsOf = ({ envelope }: Pick<ChainEvent, 'envelope'>): LeftOut[] =>
  (envelope.digests ?? []).map(({ path }) => ({ path }));

/** Checks a stored event against its own hash and digests. Throws `DamagedEvent`. */
export function readEvent(raw: RawEvent): ChainEvent {
  try {
    const { hash, envelope, envelopeText, parts } = readMetadata(raw.metadata);
    if (hashOf(raw, raw.data, envelopeText) !== hash) throw new Error('its content does not match its hash');
    const data: unknown = JSON.parse(raw.data);
    restore(data, envelope, parts?.map(original) ?? []);
    const event = { stream: raw.stream, revision: raw.revision, type: raw.type, data, envelope, hash };
    if (!parts?.some(isStandIn)) return event;
    const standIns = (envelope.digests ?? []).flatMap(({ path }, index) => {
      const part = parts[index];
      return isStandIn(part) ? { path, standIn: part.standIn } : [];
    });
    return { ...event, standIns };
  } catch (error) {
    throw DamagedEvent.from(error, raw);
  }
}

function restore(data: unknown, { format, digests = [] }: Envelope, parts: readonly (Part | null)[]): void {
  if (format !== ENVELOPE_FORMAT) throw new Error(`its envelope has format ${format}, which this version cannot read`);
  if (parts.length !== digests.length) throw new Error('its detached parts are not the ones that it lists');
  digests.forEach(({ path, digest }, index) => {
    const part = parts[index];
    if (!part) return;
    if (digestOfPart(part) !== digest) throw new Error(`its ${path.join('.')} does not match its digest`);
    attachPart(data, path, part.value);
  });
}

/** A stored event for export, with only the detached parts that `keeps` chooses. */
export function toPortable(raw: RawEvent, keeps: (path: Path, data: unknown) => boolean): PortableEvent {
  const { hash, envelope, parts = [] } = readMetadata(raw.metadata);
  const data: unknown = JSON.parse(raw.data);
  const kept = (envelope.digests ?? []).map(({ path }, index) => (keeps(path, data) ? original(parts[index]) : null));
  return { revision: raw.revision, type: raw.type, data, envelope, parts: kept, hash };
}

/** Like `readEvent`, for an exported event, whose text may have been laid out afresh. */
export function readPortable(
  stream: string,
  { revision, type, envelope, parts, hash, ...event }: PortableEvent,
): ChainEvent {
  try {
    const dataText = canonicalJson(event.data);
    if (hashOf({ stream, revision, type }, dataText, canonicalJson(envelope)) !== hash) {
      throw new Error('its content does not match its hash');
    }
    const data: unknown = JSON.parse(dataText);
    restore(data, envelope, parts);
    return { stream, revision, type, data, envelope, hash };
  } catch (error) {
    throw DamagedEvent.from(error, { stream, revision });
  }
}
