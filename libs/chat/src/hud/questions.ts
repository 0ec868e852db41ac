import type { Action } from '#engine';

/** What has been chosen so far: a field of the action, and its value as JSON. */
type Picks = Readonly<Record<string, string>>;

/** A button either narrows the choice, or sends an action. */
export type Choice = { readonly label: string } & ({ readonly picks: Picks } | { readonly action: Action });

export interface Question {
  readonly prompt: string;
  readonly choices: readonly Choice[];
}

/** A button with nothing after it must not lose the fight by a slip of the mouse. */
const ASKS_TWICE = ['yield'];
const FIRST_FIELDS = ['actor', 'type', 'target', 'targets'];
const LEFT_OUT = 'null';

const valueIn = (action: Action, field: string) => JSON.stringify(Reflect.get(action, field) ?? null);

function fieldsOf(actions: readonly Action[]): string[] {
  const given = new Set(actions.flatMap((action) => Object.keys(action)));
  return [...new Set([...FIRST_FIELDS.filter((field) => given.has(field)), ...given])];
}

/**
 * Narrows legal actions down to one, a field at a time. Nothing is sent until all of it has been shown, and picks that
 * fit nothing any longer start afresh.
 */
export function questionAfter(
  legal: readonly Action[],
  picks: Picks,
  inWords: (action: Action, field: string) => string,
): Question {
  const left = legal.filter((action) => Object.entries(picks).every(([field, is]) => valueIn(action, field) === is));
  const [first] = left;
  if (!first) return legal.length > 0 ? questionAfter(legal, {}, inWords) : { prompt: '', choices: [] };

  const isOpen = (field: string) =>
    field === 'type' ? !picks['type'] : left.some((action) => valueIn(action, field) !== valueIn(first, field));
  const asked = fieldsOf(left).find(isOpen);
  const settled = fieldsOf([first]).filter((field) => !isOpen(field));
  const soFar = settled.map((field) => inWords(first, field)).join(', ');
  if (asked === undefined) return { prompt: `${soFar}.`, choices: [{ label: 'Do it', action: first }] };

  const choices = [...new Set(left.map((action) => valueIn(action, asked)))].map((value): Choice => {
    const [action = first, ...others] = left.filter((one) => valueIn(one, asked) === value);
    const label = value === LEFT_OUT ? 'as usual' : inWords(action, asked);
    const isShown = fieldsOf([action]).every((field) => field === asked || settled.includes(field));
    const isReady = others.length === 0 && isShown && !ASKS_TWICE.includes(action.type);
    return isReady ? { label, action } : { label, picks: { ...picks, [asked]: value } };
  });
  const question = { actor: 'who?', type: 'what now?' }[asked] ?? `${asked}?`;
  return { prompt: [soFar, question].filter(Boolean).join(': '), choices };
}
