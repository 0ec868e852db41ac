import type { Member } from '#access';
import { choiceAggregate, streamOfChoice } from '#community';
import type { Repository } from '#event-store';

/** A preference and no more: whatever is then done with the character asks whose it is. */
export class ChosenCharacters {
  constructor(private readonly repository: Repository) {}

  of({ id }: Member): Promise<string | null> {
    return this.repository.read(choiceAggregate, streamOfChoice(id), (chosen) => chosen);
  }

  choose({ id }: Member, character: string): Promise<void> {
    return this.repository.execute(choiceAggregate, {
      stream: streamOfChoice(id),
      author: id,
      decide: (chosen) => (chosen === character ? [] : [{ type: 'CharacterChosen' as const, data: { character } }]),
      answer: () => undefined,
    });
  }
}
