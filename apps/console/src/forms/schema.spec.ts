import { describeRuleset } from '#engine';
import { registry } from '#rulesets';
import { blankOf, facesIn, fits, numberOrText, patchBetween, variantsOf, withEntry } from './schema';

describe('what is typed into a form', () => {
  it.each([
    ['12', 12],
    ['-3', -3],
    ['1.5', 1.5],
    ['', undefined],
    ['-', '-'],
    ['1.', '1.'],
    ['00', '00'],
    ['57%', '57%'],
    ['Infinity', 'Infinity'],
  ])('reads %j as %j', (text, value) => expect(numberOrText(text)).toBe(value));

  it.each([
    ['38', 38],
    [' 38 ', 38],
    ['9, 7 6', [9, 7, 6]],
    ['[X, 7]', ['X', 7]],
    ['', undefined],
  ])('reads the dice %j as %j', (text, faces) => expect(facesIn(text)).toEqual(faces));

  it('keeps a changed entry in its place, and drops an emptied one', () => {
    expect(Object.entries(withEntry({ a: 1, b: 2 }, 'a', 3))).toEqual([
      ['a', 3],
      ['b', 2],
    ]);
    expect(Object.keys(withEntry({ a: 1, b: 2 }, 'a', undefined))).toEqual(['b']);
  });
});

it('gives an amendment only what differs, with null for what was taken away', () => {
  const before = { target: 'bo', skill: 'aim', rolls: { hit: 38, damage: 2 }, targets: ['a', 'b'] };
  const after = { target: 'bo', rolls: { hit: 83, damage: 2 }, targets: ['a'], distance: 5 };
  expect(patchBetween(before, after)).toEqual({ skill: null, rolls: { hit: 83 }, targets: ['a'], distance: 5 });
});

describe.each(registry.all.map((ruleset) => [ruleset.id, describeRuleset(ruleset)] as const))(
  'the schemas of %s',
  (_, game) => {
    const partsOf = (schema): object[] => {
      const inner = [
        ...Object.values(schema.properties ?? {}),
        schema.items,
        schema.additionalProperties,
        ...(schema.prefixItems ?? []),
        ...variantsOf(schema),
      ];
      return [schema, ...inner.filter((part) => typeof part === 'object').flatMap(partsOf)];
    };
    const parts = [game.sheet, game.houseRules, ...game.actions.map(({ schema }) => schema)].flatMap(partsOf);

    it('use nothing that a form cannot draw', () => {
      expect(parts.filter((part) => '$ref' in part || 'allOf' in part)).toEqual([]);
    });

    it('start each group and list as a value that is recognised as one', () => {
      const compounds = parts.filter((part) => 'type' in part && (part.type === 'object' || part.type === 'array'));
      expect(compounds.length).toBeGreaterThan(0);
      expect(compounds.filter((part) => !fits(part, blankOf(part)))).toEqual([]);
    });
  },
);
