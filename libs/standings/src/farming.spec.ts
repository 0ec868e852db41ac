import { FarmingWatch } from './farming';
import { result } from './testing/results';

function patternsIn(results) {
  const watch = new FarmingWatch();
  for (const each of results) watch.add(each);
  return watch
    .patterns()
    .map(({ kind, character, opponents, encounters }) => [kind, character, opponents, encounters.length]);
}
const everyOtherDay = (fights, rest) => fights.map((sides, index) => result(index * 48, sides, rest));

describe('farming', () => {
  it('reports four wins over one player within a day, but not spread over two', () => {
    const at = (hours) => hours.map((hour) => result(hour, ['ash', 'bo']));
    expect(patternsIn(at([0, 5, 10, 23]))).toEqual([['repeat-wins', 'ash', ['bo'], 4]]);
    expect(patternsIn(at([0, 5, 10, 24]))).toEqual([]);
  });

  it('sees one feeder behind several characters', () => {
    const fights = ['bo', 'cy', 'di', 'bo', 'cy'].map((alt) => ['ash/one', `${alt}/two`]);
    expect(patternsIn(everyOtherDay(fights))).toEqual([['feeder', 'ash', ['bo', 'cy', 'di'], 5]]);
  });

  it('reports walkovers', () => {
    const fights = Array(3).fill(['ash', 'bo']);
    expect(patternsIn(everyOtherDay(fights, { walkover: true }))).toEqual([['walkovers', 'ash', ['bo'], 3]]);
  });

  it('reports two who trade wins and fight nobody else', () => {
    const fights = Array.from({ length: 8 }, (_, index) => (index % 2 ? ['ash', 'bo'] : ['bo', 'ash']));
    expect(patternsIn(everyOtherDay(fights))).toEqual([
      ['win-trading', 'bo', ['ash'], 4],
      ['win-trading', 'ash', ['bo'], 4],
    ]);
  });

  it('has nothing against a champion who beats everyone often', () => {
    const fights = Array.from({ length: 24 }, (_, index) => ['ash', ['bo', 'cy', 'di', 'ed'][index % 4]]);
    expect(patternsIn(everyOtherDay(fights))).toEqual([]);
  });
});
