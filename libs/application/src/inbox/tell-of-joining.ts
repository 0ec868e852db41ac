import type { JoiningLink } from '../community/joining-link';
import type { Teller } from './telling';

/** The name is a stranger's text, and an inbox may be sent on to a chat, so it is only in `pageText`. */
export function tellOfJoining(joining: JoiningLink): Teller<'joining'> {
  return async (id) => {
    const name = await joining.whoWaits(id);
    if (name === undefined) return () => undefined;
    const pageText = `“${name}” asks to join.`;
    return () => ({ text: 'Someone asks to join.', pageText, path: '/admin/joining', waiting: true });
  };
}
