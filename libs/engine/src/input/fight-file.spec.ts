import fc from 'fast-check';
import { InputError, LIMITS, parseFightFile, playFile } from '..';
import { DUEL, fightOf, punch, registry } from '../testing/brawl';

const parse = (file, context?) => parseFightFile(file, registry, context);
const withAction = (action) => fightOf(DUEL, action);

describe('a fight file', () => {
  it('reads the same however it was typed', () => {
    const typed = {
      Type: ' PUNCH ',
      Actor: 'Ash',
      target: 'BO ',
      rolls: { Hit: '00' },
      claims: { needed: '50%', hit: 'Yes', target_hp: '+2' },
      text: null,
    };
    expect(parse({ ...withAction(typed), ruleset: 'Brawl', kind: 'PvP' })).toEqual(
      parse(withAction(punch('ash', 'bo', 100, { needed: 50, hit: true, targetHp: 2 }))),
    );
  });

  it.each([
    ['2026-03-14T20:05Z', '2026-03-14T20:05:00.000Z'],
    ['2026-03-14 21:05:07+01', '2026-03-14T20:05:07.000Z'],
    ['2026/3/4', '2026-03-04T00:00:00.000Z'],
  ])('was played at %s', (playedAt, moment) => {
    expect(parse({ ...fightOf(DUEL), playedAt }).playedAt).toBe(moment);
  });

  it.each([
    [
      withAction({ ...punch('ash', 'bo', 1), traget: 'bo' }),
      /^actions\[2\]\.traget: .*Did you mean "target"\?.*\(action 3\)$/,
    ],
    [withAction(punch('ash', 'boo', 1)), /"boo" is not a combatant in this fight. Did you mean "bo"/],
    [withAction(punch('ash', 'ash', 1)), /cannot be the actor/],
    [withAction(punch('ash', 'bo', 1, { damge: 1 })), /claims\.damge.*"damage"/],
    [withAction(punch('ash', 'bo', 1.5)), /rolls\.hit/],
    [withAction({ type: 'pnch' }), /no action "pnch". Did you mean "punch"/],
    [withAction({ type: 'punch', actor: 'ash' }), /target: This is required/],
    [
      withAction({ type: 'post', text: 'x'.repeat(LIMITS.postCharacters + 1) }),
      /text: The most allowed is 8000 characters/,
    ],
    [fightOf({ ash: {}, ASH: {} }), /in this fight already/],
    [fightOf({ ash: { hp: 'lots' } }), /combatants\[0\]\.sheet\.hp: This must be a (whole )?number, not "lots"/],
    [{ ...fightOf(DUEL), combatants: [{ id: 'ash', name: 'Ash\u202e9 noitcA', sheet: {} }] }, /one line/],
    [{ ...fightOf(DUEL), options: { neded: 1 } }, /options\.neded.*"needed"/],
    [{ ...fightOf(DUEL), playedAt: '01/02/2026' }, /year first/],
    [{ ...fightOf(DUEL), playedAt: '2026-02-30' }, /real date/],
    [{ ...fightOf(DUEL), format: 2 }, /newer format/],
    [{ ...fightOf(DUEL), actions: Array(LIMITS.actions + 1) }, /at most 20000 actions/],
    [[], /set of fields/],
  ])('is refused with the place and the cause (%#)', (file, message) => {
    expect(() => parse(file)).toThrow(message);
  });

  it("pins every house rule: its own, then the community's, then the game's", () => {
    const community = { defaultOptions: () => ({ needed: 60 }) };
    expect(parse(fightOf(DUEL)).setup.options).toEqual({ needed: 50 });
    expect(parse(fightOf(DUEL), community).setup.options).toEqual({ needed: 60 });
    expect(parse({ ...fightOf(DUEL), options: { Needed: '70' } }, community).setup.options).toEqual({ needed: 70 });
  });

  it('is played or refused as bad input, whatever is put in it', () => {
    const names = fc.constantFrom(
      'type',
      'actor',
      'target',
      'rolls',
      'claims',
      'modifiers',
      'combatant',
      '__proto__',
      'constructor',
    );
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom('constructor', '__proto__', 'join', 'adjust', 'end', 'bo'),
    );
    const outcome = (name, value) => {
      try {
        return playFile(parse(withAction({ ...punch('ash', 'bo', 50), [name]: value }))).history.steps.length === 3;
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(fc.property(names, junk, outcome), { seed: 1, numRuns: 500 });
  });
});
