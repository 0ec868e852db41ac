import { Refusal } from '#refusal';

/** A refusal would lose its class between threads, so it travels as data. */
export type JobResult = { answer: unknown } | { refused: ConstructorParameters<typeof Refusal> };

export function resultOf(work: () => unknown): JobResult {
  try {
    return { answer: work() };
  } catch (error) {
    if (error instanceof Refusal) return { refused: [error.kind, error.message, error.details] };
    throw error;
  }
}

export function answerIn(result: JobResult): unknown {
  if ('refused' in result) throw new Refusal(...result.refused);
  return result.answer;
}
