import { charges, d100, deeds, dojo, INITIATIVE, NONE, ofType, quay, wasteland } from '../testing/tables';

describe('an action with no roll', () => {
  const SWING = '* Gorse swings his shovel at Tansy.';
  const WOUNDED = [...INITIATIVE, '* Tansy fires at Gorse.', d100('Tansy', 9), SWING, d100('Gorse', 77)];

  it.each([
    ['* Tansy sprints 8 meters along the ditch.', { type: 'move', meters: 8 }],
    ['* Tansy drops behind the cart. (( taking light cover ))', { type: 'take-cover', cover: 'light' }],
    ['* Tansy gulps down a healing potion.', { type: 'use-item', item: 'Healing Potion' }],
  ])('is read from "%s", and the next fighter is not out of turn', (post, action) => {
    const draft = wasteland([...WOUNDED, post, SWING, d100('Gorse', 5)]);
    expect(ofType(draft, action.type)).toMatchObject([{ ...action, actor: 'tansy' }]);
    expect(deeds(draft)).toHaveLength(4);
    expect(charges(draft)).toEqual(NONE);
  });

  it('counts towards a running total', () => {
    const draft = wasteland([...WOUNDED, '* Tansy drinks her healing potion. (HP 5/6)', SWING, d100('Gorse', 5)]);
    expect(draft.state.combatants.tansy?.hp).toBe(5);
    expect(charges(draft)).toEqual(NONE);
  });

  it.each(['(( I will take the hit and keep my slot ))', '(( not defending ))'])('takes a hit on "%s"', (words) => {
    const draft = dojo([
      ...['<Jin> (( init ))', d100('Jin', 80), d100('Sora', 15), '* Jin snaps out a Crane Kick.', d100('Jin', 35)],
      ...[`<Sora> ${words}`, '* Sora answers with her Ox Fist.', d100('Sora', 85)],
    ]);
    expect(deeds(draft)).toEqual(['jin attack sora', 'sora take', 'sora attack jin']);
    expect(draft.state.combatants.sora?.hp).toBe(40);
    expect(charges(draft)).toEqual(NONE);
  });
});

describe("a GM's word", () => {
  const HACKS = '* Brann hacks at Isaude.';

  it.each([
    ['That is a hit. Isaude takes a serious wound to the hip.', 'serious'],
    ['Hit, though only a light wound.', 'light'],
  ])('gives a wound in "%s"', (words, severity) => {
    const draft = quay([
      HACKS,
      d100('Brann', 30),
      `<@Keeper> ${words}`,
      '* Isaude stabs at Brann.',
      d100('Isaude', 77),
    ]);
    expect(ofType(draft, 'wound')).toMatchObject([{ target: 'isaude', severity }]);
    expect(charges(draft)).toEqual(NONE);
  });

  it('puts someone down', () => {
    const draft = quay([HACKS, d100('Brann', 3), '<@Keeper> Critical hit. Isaude is knocked unconscious.']);
    expect(draft.state.winner).toBe('brann');
    expect(charges(draft)).toEqual(NONE);
  });

  it.each([
    ['Brann, take a -10 penalty for the fog.', -10, 55],
    ['Brann gets +15 for the high ground.', 15, 80],
  ])('grants a modifier in "%s"', (words, amount, chance) => {
    const draft = quay([HACKS, `<@Keeper> ${words}`, d100('Brann', 30), `<@Keeper> ${chance}% chance, hit.`]);
    expect(draft.actions).toMatchObject([{ modifiers: [{ amount }], claims: { chance } }]);
    expect(charges(draft)).toEqual(NONE);
  });
});
