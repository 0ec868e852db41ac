import type { Problem } from '@api/http/problem.types';
import { entryOf } from '#engine';
import { labelOf, singular } from './words';

/** By a field's whole path, or by its own name. An empty label leaves that step of a path out. */
export type FieldLabels = Readonly<Record<string, string>>;

/** The fields that no form labels by their name in the API. */
const LABELS: FieldLabels = {
  at: 'Position',
  claims: 'What the players said came of it',
  combatant: 'Latecomer',
  options: 'House rules',
  owner: 'Player',
  playedAt: 'When it ended',
  rolls: 'Dice as rolled',
  ruleset: 'Game',
  text: 'Post',
};

export const labelOfField = (name: string): string => entryOf(LABELS, name) ?? labelOf(name);

/** `combatants[0].sheet.level` is "Combatant 1, Sheet, Level". */
export function fieldInWords(path: string, labels: FieldLabels = {}): string {
  const steps = path.split('.');
  const words = steps.map((step, depth) => {
    const [, name = step, index] = /^(.+)\[(\d+)\]$/.exec(step) ?? [];
    const label = entryOf(labels, name) ?? labelOfField(name);
    const numbered = index === undefined ? label : `${singular(label)} ${Number(index) + 1}`;
    return entryOf(labels, steps.slice(0, depth + 1).join('.')) ?? numbered;
  });
  return words.filter(Boolean).join(', ');
}

/** A refusal's message, with each field called what the form calls it. */
export function errorInWords(error: Error & { problem?: Partial<Problem> }, labels?: FieldLabels): string {
  const { field, errors } = error.problem ?? {};
  const opensWith = (message: string, path: string) => path !== '' && message.startsWith(`${path} `);
  const named = errors ?? (field && opensWith(error.message, field) ? [{ field, message: error.message }] : []);
  const lines = named.map(({ field: path, message }) => {
    const label = fieldInWords(path, labels);
    if (opensWith(message, path)) return label + message.slice(path.length);
    return label ? `${label}: ${message}` : message;
  });
  return lines.join('\n') || error.message;
}
