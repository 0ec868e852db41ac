import type { Finding } from '#engine';

/** A request about an encounter that is turned down. Its message holds nothing that the asker may not see. */
export class EncounterRefusal extends Error {
  constructor(
    readonly kind: 'invalid' | 'forbidden' | 'not-found' | 'conflict' | 'against-rules',
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message);
  }

  static byRule({ message, ...finding }: Finding): EncounterRefusal {
    return new EncounterRefusal('against-rules', message, finding);
  }
}
