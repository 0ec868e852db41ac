import { barTo, readsDisputes } from './conflicts-of-interest';

const a = (role) => ({ id: 'moss', name: 'Moss', role });

it.each([
  ['judge-fight', 'recorder', {}, 'role'],
  ['judge-fight', 'staff', {}, undefined],
  ['judge-fight', 'staff', { party: true }, 'party'],
  ['judge-fight', 'admin', { party: true }, 'party'],
  ['judge-fight', 'staff', { opponent: true }, 'opponent'],
  ['judge-fight', 'admin', { appealed: true }, 'appealed'],
  ['run-fight', 'staff', { appealed: true }, 'appealed'],
  ['oversee-character', 'recorder', {}, undefined],
  ['oversee-character', 'admin', { opponent: true }, 'opponent'],
  ['run-fight', 'recorder', {}, 'role'],
  ['run-fight', 'staff', { party: true }, undefined],
  ['run-fight', 'admin', { party: true, rival: true }, 'rival'],
  ['run-fight-they-opened', 'player', {}, 'role'],
  ['run-fight-they-opened', 'recorder', { party: true }, undefined],
  ['run-fight-they-opened', 'recorder', { party: true, rival: true }, 'rival'],
  ['handle-dispute', 'recorder', {}, 'role'],
  ['handle-dispute', 'staff', {}, undefined],
  ['handle-dispute', 'staff', { appealed: true }, 'appealed'],
  ['handle-dispute', 'admin', { party: true }, 'party'],
  ['see-secrets', 'recorder', {}, 'role'],
  ['see-secrets', 'staff', {}, undefined],
  ['see-secrets', 'admin', { opponent: true }, 'opponent'],
  ['approve-sheet', 'recorder', {}, 'role'],
  ['approve-sheet', 'staff', {}, undefined],
  ['approve-sheet', 'staff', { owner: true }, 'owner'],
  ['approve-sheet', 'admin', { owner: true }, undefined],
  ['approve-first-sheet', 'player', {}, 'role'],
  ['approve-first-sheet', 'recorder', {}, undefined],
  ['approve-first-sheet', 'recorder', { owner: true }, 'owner'],
  ['approve-first-sheet', 'admin', { owner: true }, undefined],
])('%s, for the role %s with the stakes %j, is barred by: %s', (power, role, stakes, bar) => {
  expect(barTo(a(role), power, stakes)).toBe(bar);
});

it('gives no power to someone with no key', () => {
  expect(barTo(undefined, 'run-fight-they-opened', {})).toBe('role');
});

it("shows a fight's disputes to staff and its parties alone", () => {
  const readers = [a('staff'), a('recorder'), { ...a('player'), id: 'ash' }, undefined];
  expect(readers.map((member) => readsDisputes(member, ['ash']))).toEqual([true, false, true, false]);
});
