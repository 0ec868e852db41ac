import { startTestService } from '../support';

let service, admin;
beforeAll(async () => ({ admin } = service = await startTestService()));
afterAll(() => service.stop());

const RULES = '/v1/settings/house-rules/trait-challenge';
const season = async () =>
  `/v1/seasons/${(await admin.create('/v1/seasons', { name: 'Old', startsAt: '2020-01-01' })).id}`;
const member = async () => `/v1/members/${(await admin.create('/v1/members', { name: 'Old' })).id}`;
const flat = (fields) => fields;

it.each([
  ['the settings', 'PATCH', () => '/v1/settings', flat, 'name', ['Encounter Log', 'Theirs', 'Mine']],
  ['house rules', 'PATCH', () => RULES, (options) => ({ options }), 'baseChance', [null, 45, 40]],
  ['a season', 'PATCH', season, flat, 'name', ['Old', 'Theirs', 'Mine']],
  ['a member', 'PATCH', member, flat, 'role', ['player', 'staff', 'recorder']],
  ['roll wordings', 'PUT', () => '/v1/imports/templates', flat, 'templates', [[], ['{roller} got {total}'], []]],
])(
  'refuses a change to %s from someone who has not seen the last one',
  async (_, method, made, wrap, field, [old, theirs, mine]) => {
    const path = await made();
    const change = (value, was) => admin.send(method, path, { ...wrap({ [field]: value }), was: { [field]: was } });
    expect((await change(theirs, old)).status).toBe(200);
    expect((await change(mine, old)).body).toMatchObject({ status: 412, present: { [field]: theirs } });
    expect((await change(mine, theirs)).status).toBe(200);
  },
);

it('changes only the house rules that are named, and takes null for the default', async () => {
  await admin.put(RULES, { baseChance: 45, botchesAddUp: false });
  const { body } = await admin.patch(RULES, { options: { 'base chance': null, damageOnFailure: 'never' } });
  expect(body.houseRules['trait-challenge']).toEqual({ botchesAddUp: false, damageOnFailure: 'never' });
});
