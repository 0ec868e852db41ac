import { describeCarryOver, healed, withCost } from './carry-over';

const HURT = { damage: 10, used: { ap: 2 }, wounds: { minor: 1, major: 1 }, statuses: ['bounty'] };
const POINTS = { minor: 2, moderate: 4, major: 8 };

it('heals no further than whole, and lifts a status only by name', () => {
  expect(describeCarryOver(healed(HURT, { hp: 99, resources: { ap: 99 }, wounds: { minor: 9 } }))).toBe(
    '1 major wound, bounty',
  );
  expect(describeCarryOver(healed(HURT, { full: true }))).toBe('bounty');
  expect(describeCarryOver(healed(HURT, { full: true, statuses: ['bounty'] }))).toBe('no harm');
});

it('keeps wounds and hit points in step where they are one tally', () => {
  expect(healed(HURT, { hp: 4 }, POINTS)).toMatchObject({ damage: 6, wounds: { moderate: 1, minor: 1 } });
  expect(healed(HURT, { wounds: { major: 3 } }, POINTS)).toEqual({ ...HURT, damage: 2, wounds: { minor: 1 } });
});

it("adds a fight's cost, and takes away what it healed", () => {
  const entered = { damage: 3, used: {}, wounds: { minor: 1 }, statuses: ['bounty'] };
  const left = { damage: 1, used: { ap: 4 }, wounds: {}, statuses: ['dead'] };
  expect(withCost(HURT, entered, left)).toEqual({
    damage: 8,
    used: { ap: 6 },
    wounds: { major: 1 },
    statuses: ['dead'],
  });
});
