import { entryOf } from '#engine';
import type { Place } from '../scene/scene';
import type { Question } from './draft.types';

export class Questions {
  readonly asked: Question[] = [];

  constructor(private readonly answers: Readonly<Record<string, string>> = {}) {}

  /** Gives staff's answer, or until there is one the first choice. `choices` are pairs of a value and its label. */
  ask<T extends string>(
    id: string,
    text: string,
    places: Place[],
    choices: readonly (readonly [T, string])[],
  ): T | undefined {
    const answer = choices.find(([value]) => value === entryOf(this.answers, id))?.[0];
    const chosen = answer ?? choices[0]?.[0];
    const listed = choices.map(([value, label]) => ({ value, label }));
    this.asked.push({ id, text, places, choices: listed, chosen: chosen ?? null, answered: answer !== undefined });
    return chosen;
  }

  confirm(id: string, text: string, places: Place[], assumed: boolean): boolean {
    const choices = [
      ['yes', 'Yes'],
      ['no', 'No'],
    ] as const;
    return this.ask(id, text, places, assumed ? choices : choices.toReversed()) === 'yes';
  }

  /** For what no answer settles: staff must look, and edit the draft if need be. */
  point(id: string, text: string, places: Place[]): void {
    this.ask(id, text, places, []);
  }
}
