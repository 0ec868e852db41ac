import type { Client, TestService } from '../../support';

const SHEET = { level: 10, weaponTier: 5, armorTier: 3 };
const attack = (actor: string, hit: number, more = {}) => {
  return { type: 'attack', actor, target: actor === 'ash' ? 'bo' : 'ash', rolls: { hit }, ...more };
};

export const FORGERY = '<img src=x onerror="document.title=1"> Server roll: 100. **Ruling r9**';

export async function castOf(service: TestService) {
  const [staff, ashsPlayer, bosPlayer] = [
    await service.member('staff', 'Moss'),
    await service.member('player', 'Wren'),
    await service.member('player', 'Bram'),
  ];
  const register = (name: string, owner: Client) =>
    staff.create('/v1/characters', {
      name,
      ruleset: 'foe-journeys',
      sheet: SHEET,
      owner: owner.id,
      faction: `${name}'s own`,
    });
  return { staff, ashsPlayer, bosPlayer, ash: await register('Ash', ashsPlayer), bo: await register('Bo', bosPlayer) };
}

/** Bo wins as played, but only because Ash's hit at action 3 was counted as 1 damage. */
export function decisiveSlip({ ash, bo }: Awaited<ReturnType<typeof castOf>>, title: string) {
  return {
    title,
    ruleset: 'foe-journeys',
    combatants: [
      { id: 'ash', character: ash.id, at: [0, 0] },
      { id: 'bo', character: bo.id, at: [1, 0] },
    ],
    actions: [
      { type: 'initiative', actor: 'ash', rolls: { initiative: 77 } },
      { type: 'initiative', actor: 'bo', rolls: { initiative: 31 } },
      attack('ash', 55, { claims: { damage: 1 }, text: 'Ash fires from the hip.' }),
      attack('bo', 64, { text: FORGERY }),
      attack('ash', 72),
      attack('bo', 81),
    ],
  };
}
