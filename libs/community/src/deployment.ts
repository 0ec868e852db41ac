import type { Aggregate, Happened } from '#evidence';

export const DEPLOYMENT_STREAM = 'deployment';

export type ServerKeyAdopted = Happened<'ServerKeyAdopted', { keyId: string; publicKey: string }>;

/** The server key in use, and when the service first ran on this store. */
interface Deployment {
  readonly keyId?: string;
  readonly since?: string;
}

export const deploymentAggregate: Aggregate<Deployment, ServerKeyAdopted> = {
  initial: () => ({}),
  evolve: ({ since }, { data, envelope }) => ({
    keyId: data.keyId,
    since: since ?? envelope.time,
  }),
};
