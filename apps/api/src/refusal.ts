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

/** A request that is turned down, with nothing stored. Its message is shown to the caller. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}
