const attack = (actor, target) => ({ type: 'attack', actor, target });

/** One exchange of blows. */
export const BLOWS = [attack('ash', 'bo'), attack('bo', 'ash')];

/** A duel that nobody can win, unless they are given less health. */
export function duel(bonusHp = 1_000_000) {
  const sheet = { level: 20, weaponTier: 3, armorTier: 2, bonusHp };
  return { ruleset: 'foe-journeys', combatants: ['ash', 'bo'].map((id) => ({ id, sheet })) };
}

/** Initiative, then attacks in turn with reported dice, of which about 60% hit. */
export function recordedActions(count, seed = 0) {
  const initiative = (actor, roll) => ({ type: 'initiative', actor, rolls: { initiative: roll } });
  const blow = (_, index) => ({ ...BLOWS[index % 2], rolls: { hit: 1 + (((index + seed) * 37) % 99) } });
  return [initiative('ash', 80), initiative('bo', 20), ...Array.from({ length: count - 2 }, blow)];
}

/** Opens a live fight, with the server's dice, and gives what a connection should send to it. */
export async function liveFight(service) {
  let { id, state } = await service.post('/v1/encounters', duel());
  const path = `/v1/encounters/${id}/actions`;
  while (state.order.length === 0) {
    for (const actor of ['ash', 'bo']) ({ state } = await service.post(path, { type: 'initiative', actor }));
  }
  return { id, path, bodies: state.turn === 'ash' ? BLOWS : BLOWS.toReversed() };
}
