import { InputError } from '../input/input-error';
import type { Dice, Draw } from '../judge/judging';
import type { Value } from '../rules/action';

const MOST_OUTCOMES = 60_000;
/** Twelve d10 can fall in 293,930 ways. */
const MOST_HANDFULS = 300_000;

/** Draws that lead to the same outcome: one of them, and their chance together. */
interface Branch {
  readonly faces: readonly number[];
  chance: number;
}

/** The pools that have been sorted into branches so far. Runs that roll the same pools can share it. */
export type SortedPools = Map<string, Branch[]>;

/** Runs something once for every different way in which its dice can fall, with the chance of that. */
export function eachOutcome<T>(
  run: (dice: Dice) => T,
  visit: (outcome: T, chance: number) => void,
  known: SortedPools = new Map(),
): void {
  // The draws of the present run: the ways in which each could fall, and the one being followed.
  const path: { readonly branches: readonly Branch[]; taken: number }[] = [];

  for (let outcomes = 1; ; outcomes++) {
    if (outcomes > MOST_OUTCOMES)
      throw InputError.at([], 'This action has too many outcomes. Ask about fewer targets at a time.');
    let depth = 0;
    let chance = 1;
    const outcome = run((draw) => {
      const fork = (path[depth++] ??= { branches: branchesOf(draw, known), taken: 0 });
      const branch = fork.branches[fork.taken];
      chance *= branch?.chance ?? 0;
      return branch?.faces ?? [];
    });
    visit(outcome, chance);

    let last = path.at(-1);
    while (last && ++last.taken === last.branches.length) last = (path.pop(), path.at(-1));
    if (!last) return;
  }
}

function branchesOf({ sides, count, alike = (faces) => faces.join() }: Draw, known: SortedPools): Branch[] {
  if (handfulsOf(sides, count) > MOST_HANDFULS)
    throw InputError.at([], `${count}d${sides} can fall in too many ways for its odds to be worked out.`);
  // Sorting a large pool into kinds is the dear part. A sample of its keys tells whether it has been done already.
  const signature = count > 1 ? `${count}d${sides} ${sampleOf(sides, count).map(alike).join()}` : undefined;
  const remembered = signature === undefined ? undefined : known.get(signature);
  if (remembered) return remembered;

  const byKey = new Map<Value, Branch>();
  eachHandful(sides, count, (faces, ways) => {
    const key = alike(faces);
    const branch = byKey.get(key) ?? { faces: [...faces], chance: 0 };
    branch.chance += ways / sides ** count;
    byKey.set(key, branch);
  });
  const branches = [...byKey.values()];
  if (signature !== undefined) known.set(signature, branches);
  return branches;
}

function handfulsOf(sides: number, count: number): number {
  let ways = 1;
  for (let die = 1; die <= count; die++) ways *= (sides + die - 1) / die;
  return ways;
}

/** Each face alone, among ones and in every place. */
function sampleOf(sides: number, count: number): number[][] {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return faces.flatMap((face) => [1, face].map((rest) => [face, ...Array.from({ length: count - 1 }, () => rest)]));
}

/** Every set of faces, highest first, with the number of orders in which it can fall. */
function eachHandful(sides: number, count: number, visit: (faces: readonly number[], ways: number) => void): void {
  const faces: number[] = [];
  const extend = (highest: number, ways: number, run: number): void => {
    if (faces.length === count) return visit(faces, ways);
    for (let face = highest; face >= 1; face--) {
      const repeats = face === faces.at(-1) ? run + 1 : 1;
      faces.push(face);
      extend(face, (ways * faces.length) / repeats, repeats);
      faces.pop();
    }
  };
  extend(sides, 1, 0);
}
