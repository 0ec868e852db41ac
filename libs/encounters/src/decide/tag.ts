import type { Viewer } from '#access';
import { InputError, looksSame } from '#engine';
import { Refusal } from '#refusal';
import type { Encounter } from '../encounter';
import type { EncounterDraft } from '../events/catalogue';

export const MOST_TAGS = 10;
export const MAX_TAG_LENGTH = 40;

// A tag puts a fight on a board, so its players may not choose: each would tag only their wins.

export function decideTagging({ tags }: Encounter, viewer: Viewer, typed: string): EncounterDraft[] {
  viewer.requireGm('tag it');
  const tag = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!/[\p{L}\p{N}]/u.test(tag)) throw InputError.at(['tag'], 'A tag needs a letter or a digit.');
  if (tags.some((each) => looksSame(each, tag))) return [];
  if (tags.length >= MOST_TAGS) {
    throw new Refusal('conflict', `A fight has at most ${MOST_TAGS} tags. Take one off first.`, {
      rule: 'tag.too-many',
    });
  }
  return [tagsSet([...tags, tag])];
}

export function decideUntagging({ tags }: Encounter, viewer: Viewer, tag: string): EncounterDraft[] {
  viewer.requireGm('take a tag off it');
  const left = tags.filter((each) => !looksSame(each, tag));
  return left.length < tags.length ? [tagsSet(left)] : [];
}

const tagsSet = (tags: readonly string[]): EncounterDraft => ({ type: 'TagsSet', data: { tags }, detach: [['tags']] });
