export type RefusalKind =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'gone'
  | 'stale'
  | 'too-large'
  | 'against-rules'
  | 'too-many'
  | 'damaged'
  | 'unavailable';

export interface FieldError {
  /** A path into the request, such as `combatants[1].sheet.level`. */
  readonly field: string;
  readonly message: string;
}

export interface RefusalDetails {
  readonly field?: string;
  readonly errors?: readonly FieldError[];
  /** The stable code of the rule that forbids the request: a game's, or the service's own. */
  readonly rule?: string;
  readonly retryAfterSeconds?: number;
  readonly [extension: string]: unknown;
}

/** A request that is turned down, with nothing stored. Its message holds nothing that the caller may not see. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }

  /** For a breach of a game's rule. Whatever else is known of the breach goes with it. */
  static byRule({ message, ...details }: { rule: string; message: string; action?: number }): Refusal {
    return new Refusal('against-rules', message, details);
  }
}

/** How a decision would be refused, if it would be. */
export function refusalOf(decide: () => unknown): Refusal | undefined {
  try {
    decide();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
