import type { Draft } from '#transcripts';

export const openQuestionsIn = ({ questions }: Draft): number => questions.filter(({ answered }) => !answered).length;
