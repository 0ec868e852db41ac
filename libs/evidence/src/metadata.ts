// The text of an event's metadata: `{"hash":…,"parts":…,"envelope":…}`, with `parts` only if some were detached.
import { canonicalJson, quote } from './canonical';
import type { Envelope } from './envelope';
import type { Part } from './parts';

export interface Metadata {
  readonly hash: string;
  readonly parts?: readonly Part[];
  readonly envelope: Envelope;
  /** The envelope is written last, so that its text can be cut out again and hashed as it stands. */
  readonly envelopeText: string;
}

const ENVELOPE_KEY = ',"envelope":';

/** The envelope's canonical JSON. Its fields are known, so nothing has to be sorted or looked up. */
export function textOfEnvelope(envelope: Envelope): string {
  const { author, closes, command, digests, format, index, previous, request, time } = envelope;
  const listed = digests ? `,"digests":${canonicalJson(digests)}` : '';
  const asked = request === undefined ? '' : `,"request":${quote(request)}`;
  return (
    `{"author":${quote(author)},"closes":${closes},"command":${quote(command)}${listed},"format":${format},` +
    `"index":${index},"previous":${quote(previous)}${asked},"time":${quote(time)}}`
  );
}

export function writeMetadata(hash: string, partsText: string | undefined, envelopeText: string): string {
  return `{"hash":"${hash}"${partsText ? `,"parts":${partsText}` : ''}${ENVELOPE_KEY}${envelopeText}}`;
}

const TEXT = String.raw`"([ !#-[\]-~]*)"`;

/** Most events detach nothing and do not close their command. Matching those takes a third of the time of parsing. */
const USUAL_METADATA = new RegExp(
  String.raw`^\{"hash":${TEXT}${ENVELOPE_KEY}(\{"author":${TEXT},"closes":false,"command":${TEXT},"format":1,` +
    String.raw`"index":(0|[1-9]\d*),"previous":${TEXT},"time":${TEXT}\})\}$`,
);

export function readMetadata(text: string): Metadata {
  const usual = USUAL_METADATA.exec(text);
  if (usual) {
    const [, hash = '', envelopeText = '', author = '', command = '', index, previous = '', time = ''] = usual;
    return {
      hash,
      envelopeText,
      envelope: { author, closes: false, command, format: 1, index: Number(index), previous, time },
    };
  }
  const { hash, parts, envelope } = JSON.parse(text) as Omit<Metadata, 'envelopeText'>;
  // Searching from the front is several times faster, but a detached part could hold the same text.
  const keyAt = parts ? text.lastIndexOf(ENVELOPE_KEY) : text.indexOf(ENVELOPE_KEY);
  return { hash, parts, envelope, envelopeText: text.slice(keyAt + ENVELOPE_KEY.length, -1) };
}
