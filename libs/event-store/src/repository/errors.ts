import { Refusal } from '#refusal';
import { StoreUnavailable } from '../errors';

export class KeyReused extends Refusal {
  constructor() {
    const message = 'This Idempotency-Key was already used for another request. Use a new key for a new request.';
    super('against-rules', message, { rule: 'idempotency.key-reused' });
  }
}

/** Other writers won every race for the stream. As with an outage, the caller should send the command again. */
export class StreamBusy extends StoreUnavailable {
  constructor(readonly stream: string) {
    super(`Too many writers are racing for ${stream}. Nothing was stored.`);
  }
}
