import { drafted } from '../testing/drafting';
import { charges, d100, deeds, INITIATIVE, irc, NONE, wasteland } from '../testing/tables';

const [tansy, gorse] = wasteland.fight.combatants;
const armed = (status: string) => {
  const skills = [{ name: 'Nettle Shot', ap: 3, needed: 40, effects: { inflicts: [status] } }];
  return { ...wasteland.fight, combatants: [{ ...tansy, sheet: { ...tansy.sheet, ap: 8, skills } }, gorse] };
};

// The blow takes Gorse from 7 to 5, and each of his next two turns starts with a point more.
const fought = (status: string, ...said: [string, string]) =>
  drafted(armed(status), [
    irc(
      ...[...INITIATIVE, '* Tansy uses Nettle Shot on Gorse.', d100('Tansy', 70), d100('Tansy', 60)],
      ...['<Tansy> (( hit, 2 damage ))', `* Gorse swings his shovel at Tansy. ${said[0]}`, d100('Gorse', 3)],
      ...['* Tansy fires at Gorse.', d100('Tansy', 8), `* Gorse swings at Tansy again. ${said[1]}`, d100('Gorse', 5)],
    ),
  ]);

describe.each(['poisoned', 'burning'])('someone %s, who tells their health before they roll', (status) => {
  it.each([
    ['(HP 4/7)', '(HP 3/7)'],
    ['(( lose 1, HP 4/7 ))', '(( 3/7 ))'],
    ['(HP 5/7)', '(HP 4/7)'],
  ])('may count the turn that is starting, or not yet: %s, then %s', (first, second) => {
    const draft = fought(status, first, second);
    expect(deeds(draft)).toEqual(Array(2).fill(['tansy attack gorse', 'gorse attack tansy']).flat());
    expect(charges(draft)).toEqual(NONE);
  });

  it('is still held to the blow', () => {
    const { findings, doubts = [] } = fought(status, '(HP 6/7)', '(HP 5/7)').report;
    expect([...findings, ...doubts]).toMatchObject([{ action: 3, claimed: 6, expected: 5 }]);
  });
});
