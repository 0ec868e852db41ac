import type { Aggregate, Happened } from '#evidence';

export type CharacterChosen = Happened<'CharacterChosen', { character: string }>;

export const streamOfChoice = (member: string) => `choice-${member}`;

/** The character with which a member duels in chat. */
export const choiceAggregate: Aggregate<string | null, CharacterChosen> = {
  initial: () => null,
  evolve: (_chosen, { data }) => data.character,
};
