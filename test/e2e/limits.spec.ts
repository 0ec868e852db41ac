import { startTestService, type TestService } from '../support';

const fields = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}`, '1']));
const duel = (sheet: object) => ({ ruleset: 'foe-journeys', combatants: ['ash', 'bo'].map((id) => ({ id, sheet })) });

describe('limits on a request', () => {
  let service: TestService;
  beforeAll(async () => void (service = await startTestService()));
  afterAll(() => service.stop());

  const refusal = (limit: string) => ({ status: 400, body: { detail: expect.stringContaining(limit) } });

  it('allows a stranger fewer values than a member', async () => {
    const answer = await service.anonymous.post('/v1/invitations/accept', fields(80_000));
    expect(answer).toMatchObject(refusal('values in all, which is 2,000'));
    expect(await service.admin.post('/v1/members', fields(80_000))).toMatchObject(refusal('fields in one object'));
  });

  it('limits a fight file and a query', async () => {
    expect(await service.admin.post('/v1/encounters', duel(fields(3_000)))).toMatchObject(refusal('fields in one'));
    const query = new URLSearchParams(fields(101));
    expect(await service.admin.get(`/v1/members?${query}`)).toMatchObject(refusal('fields in a query'));
  });

  it("refuses a list past the game's own limit without reading its entries", async () => {
    const actions = [{ type: 'initiative', actor: 'ash', modifiers: Array(21).fill({ misspelt: 1 }) }];
    const { body } = await service.admin.post('/v1/encounters', {
      ...duel({ level: 5, weaponTier: 1, armorTier: 1 }),
      actions,
    });
    expect(body.errors).toEqual([
      { field: 'actions[0].modifiers', message: 'The most allowed is 20 entries. (action 1)' },
    ]);
  });
});
