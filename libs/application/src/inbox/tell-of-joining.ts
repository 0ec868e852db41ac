import type { JoiningLink } from '../community/joining-link';
import type { Teller } from './telling';

/** The name is a stranger's text, and an inbox may be sent on to a chat, so it stays on the page. */
export function tellOfJoining(joining: JoiningLink): Teller<'joining'> {
  return async (id) => {
    const waiting = await joining.isWaiting(id);
    return () => (waiting ? { text: 'Someone asks to join.', path: '/admin/joining', waiting } : undefined);
  };
}
