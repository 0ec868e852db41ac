import type { Client } from './client';
import type { TestService } from './test-service';

export const SECRET = 'Lame';

const fighter = (id: string, name: string, physical: number, negatives: object[] = []) => ({
  id,
  name,
  sheet: { traits: { physical, social: 8, mental: 8 }, health: 3, negatives },
});

/** Vesna goes first and needs 60; Corvin needs 40, and has a negative that nobody has called. Each falls at 3 damage. */
export function duel(more: object = {}, [vesnasOwner, corvinsOwner]: (string | undefined)[] = []) {
  return {
    title: 'Duel in the crypt',
    ruleset: 'trait-challenge',
    combatants: [
      { ...fighter('vesna', 'Vesna', 14), owner: vesnasOwner },
      { ...fighter('corvin', 'Corvin', 12, [{ name: SECRET, category: 'physical', count: 2 }]), owner: corvinsOwner },
    ],
    ...more,
  };
}

export function challenge(actor: string, roll?: number, more: object = {}) {
  const rolls = roll === undefined ? undefined : { challenge: roll };
  return { type: 'challenge', actor, target: actor === 'vesna' ? 'corvin' : 'vesna', rolls, ...more };
}

/** Challenges by turns, Vesna's first. */
export const exchange = (...rolls: number[]) =>
  rolls.map((roll, index) => challenge(index % 2 ? 'corvin' : 'vesna', roll));

/** Opens a fight and gives its path. */
export async function opened(client: Client, file: object): Promise<string> {
  return `/v1/encounters/${(await client.create('/v1/encounters', file)).id}`;
}

/** Plays a duel with the server's dice until it is over, and gives every answer. */
export async function fightToTheEnd(client: Client, fight: string) {
  const answers = [];
  for (let { state } = (await client.get(fight)).body; !state.over; state = answers.at(-1).state) {
    // A turn stays with its holder until the other acts, so whoever did not act last is due.
    const { steps } = (await client.get(`${fight}/replay?limit=1`)).body;
    const actor = steps[0]?.actor === 'vesna' && steps[0].standing !== 'retracted' ? 'corvin' : 'vesna';
    answers.push(await client.create(`${fight}/actions`, challenge(actor)));
  }
  return answers;
}

export async function castOf(service: TestService) {
  const [staff, bot, vesna, corvin, stranger] = [
    await service.member('staff', 'Moss'),
    await service.member('recorder', 'Dice bot'),
    await service.member('player', "Vesna's player"),
    await service.member('player', "Corvin's player"),
    await service.member('player', 'A stranger'),
  ];
  return { staff, bot, vesna, corvin, stranger, owners: [vesna.id, corvin.id] };
}

/** Every GET about a fight that can hold a sheet or a post. */
export const READS = [
  '',
  '/events',
  '/replay?states=true',
  '/replay?view=as-played',
  '/replay?view=by-rules',
  '/recap',
  '/audit',
  '/comparison',
  '/moves',
  '/tracker',
  '/file',
  '/file?format=yaml',
  '/log',
  '/copies',
  '/rulings',
  '/bundle',
  '/verification',
];

export async function everythingAbout(client: Client, fight: string): Promise<string> {
  const answers = await Promise.all(READS.map((read) => client.get(fight + read)));
  const failed = answers.find(({ status }) => status !== 200);
  if (failed) throw new Error(`A read failed: ${JSON.stringify(failed.body)}`);
  const live = await client.listen(`${fight}/live?after=-1`);
  const updates = [await live.next()];
  while (Number(updates.at(-1)?.id) < answers[0]?.body.revision) updates.push(await live.next());
  live.close();
  return JSON.stringify([answers.map(({ body }) => body), updates]);
}
