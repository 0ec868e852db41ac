import type { Finding } from './step';

/** Why a rule was stopped before its end. */
export type Halt =
  | { readonly kind: 'refused' | 'void' | 'undetermined' | 'missing-die'; readonly finding: Finding }
  /** As played, the action could not happen at all. */
  | { readonly kind: 'abandoned' };

/** Unwinds a rule, so that rules read as straight lines. It is made once: a stack trace for each would be slow. */
class Halted extends Error {
  halt: Halt = { kind: 'abandoned' };
}
const halted = new Halted('A rule was halted outside the judging of an action.');

export function halt(reason: Halt): never {
  halted.halt = reason;
  throw halted;
}

/** Runs part of a judgement, and says why it stopped if it did. */
export function untilHalted(run: () => void): Halt | undefined {
  try {
    run();
    return undefined;
  } catch (error) {
    if (error === halted) return halted.halt;
    throw error;
  }
}
