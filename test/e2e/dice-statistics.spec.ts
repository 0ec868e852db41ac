import { startTestService } from '../support';
import { act, dayOf, fightOf, openLive, register, sheetOf, strike } from '../support/characters';

let service, admin, ash, bo, fight;
beforeAll(async () => {
  service = await startTestService();
  admin = service.admin;
  [ash, bo] = await Promise.all(['Ash', 'Bo'].map((name) => register(admin, name, { sheet: sheetOf(500) })));
  // Low is good in this game. Ash never rolls over 20, and Bo's rolls are spread evenly.
  const actions = Array.from({ length: 40 }, (_, turn) => [
    strike('a', 1 + (turn % 20)),
    strike('b', 1 + Math.floor(turn * 2.5)),
  ]);
  fight = (await admin.create('/v1/encounters', fightOf([ash, bo], { playedAt: dayOf(1), actions: actions.flat() })))
    .id;
  const live = await openLive(admin, [ash, bo], { dice: 'server', mode: 'record' });
  await act(admin, live, { type: 'challenge', actor: 'a', target: 'b' });
});
afterAll(() => service.stop());

it("judges each combatant's dice in a fight, for its readers alone", async () => {
  const [a, b] = (await admin.get(`/v1/encounters/${fight}/dice`)).body.combatants;
  expect(a).toMatchObject({
    name: 'Ash',
    reported: { rolls: 40, verdict: 'too-lucky', tested: 2 },
    server: { rolls: 0 },
  });
  expect(a.reported.distributions).toMatchObject([{ sides: 100, mean: 10.5, fairMean: 50.5 }]);
  expect(b.reported.verdict).toBe('ordinary');
  expect((await service.anonymous.get(`/v1/encounters/${fight}/dice`)).status).toBe(401);
});

it("keeps a character's server and reported dice apart, over time", async () => {
  const { body } = await admin.get(`/v1/characters/${ash}/dice`);
  expect(body).toMatchObject({ reported: { rolls: 40, flagged: true }, server: { rolls: 1, verdict: 'too-few' } });
  expect(body.months).toMatchObject([
    { month: '2025-01', source: 'reported', rolls: 40 },
    { source: 'server', rolls: 1 },
  ]);
  expect((await admin.get(`/v1/characters/${ash}/dice?from=2025-01-02`)).body.reported.rolls).toBe(0);
});

it('lists for staff only those who are flagged', async () => {
  const { body } = await admin.get('/v1/dice/flags');
  expect(body).toMatchObject({ tested: 2, flagged: [{ character: { name: 'Ash' }, source: 'reported' }] });
});
