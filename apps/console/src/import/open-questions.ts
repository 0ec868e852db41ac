import type { Draft } from '#transcripts';

/** One with no choices only points at something, and can never be answered. */
export const openQuestionsIn = ({ questions }: Draft): number =>
  questions.filter(({ answered, choices }) => !answered && choices.length > 0).length;
