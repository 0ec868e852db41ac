/** Why a bundle is not sound. */
export class Failure extends Error {
  constructor(
    /** The event that fails. It is one past the last when the fault is in the bundle's own seal or a receipt. */
    readonly revision: number,
    reason: string,
  ) {
    super(reason);
  }
}

export function demand(
  condition: unknown,
  { revision }: { readonly revision: number },
  reason: string,
): asserts condition {
  if (!condition) throw new Failure(revision, reason);
}
