import { deserialize, serialize } from 'node:v8';
import { FightHistory, type Opening, type Ruling, type Step, type Stepwise } from '#engine';

// Copying a long fight to another thread in one go would itself hold the service up. So a long list travels as
// parcels of bytes, which are packed and unpacked a few at a time.

const ITEMS_A_PARCEL = 100;

export type Parcels<Item> = readonly (Uint8Array & { readonly of?: Item })[];

export function* packing<Item>(items: readonly Item[]): Stepwise<Parcels<Item>> {
  const parcels = [];
  for (let from = 0; from < items.length; from += ITEMS_A_PARCEL) {
    parcels.push(serialize(items.slice(from, from + ITEMS_A_PARCEL)));
    yield;
  }
  return parcels;
}

export function* itemsIn<Item>(parcels: Parcels<Item>): Generator<Item> {
  for (const parcel of parcels) yield* deserialize(parcel) as Item[];
}

export type PackedRuling = Omit<Ruling, 'steps'> & { readonly steps: Parcels<Step> };

export interface PackedHistory {
  readonly opening: Opening;
  readonly steps: Parcels<Step>;
  readonly rulings: readonly PackedRuling[];
}

export function* packingRuling(ruling: Ruling): Stepwise<PackedRuling> {
  return { ...ruling, steps: yield* packing(ruling.steps) };
}

export function* packingHistory({ opening, steps, rulings }: FightHistory): Stepwise<PackedHistory> {
  const packed = [];
  for (const ruling of rulings) packed.push(yield* packingRuling(ruling));
  return { opening, steps: yield* packing(steps), rulings: packed };
}

export const parcelsOf = ({ steps, rulings }: PackedHistory): Parcels<Step> => [
  ...steps,
  ...rulings.flatMap((ruling) => ruling.steps),
];

/** Each ruling is added where it was made, as when the fight's stream is read. */
export function historyIn({ opening, steps, rulings }: PackedHistory): FightHistory {
  const history = new FightHistory(opening);
  const addRulingsMade = () => {
    for (const ruling of rulings.slice(history.rulings.length)) {
      if (ruling.after > history.steps.length) return;
      history.addRuling({ ...ruling, steps: [...itemsIn(ruling.steps)] });
    }
  };
  addRulingsMade();
  for (const step of itemsIn(steps)) {
    history.addStep(step);
    addRulingsMade();
  }
  return history;
}
