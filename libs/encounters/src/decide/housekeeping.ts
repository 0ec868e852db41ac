import type { Viewer } from '#access';
import { quoted, idLike, suggestion } from '#engine';
import { type Keyring, sha256 } from '#evidence';
import { Refusal } from '#refusal';
import type { Encounter } from '../encounter';
import type { EncounterDraft } from '../events/catalogue';

/** A side that adds a seed knows that the server, committed before it, could not have chosen its own to suit. */
export function decideSideSeed(
  encounter: Encounter,
  viewer: Viewer,
  given: { side?: string; seed: string },
): EncounterDraft[] {
  const { live } = encounter.dice;
  const side = sideFor(encounter, viewer, given.side);
  if (!live) {
    const why = encounter.opened.dice === 'server' ? 'is not in play' : 'uses reported dice';
    throw new Refusal('conflict', `This fight ${why}, so it takes no seed.`);
  }
  if (live.drawn > 0) throw new Refusal('conflict', 'A seed must be added before the first roll.');
  if (live.sideSeeds.some((added) => added.side === side)) {
    throw new Refusal('conflict', `The side ${quoted(side)} has added its seed already.`);
  }
  // The dice follow from a digest, so that they can still be checked when staff have hidden the words.
  return [{ type: 'SeedAdded', data: { side, seed: sha256(given.seed), words: given.seed }, detach: [['words']] }];
}

function sideFor({ combatants }: Encounter, viewer: Viewer, typed: string | undefined): string {
  const own = [...new Set(combatants.filter(({ id }) => viewer.actsFor(id)).map(({ side }) => side))];
  const all = combatants.map(({ side }) => side);
  const side = typed === undefined ? (own.length > 1 ? undefined : own[0]) : idLike(all, typed);
  if (side !== undefined && own.includes(side)) return side;
  if (side !== undefined || own.length === 0) {
    throw new Refusal('forbidden', 'You may add a seed only for your own side.', { field: 'side' });
  }
  throw new Refusal('invalid', `Say which side the seed is for. ${suggestion(own, typed ?? '')}`, {
    field: 'side',
  });
}

export function decideVisibility(encounter: Encounter, viewer: Viewer, isPublic: boolean): EncounterDraft[] {
  viewer.requireGm('make it public or private');
  return encounter.isPublic === isPublic ? [] : [{ type: 'VisibilityChanged', data: { public: isPublic } }];
}

/** The token is in no event: the server works it out again from the nonce, and checks it against its digest. */
export function shareTokenOf(keyring: Keyring, { key, nonce }: { key: string; nonce: string }): string {
  return keyring.get(key).digest('share', nonce).slice(0, 32);
}

export function decideSharing(encounter: Encounter, viewer: Viewer, keyring: Keyring): EncounterDraft[] {
  requireSharer(viewer);
  if (encounter.share && keyring.has(encounter.share.key)) return [];
  const link = { key: keyring.current.id, nonce: crypto.randomUUID() };
  return [{ type: 'ShareLinkIssued', data: { ...link, digest: sha256(shareTokenOf(keyring, link)) } }];
}

export function decideUnsharing(encounter: Encounter, viewer: Viewer): EncounterDraft[] {
  requireSharer(viewer);
  return encounter.share ? [{ type: 'ShareLinkRevoked', data: {} }] : [];
}

function requireSharer({ shares }: Viewer): void {
  if (!shares) throw new Refusal('forbidden', "Only a fight's players, its GM and staff may share it.");
}
