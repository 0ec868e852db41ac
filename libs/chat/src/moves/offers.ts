import type { Moves, ViewedFight } from '#encounters';
import { type Action, actionRulesOf, cutTo, type Fight, isData, nameIn } from '#engine';
import { written } from '../language/line';
import { MOST_COMMAND, MOST_LABEL, MOST_OFFERS, type Offer } from '../port';
import { type Field, fieldsOf, namesAFighter } from './shapes';

type Move = Moves['moves'][number];

const LABEL = { most: MOST_LABEL, sizeOf: (text: string) => text.length };

export const offer = (label: string, command: string): Offer => ({ label: cutTo(label, LABEL), command });

/** As many as a platform can show, and none that it could not carry. */
export function showable(offers: readonly Offer[]): Offer[] {
  const fitting = offers.filter(({ command }) => command.length <= MOST_COMMAND);
  return [...new Map(fitting.map((one) => [one.command, one])).values()].slice(0, MOST_OFFERS);
}

/** Each move's most usual form comes before any move's second. */
export function examplesOf(moves: readonly Move[]): Action[] {
  const rounds = Math.max(0, ...moves.map(({ examples }) => examples.length));
  return Array.from({ length: rounds }, (_, round) => moves.flatMap(({ examples }) => examples[round] ?? [])).flat();
}

/** One field of a move, as a button shows it. */
export function wordsFor(fight: Fight, field: Field, value: unknown): string {
  const values = [value].flat();
  const texts = values.map((one) => (typeof one === 'string' ? one : JSON.stringify(one)));
  if (namesAFighter(field)) return texts.map((id) => nameIn(fight, id)).join(', ');
  if (typeof values[0] === 'string') return texts.join(', ');
  return value === true ? field.name : `${field.name} ${texts.join(',')}`;
}

/** An action in words and as a command's fields, neither with its type or actor. Undefined if it cannot be typed. */
export function spelledOut({ encounter, ruleset }: ViewedFight, action: Action): [string[], string[]] | undefined {
  const rule = actionRulesOf(ruleset())[action.type];
  const [words, fields] = [[] as string[], [] as string[]];
  for (const field of rule ? fieldsOf(action.type, rule) : []) {
    const value: unknown = Reflect.get(action, field.name);
    const values = [value ?? []].flat();
    if (values.length === 0 || value === field.shape.default) continue;
    const texts = values.map(String);
    if (values.some(isData) || (field.isList && texts.some((text) => text.includes(',')))) return undefined;
    fields.push(`${field.name}=${written(texts.join(','))}`);
    words.push(wordsFor(encounter.history.fight, field, value));
  }
  return [words, fields];
}

/** Each names its fighter and the moment, so that it cannot be played for another, or twice. A GM's own are marked so. */
export function buttonsFor(viewed: ViewedFight, moves: readonly Move[]): Offer[] {
  const { fight, steps } = viewed.encounter.history;
  const isForSeveral = new Set(moves.map(({ actor }) => actor)).size > 1;
  const seen = `${viewed.viewer.runs ? 'gm-seen' : 'seen'}=${steps.length}`;
  const buttons = examplesOf(moves).flatMap((action) => {
    const { type, actor } = action;
    const [words, fields] = spelledOut(viewed, action) ?? [];
    if (!words || !fields || actor === undefined) return [];
    const label = [...(isForSeveral ? [`${nameIn(fight, actor)}:`] : []), type.replaceAll('-', ' '), ...words];
    return offer(label.join(' '), ['act', type, ...fields, `as=${written(actor)}`, seen].join(' '));
  });
  return showable(buttons);
}
