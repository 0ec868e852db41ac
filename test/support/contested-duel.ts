const sheet = { traits: { physical: 10, social: 5, mental: 5 }, health: 1 };

/**
 * A duel that its first action decides wrongly: Ash, the faster, claims that a 55 succeeds where the chance is 50.
 * The owners are members' ids.
 */
export function contestedDuel(ash?: string, bo?: string, title = 'Duel at the ford') {
  return {
    title,
    ruleset: 'trait-challenge',
    combatants: [
      { id: 'ash', name: 'Ash', owner: ash, sheet: { ...sheet, celerity: 1 } },
      { id: 'bo', name: 'Bo', owner: bo, sheet },
    ],
    actions: [{ type: 'challenge', actor: 'ash', target: 'bo', rolls: { challenge: 55 }, claims: { chance: 60 } }],
  };
}
