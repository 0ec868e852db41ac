import type { RuleText, Ruleset } from './ruleset';

export const CORE_RULES = {
  'core.turn': {
    says:
      'Combatants take their turns in order. A turn ends on end-turn, when its holder leaves the fight, or when the ' +
      'next combatant acts after its main action. Acting early uses up that turn. An awaited answer comes first. ' +
      'In a record, a turn may hold only a move or a post, an answer may come late, and one slip in the order is one breach.',
  },
  'core.action-spent': {
    says: 'An action needs a slot that the turn still has. One that has none costs no later turn.',
  },
  'core.initiative': {
    says: 'Where the game has initiative, all roll it before anyone takes a turn, and those who tie roll again.',
  },
  'core.out-of-fight': { says: 'Someone who is down, has fled or has yielded can neither act nor be attacked.' },
  'core.impossible-roll': { says: 'A reported die, or a claimed total, must be one that the dice can give.' },
  'core.missing-roll': {
    says: 'Every die that the rules call for must be rolled. Without it, the claims stand as played.',
  },
  'core.result': {
    says:
      'The fight is over once no two sides have anyone standing, or when it is called. Only posts may follow, and ' +
      'in a record the closing up, or a GM who overrules the fall that ended it.',
  },
  'core.no-peeking': {
    says:
      'Where the server rolls, an action brings no dice. A claim cannot rest on a die that is yet to be rolled, ' +
      "or on someone else's secret, since refusing it would give that away.",
  },
  'core.discretion': {
    says: 'A GM may modify a roll, adjust a combatant or call the result. The audit lists each such call.',
    unbreakable: true,
  },
} as const satisfies Record<string, RuleText>;

/** A rule's full id: `hit` becomes `foe-journeys.hit`, and a core rule stays as it is. */
export function ruleId(ruleset: Ruleset, rule: string): string {
  return rule.startsWith('core.') ? rule : `${ruleset.id}.${rule}`;
}
