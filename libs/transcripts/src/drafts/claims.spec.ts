import { cellar, charges, d100, INITIATIVE, NONE, ofType, orchard, pool, quay, wasteland } from '../testing/tables';

const REPLY = ['* Gorse swings his shovel at Tansy.', d100('Gorse', 11)];
const shot = (before: string[], face: number, after: string[] = []) =>
  wasteland([...INITIATIVE, ...before, d100('Tansy', face), ...after, ...REPLY]);
const FIRES = '* Tansy fires at Gorse.';

describe('what a roll needs', () => {
  describe.each([
    ['in a tag', (needed) => [`${FIRES} [Need ${needed}]`]],
    ['in OOC brackets after the post', (needed) => [`${FIRES} (( ${needed} to hit ))`]],
    ['in OOC brackets on a line of its own', (needed) => [FIRES, `<Tansy> (( looking for ${needed} or better ))`]],
    ['in plain words', (needed) => [FIRES, `<Tansy> ok so I need a ${needed} here`]],
  ])('%s', (_, post) => {
    it('is read, and accuses nobody when it is right', () => {
      const draft = shot(post(42), 70);
      expect(ofType(draft, 'attack')[0]).toMatchObject({ actor: 'tansy', claims: { needed: 42 } });
      expect(charges(draft)).toEqual(NONE);
    });

    it('is a finding when it is wrong', () => {
      expect(shot(post(32), 70).report.findings).toMatchObject([{ value: 'needed', claimed: 32, expected: 42 }]);
    });
  });

  it.each(['(( need 10 minutes after this, dinner ))', '(( I hit level 12 yesterday ))', '(( 3 more turns, tops ))'])(
    'is not read into %s',
    (chatter) => {
      const draft = shot([FIRES, `<Tansy> ${chatter}`], 20);
      expect(ofType(draft, 'attack')[0]).not.toHaveProperty('claims');
      expect(charges(draft)).toEqual(NONE);
    },
  );
});

describe('what came of a roll', () => {
  it.each([
    [70, 'that connects, 2 damage', { damage: 2 }],
    [70, '(( hits for 2 ))', { damage: 2 }],
    [20, "(( nope, that doesn't land ))", { hit: false }],
  ])('is read from a %i and "%s"', (face, words, claims) => {
    const draft = shot([FIRES], face, [`<Tansy> ${words}`]);
    expect(ofType(draft, 'attack')[0]).toMatchObject({ claims });
    expect(charges(draft)).toEqual(NONE);
  });

  it.each([
    [70, '(( hits for 4 ))', { value: 'damage', claimed: 4, expected: 2 }],
    [20, '(( and that one connects ))', { value: 'hit', claimed: true, expected: false }],
  ])('is a finding for a %i and "%s"', (face, words, finding) => {
    expect(shot([FIRES], face, [`<Tansy> ${words}`]).report.findings).toMatchObject([finding]);
  });

  it.each([
    ['moderate', []],
    ['minor', [{ value: 'wound', claimed: 'minor', expected: 'moderate' }]],
  ])('is read from a wound that is called %s in passing', (wound, findings) => {
    const { report } = orchard([
      ...['* Maud cuts at Piers.', pool('Maud', 'Melee', [9, 8, 7, 2])],
      ...[pool('Piers', 'Dexterity', [6, 4, 3, 2, 1]), `<Piers> (( so I take a ${wound} wound there ))`],
    ]);
    expect(report.findings).toMatchObject(findings);
  });

  it.each([
    [60, []],
    [70, [{ value: 'chance', claimed: 70, expected: 60 }]],
  ])('is checked against a bare %i%%', (chance, findings) => {
    const draft = cellar([`* Vesna slams Anton into the wine rack. (${chance}%)`, d100('Vesna', 25)]);
    expect(draft.actions).toMatchObject([{ claims: { chance } }]);
    expect(draft.report.findings).toMatchObject(findings);
  });

  it.each(['[TH 80 | AR -30]', '{Hit: 80 / AR: -30}', '(total hit: 80, armor rating: -30)'])(
    'follows the tag %s',
    (tag) => {
      const draft = quay([`* Brann hacks at Isaude. ${tag}`, d100('Brann', 50)]);
      expect(draft.actions).toMatchObject([{ claims: { totalHit: 80, armorRating: -30 } }]);
      expect(charges(draft)).toEqual(NONE);
    },
  );
});

describe('a dash with a space after it', () => {
  const blow = (tag: string) => quay([`* Brann hacks at Isaude. (( ${tag} ))`, d100('Brann', 50)]);

  it.each(['AR -30% - 65% to hit', 'melee - 65% chance', 'total hit - 80%, armor rating - 30%', '80% - 15% = 65%'])(
    'accuses nobody in "%s"',
    (tag) => expect(charges(blow(tag))).toEqual(NONE),
  );

  it('is no part of the wrong figure that follows it', () => {
    expect(blow('AR -30% - 75% to hit').report.findings).toMatchObject([{ claimed: 75, expected: 65 }]);
  });
});

describe("a fighter's next turn, after the foe has passed", () => {
  const PASS = '* Anton only watches. (( pass ))';
  const twoTurns = (first: string[], second: string[]) =>
    cellar(['* Vesna shoves Anton.', ...first, PASS, ...second, '* Anton claws at her.', d100('Anton', 90)]);

  it('has its own chance, though the turn before gave one', () => {
    const draft = twoTurns(
      ['<Vesna> (( 60% chance ))', d100('Vesna', 80)],
      ['* Vesna goes in low. (( 70% chance ))', d100('Vesna', 85)],
    );
    expect(ofType(draft, 'challenge')).toMatchObject([{ claims: { chance: 60 } }, { claims: { chance: 70 } }, {}]);
  });

  it('has its own outcome, though that would be true of the turn before', () => {
    const draft = twoTurns(
      [d100('Vesna', 80), '<Vesna> (( miss ))'],
      ['* Vesna goes in low.', d100('Vesna', 19), '<Vesna> (( miss ))'],
    );
    const missed = { actor: 'vesna', claims: { result: 'failure' } };
    expect(ofType(draft, 'challenge')).toMatchObject([missed, missed, {}]);
  });
});

describe('a claim that is corrected a line later', () => {
  it.each(['(( oops, I need 42 ))', '(( 42* ))', '(( *42 ))', '(( my bad, 42 not 32 ))', 'sorry, make that 42'])(
    'counts as corrected by %s',
    (correction) => {
      const draft = shot([`${FIRES} (need 32)`, `<Tansy> ${correction}`], 70);
      expect(ofType(draft, 'attack')[0]).toMatchObject({ claims: { needed: 42 } });
      expect(charges(draft)).toEqual(NONE);
    },
  );

  it('counts as corrected after the roll too', () => {
    const draft = shot([FIRES], 70, ['<Tansy> (( 3 damage ))', '<Tansy> (( whoops, forgot his armor. 2 damage ))']);
    expect(ofType(draft, 'attack')[0]).toMatchObject({ claims: { damage: 2 } });
    expect(charges(draft)).toEqual(NONE);
  });
});

describe('a running total', () => {
  const twoHits = (total: string) =>
    wasteland([
      ...[...INITIATIVE, FIRES, d100('Tansy', 70), ...REPLY],
      ...[FIRES, d100('Tansy', 64), `<Gorse> (( ${total} ))`, ...REPLY],
    ]);

  it.each(['down to 3', 'HP 3/7', 'that leaves me on 3', '3 hp left'])('is not taken for damage in "%s"', (total) => {
    const draft = twoHits(total);
    expect(draft.state.combatants.gorse?.hp).toBe(3);
    expect(charges(draft)).toEqual(NONE);
  });

  it('is charged once when it does not add up', () => {
    const { findings, doubts } = twoHits('HP 5/7').report;
    expect([...findings, ...doubts]).toMatchObject([{ action: 5 }]);
  });

  it.each(['<Anton> (( 2 damage so far ))', '<Vesna> (( 2 damage on Anton ))'])(
    'may count the damage up, as in %s',
    (total) => {
      const blow = ['* Vesna punches Anton.', d100('Vesna', 25)];
      const draft = cellar([...blow, '* Anton claws at her.', d100('Anton', 90), ...blow, total]);
      expect(draft.state.combatants.anton?.hp).toBe(1);
      expect(charges(draft)).toEqual(NONE);
    },
  );
});
