import type { Viewer } from '#access';
import { Refusal, refusalOf } from '#refusal';
import type { Encounter } from '../encounter';
import type { CopiedLine, CopyAdded, EncounterDraft } from '../events/catalogue';

export const MOST_COPIES_A_MEMBER = 3;

export interface ComparedCopy extends CopyAdded {
  readonly lines: readonly CopiedLine[];
}

export function requireRightToCopy({ lines, openedBy, copies }: Encounter, { plays, asker }: Viewer): void {
  const me = asker.member?.id;
  if (!plays || me === openedBy) {
    const message = "Only a fight's players may add their copy of its log, and not whoever entered it.";
    throw new Refusal('forbidden', message, { rule: 'copy.not-a-party' });
  }
  if (lines.length === 0) {
    throw new Refusal('conflict', 'This fight was not read from a chat log.', { rule: 'copy.no-log' });
  }
  if (copies.filter(({ author }) => author === me).length >= MOST_COPIES_A_MEMBER) {
    const message = `You have added ${MOST_COPIES_A_MEMBER} copies to this fight, which is the most.`;
    throw new Refusal('conflict', message, { rule: 'copy.too-many' });
  }
}

export const mayCopy = (encounter: Encounter, viewer: Viewer): boolean =>
  encounter.lines.length > 0 && !refusalOf(() => requireRightToCopy(encounter, viewer));

/** Lines are hidden by their file's name, so a copy needs one that no other log of the fight has. */
export function nextCopyName({ logs, copies }: Encounter): string {
  const taken = new Set([...logs, ...copies].map(({ file }) => file));
  let number = copies.length + 1;
  while (taken.has(`copy ${number}`)) number += 1;
  return `copy ${number}`;
}

/** A copy is evidence: it changes no action, and neither confirms nor contests the fight. */
export function decideCopy(encounter: Encounter, viewer: Viewer, { lines, ...copy }: ComparedCopy): EncounterDraft[] {
  requireRightToCopy(encounter, viewer);
  const file = nextCopyName(encounter);
  return [
    { type: 'CopyAdded', data: { ...copy, file } },
    ...lines.map((line): EncounterDraft => ({
      type: 'LineCopied',
      data: { ...line, file },
      detach: [['text'], ['speaker']],
    })),
  ];
}
