import {
  type Keyring,
  type Path,
  type PortableEvent,
  type RawEvent,
  type Seal,
  seal,
  type Statement,
  toPortable,
} from '#evidence';
import { type EncounterEvent, streamOfEncounter } from '../events/catalogue';
import { isWordsPart } from '../hiding/own-words';
import { counts, recorded } from '../read/events';
import type { ViewedFight } from '../read/viewed-fight';

export const BUNDLE_FORMAT = 'encounter-log-bundle';
export const BUNDLE_VERSION = 1;

/** One fight's whole stream, for anyone to check without the server. docs/evidence.md is its specification. */
export interface Bundle extends BundleHeader {
  readonly events: readonly PortableEvent[];
}

export interface BundleHeader {
  readonly format: typeof BUNDLE_FORMAT;
  readonly version: number;
  readonly stream: string;
  readonly exportedAt: string;
  /** How many events it has, and the hash of the last. */
  readonly length: number;
  readonly hash: string;
  readonly seal: Seal;
}

export interface Omissions {
  readonly secrets?: boolean;
  readonly text?: boolean;
}

/** An export signs its own head and length, or it could be cut back to an earlier seal, and a later ruling lost. */
export function exportStatement(bundle: Pick<Bundle, 'stream' | 'exportedAt' | 'length' | 'hash'>): Statement {
  const { stream, exportedAt, length, hash } = bundle;
  return { purpose: 'export', stream, exportedAt, length, hash };
}

export function bundledEvent({ encounter, filter }: ViewedFight, raw: RawEvent, omit: Omissions): PortableEvent {
  return toPortable(raw, (path: Path, data: unknown) => {
    if (!counts(encounter, raw.revision)) return false;
    if (raw.type === 'SeedRevealed') return true;
    const event = { type: raw.type, data } as EncounterEvent;
    // The rules read an action's own words, so those are left out only where staff have hidden them.
    if (isWordsPart(event, path)) return encounter.hiddenWords.size === 0 || filter.shows(recorded(raw), path);
    if (event.type === 'TagsSet') return !omit.text && filter.shows(recorded(raw), path);
    return !(path.at(-1) === 'secrets' ? omit.secrets : omit.text) && filter.shows(event, path);
  });
}

export function bundleHeader({ encounter, head }: ViewedFight, keyring: Keyring, exportedAt: string): BundleHeader {
  const signed = { stream: streamOfEncounter(encounter.id), exportedAt, length: head.revision + 1, hash: head.hash };
  return {
    format: BUNDLE_FORMAT,
    version: BUNDLE_VERSION,
    ...signed,
    seal: seal(keyring.current, exportStatement(signed)),
  };
}

/** A bundle as JSON with an event to a line, in pieces, so that a long fight is never held whole. */
export async function* bundleText(header: BundleHeader, pages: AsyncIterable<readonly PortableEvent[]>) {
  yield `${JSON.stringify(header).slice(0, -1)},"events":[`;
  for await (const page of pages) {
    yield page.map((event) => `${event.revision > 0 ? ',' : ''}\n${JSON.stringify(event)}`).join('');
  }
  yield '\n]}\n';
}
