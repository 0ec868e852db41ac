import { entryOf, field, foesOf, foldedIn, inQuotes, z, type Combatant, type Table } from '#engine';
import { defineAction, type Category, type TraitChallenge } from './game';

type Fighter = Combatant<TraitChallenge>;

export const guesses = z.array(field.name()).max(20);
const remembered = guesses.default([]);

/** What one side's guesses come to in one challenge. */
export interface Guessing {
  /** Traits that the other side loses. */
  readonly exposed: number;
  readonly wrong: number;
}

const NO_GUESSES: Guessing = { exposed: 0, wrong: 0 };

/** Lets a target guess for themselves, since a challenger cannot be trusted to say what the target guessed. */
export const call = defineAction({
  summary: "Guess at someone's negatives, for the next challenge that they make against you.",
  verb: 'readies a guess at the negatives of',
  timing: 'any-time',
  fields: { target: field.combatant(), calls: guesses.min(1) },
  offers: (fight, actor) => foesOf(fight, actor).map(({ id }) => ({ target: id, calls: ['clumsy'] })),
  resolve: (table, { actor, target, calls }) => table.note(actor, readiedNote(target), calls),
});

export function takeReadiedCalls(table: Table<TraitChallenge>, target: Fighter, challenger: Fighter): string[] {
  const readied = entryOf(target.notes, readiedNote(challenger.id));
  if (readied === undefined) return [];
  table.note(target, readiedNote(challenger.id), null);
  return remembered.parse(readied);
}

export function guess(
  table: Table<TraitChallenge>,
  guesser: Fighter,
  owner: Fighter,
  category: Category,
  calls: readonly string[] = [],
): Guessing {
  const note = `guessed:${owner.id}`;
  const earlier = entryOf(guesser.notes, note);
  if (calls.length === 0 && earlier === undefined) return NO_GUESSES;

  const lasting = table.reading('guessesLast') === 'scene';
  const folded = (name: string) => foldedIn(table.fight, name);
  const names = [...new Map([...remembered.parse(earlier), ...calls].map((name) => [folded(name), name])).values()];
  if (lasting && calls.length > 0) table.note(guesser, note, names.slice(-20));

  const { negatives = [] } = table.secrets(owner);
  const tally = { exposed: 0, wrong: 0 };
  for (const name of names) {
    const called = negatives.filter((negative) => folded(negative.name) === folded(name));
    const copies = called
      .filter((negative) => negative.category === category)
      .reduce((all, { count }) => all + count, 0);
    tally.exposed += copies;
    if (called.length === 0) tally.wrong += 1;
    if (calls.includes(name))
      table.announce(
        `${guesser.name} calls ${owner.name} ${inQuotes(name)}: ${verdict(called.length, copies, category)}`,
      );
  }
  return tally;
}

function verdict(called: number, copies: number, category: Category): string {
  if (called === 0) return 'wrong';
  return copies > 0 ? `right, for ${copies}` : `right, but it is not ${category}`;
}

function readiedNote(challenger: string): string {
  return `readied:${challenger}`;
}
