import { newEvent, newEvents } from '../testing/events';
import { Tail } from './tail';

describe("a subscriber's tail", () => {
  let tail: Tail;
  beforeEach(() => (tail = new Tail()));

  const add = (last: bigint, events = newEvents(2)) =>
    tail.add({ stream: 'fight', expectedRevision: 4, events }, { revision: 4 + events.length, position: last });
  const positionsAfter = (position: bigint) => tail.take(position)?.map((event) => event.position);

  it('gives what follows a position, once', () => {
    add(12n);
    add(14n);
    expect(positionsAfter(11n)).toEqual([12n, 13n, 14n]);
    expect(positionsAfter(11n)).toBeUndefined();
  });

  it('never passes over an event that it did not hear of', () => {
    add(12n);
    add(15n);
    expect(positionsAfter(10n)).toBeUndefined();
  });

  it.each([
    ['events', newEvents(5001)],
    ['characters', [newEvent({ data: 'x'.repeat(8_000_000) })]],
  ])('lets go of too many %s, for a subscriber that has stopped reading', (_, events) => {
    add(BigInt(events.length), events);
    add(BigInt(events.length + 2));
    expect(positionsAfter(0n)).toBeUndefined();
  });
});
