import type { Client } from '.';

const fighter = (id: string, physical: number) => ({
  id,
  name: id.toUpperCase(),
  sheet: { traits: { physical, social: 5, mental: 5 }, health: 2 },
});

export const challenge = (actor: 'a' | 'b', roll: number) => ({
  type: 'challenge',
  actor,
  target: actor === 'a' ? 'b' : 'a',
  rolls: { challenge: roll },
});

/** A wins at action 3, by claiming a chance of 70 where the rules give 60. */
export async function wonByASlip(staff: Client) {
  const { id } = await staff.create('/v1/encounters', {
    ruleset: 'trait-challenge',
    public: true,
    combatants: [fighter('a', 14), fighter('b', 12)],
    actions: [challenge('a', 30), challenge('b', 20), { ...challenge('a', 65), claims: { chance: 70 } }],
  });
  const path = `/v1/encounters/${id}`;
  return {
    page: `/fights/${id}`,
    read: async (route: string) => (await staff.get(`${path}/${route}`)).body,
    rule: (...changes: object[]) => staff.create(`${path}/rulings`, { reason: 'So it was.', changes }),
    act: (action: object) => staff.create(`${path}/actions`, action),
  };
}

export async function voidedAndPlayedOn(staff: Client) {
  const fight = await wonByASlip(staff);
  await fight.rule({ type: 'void', action: 1 });
  await fight.rule({ type: 'resume' });
  await fight.act({ type: 'end-turn', actor: 'a' });
  await fight.act(challenge('b', 5));
  return fight;
}

export async function replayedAndReversed(staff: Client) {
  const fight = await wonByASlip(staff);
  await fight.rule({ type: 'retract', action: 3 });
  await fight.act(challenge('a', 10));
  await fight.rule({ type: 'reverse', ruling: 'r1' });
  return fight;
}
