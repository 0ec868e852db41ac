import { may } from '#access';
import { existing, pendingSheet } from '#characters';
import type { Careers } from '../characters/careers';
import type { Teller } from './telling';

/** A note or a reason may speak of a secret, and so stays on the character's page. */
export function tellOfSheets(careers: Careers): Teller<'character'> {
  return async (id, { member, nameOf }) => {
    const character = existing((await careers.read(id)).character);
    const { name } = character;
    const owner = character.owner === member.id;
    const approves =
      pendingSheet(character) !== undefined &&
      may((await careers.sight(member, id, character)).actor, 'approve-sheet', { owner });
    const place = { path: `/characters/${id}`, character: id };
    return ({ kind, author }) => {
      if (kind === 'sheet-to-approve') {
        return approves ? { ...place, text: `A sheet for ${name} waits for approval.`, waiting: true } : undefined;
      }
      const decided = kind === 'sheet-approved' ? 'approved' : 'rejected';
      return owner ? { ...place, text: `${nameOf(author)} ${decided} a sheet for ${name}.` } : undefined;
    };
  };
}
