import type { Data } from '#engine';
import { useMe } from '../api/session';
import { asText } from '../forms/schema';
import { Notice } from '../ui';

/** Tells a GM, before it happens, that a combatant of her own would cost her the fight's running. */
export function OwnStake({ combatants }: { combatants: readonly Data[] }) {
  const me = useMe()?.id;
  const own = combatants.find(({ owner, npc, character }) => owner === me && (!npc || character !== undefined));
  if (!own) return null;
  return (
    <Notice tone="warn">
      You play {asText(own['name']) || 'one of them'}, which makes you a party to this fight. You cannot undo in it, and
      if another member plays too, you are not its GM.{' '}
      {own['character'] === undefined ? 'If this is an NPC, tick NPC.' : 'For an NPC, add someone unregistered.'}
    </Notice>
  );
}
