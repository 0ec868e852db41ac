import { startTestService } from '../support';

const HOUSE_RULES = '/v1/settings/house-rules/trait-challenge';

let service;
beforeAll(async () => (service = await startTestService()));
afterAll(() => service.stop());

it('keeps the name and the dispute window in the log', async () => {
  expect((await service.anonymous.get('/v1/settings')).body.disputeWindowDays).toBe(7);
  await service.admin.patch('/v1/settings', { name: ' The Salt Flats ' });
  await service.admin.patch('/v1/settings', { disputeWindowDays: 3 });
  expect((await service.admin.patch('/v1/settings', { disputeWindowDays: 0 })).body.field).toBe('disputeWindowDays');
  await service.restart({ deleteReadModels: true });
  expect((await service.anonymous.get('/v1/settings')).body).toMatchObject({
    name: 'The Salt Flats',
    disputeWindowDays: 3,
    holdUnreviewed: false,
  });
});

it("keeps only the house rules that were chosen, in the game's own spelling", async () => {
  const { body } = await service.admin.put(HOUSE_RULES, { damage_on_failure: 'Never', health: '6' });
  expect(body.houseRules).toEqual({ 'trait-challenge': { damageOnFailure: 'never', health: 6 } });
  expect((await service.admin.put(HOUSE_RULES, {})).body.houseRules).toEqual({ 'trait-challenge': {} });
});

it.each([
  [HOUSE_RULES, { helth: 6 }, 'Did you mean "health"?'],
  [HOUSE_RULES, { damageOnFailure: 'sometimes' }, 'damageOnFailure'],
  ['/v1/settings/house-rules/trait-chalenge', {}, 'Did you mean "trait-challenge"?'],
])('refuses a house rule that the game does not have (%#)', async (path, options, cause) => {
  expect((await service.admin.put(path, options)).body).toMatchObject({
    status: 400,
    detail: expect.stringContaining(cause),
  });
});
