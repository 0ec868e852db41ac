import type { Aggregate } from '#event-store';

export const DEPLOYMENT_STREAM = 'deployment';

// Stored events: never change their meaning.
export type ServerKeyAdopted = { type: 'ServerKeyAdopted'; data: { keyId: string; publicKey: string } };

/** The server key in use, and when the service first ran on this store. */
export const deployment: Aggregate<{ readonly keyId?: string; readonly since?: string }, ServerKeyAdopted> = {
  initial: () => ({}),
  evolve: ({ since }, { data, envelope }) => ({ keyId: data.keyId, since: since ?? envelope.time }),
};
