import { hasRole, type Member, type Role } from './roles';

/** What ties a member to the fight or the character in question. */
export interface Stakes {
  /** They own one of the fight's combatants, or did when it entered. */
  readonly party?: boolean;
  /** They are a party, and so is another member. */
  readonly rival?: boolean;
  /** The character is in an unsettled fight that they are a party to, or on which their decision is under appeal. */
  readonly opponent?: boolean;
  /** They decided one of the fight's disputes, and the appeal against that is open. */
  readonly appealed?: boolean;
  /** Somebody has contested the fight. */
  readonly disputed?: boolean;
  /** The character is theirs. */
  readonly owner?: boolean;
}

interface Terms {
  readonly role: Role;
  readonly barredBy: readonly (keyof Stakes)[];
  readonly exempt?: Role;
}

/** Every power that a role gives and a stake takes away. */
const POLICY = {
  'judge-fight': { role: 'staff', barredBy: ['party', 'opponent', 'appealed'] },
  'run-fight': { role: 'staff', barredBy: ['rival', 'appealed'] },
  'run-fight-they-opened': { role: 'recorder', barredBy: ['rival', 'appealed'] },
  'undo-as-gm': { role: 'recorder', barredBy: ['party', 'disputed'] },
  'handle-dispute': { role: 'staff', barredBy: ['party', 'appealed'] },
  'see-secrets': { role: 'staff', barredBy: ['opponent'] },
  'oversee-character': { role: 'recorder', barredBy: ['opponent'] },
  // An admin may be the only staff there is, and so is trusted with their own characters.
  'approve-sheet': { role: 'staff', barredBy: ['owner'], exempt: 'admin' },
  // A recorder may put any sheet into a fight as it is, so holding theirs for approval would guard nothing.
  'approve-first-sheet': { role: 'recorder', barredBy: ['owner'], exempt: 'admin' },
  // An admin is who is left to ask when everyone else is barred.
  'replace-key': { role: 'staff', barredBy: ['opponent'], exempt: 'admin' },
  // Erasing hides the member's side of a quarrel. The built-in administrator never has a stake, and is left to ask.
  'erase-member': { role: 'admin', barredBy: ['opponent'] },
} as const satisfies Record<string, Terms>;

export type Power = keyof typeof POLICY;

/** What keeps a member from a power: their role, one of their stakes, or nothing. */
export function barTo(member: Member | undefined, power: Power, stakes: Stakes): 'role' | keyof Stakes | undefined {
  const { role, barredBy, exempt }: Terms = POLICY[power];
  if (!hasRole(member, role)) return 'role';
  return exempt && hasRole(member, exempt) ? undefined : barredBy.find((stake) => stakes[stake]);
}

export const may = (member: Member | undefined, power: Power, stakes: Stakes): boolean =>
  barTo(member, power, stakes) === undefined;

/** The member with the powers that they have over a character: a player's, if it is in a fight that they are a party to. */
export function actingOnCharacter(member: Member, stakes: Stakes): Member {
  return may(member, 'oversee-character', stakes) ? member : { ...member, role: 'player' };
}

/** A fight's disputes are for staff and those who took part. */
export function readsDisputes(member: Member | undefined, parties: readonly string[]): boolean {
  return member !== undefined && (hasRole(member, 'staff') || parties.includes(member.id));
}
