// The text of an event's metadata: `{"hash":…,"parts":…,"envelope":…}`, with `parts` only if some were detached.
import type { Part, PartDigest, StandIn } from './parts';

export interface Envelope {
  readonly format: number;
  /** The member who sent the command. */
  readonly author: string;
  /** The server's time, as ISO 8601 in UTC. It orders nothing. */
  readonly time: string;
  readonly command: string;
  /** On the closing event of a command that came with an idempotency key: a keyed digest of what was asked. */
  readonly request?: string;
  /** The event's place in its command, from 0. */
  readonly index: number;
  /** A command counts only once its closing event is stored. */
  readonly closes: boolean;
  readonly previous: string;
  readonly digests?: readonly PartDigest[];
}

export interface Metadata {
  readonly hash: string;
  readonly parts?: readonly (Part | StandIn | null)[];
  readonly envelope: Envelope;
  /** The envelope is written last, so that its text can be cut out again and hashed as it stands. */
  readonly envelopeText: string;
}

const ENVELOPE_KEY = ',"envelope":';

/** The envelope's canonical JSON. Its fields are known, and are put in order here, so nothing has to be sorted. */
export function textOfEnvelope(envelope: Envelope): string {
  const { author, closes, command, format, index, previous, request, time } = envelope;
  const digests = envelope.digests?.map(({ digest, path }) => ({ digest, path }));
  return JSON.stringify({ author, closes, command, digests, format, index, previous, request, time });
}

export function writeMetadata(hash: string, partsText: string | undefined, envelopeText: string): string {
  return `{"hash":"${hash}"${partsText ? `,"parts":${partsText}` : ''}${ENVELOPE_KEY}${envelopeText}}`;
}

export function readMetadata(text: string): Metadata {
  const { hash, parts, envelope } = JSON.parse(text) as Omit<Metadata, 'envelopeText'>;
  // Searching from the front is several times faster, but a detached part could hold the same text.
  const keyAt = parts ? text.lastIndexOf(ENVELOPE_KEY) : text.indexOf(ENVELOPE_KEY);
  return { hash, parts, envelope, envelopeText: text.slice(keyAt + ENVELOPE_KEY.length, -1) };
}
