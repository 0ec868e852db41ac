import { Refusal } from '#refusal';
import { MAX_APPEND_BYTES } from './port';

/** Another writer has moved the stream on. Nothing was stored. */
export class RevisionConflict extends Error {
  constructor(
    readonly stream: string,
    readonly expectedRevision: number,
  ) {
    super(`Stream ${stream} is no longer at revision ${expectedRevision}.`);
  }
}

/** The store did not answer. An append that ends in this may still have been stored. */
export class StoreUnavailable extends Error {}

export class AppendTooLarge extends Refusal {
  constructor(readonly bytes: number) {
    super('too-large', `An append of ${bytes} bytes is over the limit of ${MAX_APPEND_BYTES}.`);
  }
}

/** The store cannot be used as it is set up. The message tells the operator what to change. */
export class StoreMisconfigured extends Error {}
