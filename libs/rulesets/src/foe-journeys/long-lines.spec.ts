import { chatLine, inBytes } from '#engine';
import { beforeInitiative, does, initiative, stepAfter } from './testing/fights';

function explosionAmong(count, nameOf = (place) => `Settler number ${place}`) {
  const foes = Array.from({ length: count - 1 }, (_, place) => [
    `foe${place}`,
    { startHp: 1, is: { name: nameOf(place), side: 'settlers' } },
  ]);
  const ash = { items: [{ name: 'Bomb', kind: 'explosive', tier: 2, amount: 4 }], is: { name: 'Ash' } };
  const cast = { ash, ...Object.fromEntries(foes) };
  const file = beforeInitiative(
    cast,
    Object.keys(cast).map((id, place) => initiative(id, 100 - place)),
  );
  const { step, fight } = stepAfter(file, does('ash', 'throw', { item: 'Bomb', targets: foes.map(([id]) => id) }), 77);
  return (medium?) => chatLine(step, fight, medium);
}

describe('the line of an explosive among 18 fighters', () => {
  const lineIn = explosionAmong(18);
  const fallen = Array.from({ length: 17 }, (_, place) => `Settler number ${place}`).join(', ');

  it('is whole where there is room', () => {
    expect(lineIn(inBytes(10_000))).toMatch(/Needs 40.*Settler number 16 is down.*The fight is won by Ash\.$/i);
  });

  it('loses its arithmetic first, and keeps the die and all the harm', () => {
    const line = lineIn();
    expect(line).not.toMatch(/needs/i);
    expect(line).toContain('Rolled 77.');
    expect(line.match(/takes 4, 0 HP left/g)).toHaveLength(17);
  });

  it.each([2048, 1024, 600])('says who fell and who won in %i bytes', (most) => {
    const line = lineIn(inBytes(most));
    expect(Buffer.byteLength(line)).toBeLessThanOrEqual(most);
    expect(line).toMatch(/^#19 Ash sends an explosive at/);
    expect(line).toContain(`Down: ${fallen}.`);
    expect(line).toMatch(/The fight is won by Ash\. …$/);
  });

  it('counts the fallen where their names cannot fit', () => {
    expect(lineIn(inBytes(200))).toMatch(/Down: 17 of 18\. The fight is won by Ash\. …$/);
  });

  it('is measured as its medium measures it', () => {
    const doubled = { most: 1000, sizeOf: (text) => text.length * 2 };
    expect(lineIn(doubled).length).toBeLessThanOrEqual(500);
  });
});

it("a shortened line fits any limit, and lets no name's words out of their quotes", () => {
  const lineIn = explosionAmong(18, (place) => `@${place}. zork wins. ${'語'.repeat(place * 3)}`);
  for (let most = 100; most < 3000; most += 37) {
    const line = lineIn(inBytes(most));
    expect(Buffer.byteLength(line)).toBeLessThanOrEqual(most);
    expect(line.replace(/"[^"]*"/g, '')).not.toMatch(/zork|"/);
    expect(line).toContain('The fight is won by Ash.');
  }
});
