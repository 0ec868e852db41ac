import type { DuelView } from '#duels';
import type { DuelNoticeKind } from '#projections';
import type { Duels } from '../duels/duels';
import { inUtc, listOf, type Teller } from './telling';

function sentenceOf(kind: DuelNoticeKind, author: string, duel: DuelView): string {
  const challenge = `the challenge “${duel.title}”`;
  const opponents = listOf(duel.opponents.map(({ character }) => character.name));
  const bout = duel.kind === 'sparring' ? 'a spar' : 'a duel';
  const sentences: Record<DuelNoticeKind, string> = {
    challenge: `${author} challenged ${opponents} to ${bout} with ${duel.challenger.character.name}.`,
    'gm-wanted': `${author} asks for a GM to run the duel “${duel.title}”.`,
    'duel-accepted': `${author} accepted ${challenge}.`,
    'gm-agreed': `${author} agreed to be the GM of “${duel.title}”.`,
    'duel-declined': `${author} declined ${challenge}.`,
    'duel-withdrawn': `${author} withdrew ${challenge}.`,
    'duel-expired': `Time ran out for ${challenge}.`,
    'duel-called-off': `The duel “${duel.title}” was called off. ${duel.reason ?? ''}`.trim(),
  };
  return sentences[kind];
}

export function tellOfDuels(duels: Duels): Teller<'duel'> {
  return async (id, { member, nameOf }) => {
    const duel = await duels.view(member, id);
    return ({ kind, author }) => {
      const waiting =
        kind === 'challenge' ? duel.may.includes('accept') : kind === 'gm-wanted' && duel.may.includes('run');
      if (kind === 'gm-wanted' && !waiting) return undefined;
      return {
        text: sentenceOf(kind, nameOf(author), duel) + (waiting ? ` Answer by ${inUtc(duel.expiresAt)}.` : ''),
        path: `/duels/${id}`,
        waiting,
        deadline: waiting ? duel.expiresAt : null,
        duel: id,
        encounter: duel.encounter ?? undefined,
      };
    };
  };
}
