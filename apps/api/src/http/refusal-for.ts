import { EncounterRefusal } from '#encounters';
import { InputError } from '#engine';
import { AppendTooLarge, KeyReused, StoreUnavailable, StreamBusy } from '#event-store';
import { DamagedEvent, UnknownKey } from '#evidence';
import { ReadModelsBehind } from '#projections';
import { ImportError } from '#transcripts';
import { Refusal } from '../refusal';

const SOON = { retryAfterSeconds: 1 };
const STORE_DOWN =
  'The event store is not answering. A write may or may not have been stored: send it again with the same Idempotency-Key.';

/** The libraries know nothing of HTTP. This says what each of their errors means to a caller. */
export function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof EncounterRefusal) return new Refusal(error.kind, error.message, error.details);
  if (error instanceof InputError) {
    return new Refusal('invalid', error.message, { field: error.problems[0]?.field, errors: error.problems });
  }
  if (error instanceof ImportError) return new Refusal(error.kind, error.message);
  if (error instanceof KeyReused)
    return new Refusal('against-rules', error.message, { rule: 'idempotency.key-reused' });
  if (error instanceof AppendTooLarge) return new Refusal('too-large', error.message);
  if (error instanceof StreamBusy || error instanceof ReadModelsBehind)
    return new Refusal('unavailable', error.message, SOON);
  if (error instanceof StoreUnavailable) return new Refusal('unavailable', STORE_DOWN, SOON);
  if (error instanceof UnknownKey) return new Refusal('damaged', error.message);
  // The reason may quote the event, which the caller may have no right to see.
  if (error instanceof DamagedEvent) {
    return new Refusal('damaged', `Event ${error.revision} of ${error.stream} is damaged. Tell an admin.`);
  }
  return undefined;
}
