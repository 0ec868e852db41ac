import { hasRole, type Member } from '#access';
import { barToRunning, commandsOpenTo, type DuelContext } from './decide';
import { type Duel, playersOf, stateAt } from './duel';
import type { Duellist } from './events';
import { titleOf } from './fight-file';
import type { DuellistView, DuelView } from './view.types';

export interface DuelSight extends DuelContext {
  readonly nameOfMember: (id: string) => string;
  readonly nameOfCharacter: (id: string) => string;
}

/** A duel is for those in it, for staff, and for the GMs whom it asks or asked. */
export function readsDuel(duel: Duel, member: Member): boolean {
  if (playersOf(duel).includes(member.id) || duel.gm === member.id || hasRole(member, 'staff')) return true;
  return duel.needsGm && barToRunning(duel, member) === undefined;
}

export function viewDuel(duel: Duel, sight: DuelSight): DuelView {
  const { id, ruleset, kind, issuedAt, expiresAt, reason = null, encounter = null } = duel;
  const named = (member: string) => ({ id: member, name: sight.nameOfMember(member) });
  const duellist = ({ character, player }: Duellist): DuellistView => ({
    character: { id: character, name: sight.nameOfCharacter(character) },
    player: named(player),
    accepted: player === duel.challenger.player || duel.accepted.includes(player),
  });
  return {
    ...{ id, title: titleOf(duel, sight.nameOfCharacter), state: stateAt(duel, sight.now), ruleset, kind },
    challenger: duellist(duel.challenger),
    opponents: duel.opponents.map(duellist),
    gm: duel.needsGm ? { member: duel.gm === undefined ? null : named(duel.gm), agreed: duel.gmAgreed } : null,
    declinedBy: duel.declinedBy === undefined ? null : named(duel.declinedBy),
    ...{ issuedAt, expiresAt, reason, encounter },
    may: commandsOpenTo(duel, sight),
  };
}
