import { randomUUID } from 'node:crypto';
import { binaryEvent, EventStoreDBClient, NO_STREAM } from '@eventstore/db-client';
import { openEventStore } from '#event-store';
import { liveFight } from './fights.mjs';
import { CONNECTIONS, echoesPerSecond, requestsPerSecond } from './load.mjs';
import { compare, perSecond, report } from './measure.mjs';
import { startEcho, startService } from './processes.mjs';

const liveFights = (service, count) => Promise.all(Array.from({ length: count }, () => liveFight(service)));

/** The clock stops only once a query has seen the last action, so the projections have to keep up. */
const play = (service, fights, each) =>
  requestsPerSecond(service.url, fights, each, () => service.get(`/v1/encounters/${fights.at(-1).id}/tracker`));

export async function actionsOnEmbedded() {
  const [echo, service] = [await startEcho(), await startService()];
  const result = await compare(
    () => echoesPerSecond(echo),
    async () => play(service, await liveFights(service, CONNECTIONS), 200),
  );
  report(result, { what: 'durable actions a second', against: 'echoes a second', target: 0.3 });
  await Promise.all([echo.stop(), service.stop()]);
}

export async function longFight() {
  const service = await startService();
  const long = await liveFight(service);
  while ((await service.get(`/v1/encounters/${long.id}`)).revision < 10_000) await play(service, [long], 200);
  const result = await compare(
    async () => play(service, [await liveFight(service)], 300),
    () => play(service, [long], 300),
  );
  report(result, { what: 'actions a second in a fight of 10,000 events', against: 'in a new fight', target: 0.7 });
  await service.stop();
}

export async function actionsOnEventStoreDb() {
  const url = process.env.EVENTSTORE_URL;
  if (!url) return console.log('  skipped: set EVENTSTORE_URL to a server that may be filled with test events');
  const streamPrefix = `bench-${randomUUID()}`;
  const service = await startService({ EVENTSTORE_URL: url, STREAM_PREFIX: streamPrefix });
  const each = 100;
  const sample = await liveFight(service);
  await play(service, [sample], each);
  const batches = (await batchesOf(openEventStore({ url, streamPrefix, dataDir: service.dataDir }), sample.id)).slice(
    -each,
  );

  const client = EventStoreDBClient.connectionString(url);
  const writers = () => Promise.all(Array.from({ length: CONNECTIONS }, () => appendAll(client, url, batches)));
  const result = await compare(
    () => perSecond(CONNECTIONS * each, writers),
    async () => play(service, await liveFights(service, CONNECTIONS), each),
  );
  report(result, { what: 'durable actions a second', against: 'of the same appends by the bare client', target: 0.5 });
  await Promise.all([client.dispose(), service.stop()]);
}

/** What the service appended for each command of a fight. */
async function batchesOf(store, id) {
  const batches = [];
  for (const { type, data, metadata } of await store.read(`encounter-${id}`)) {
    if (JSON.parse(metadata).envelope.index === 0) batches.push([]);
    batches.at(-1).push({ type, data: Buffer.from(data), metadata: Buffer.from(metadata) });
  }
  await store.close();
  return batches;
}

async function appendAll(client, url, batches) {
  const stream = `bench-floor-${randomUUID()}`;
  // Credentials on the call select the plain Append, which is the call that the adapter makes.
  const [, username = 'none', password = 'none'] = /\/\/(.*?):(.*)@/.exec(url) ?? [];
  const credentials = { username: decodeURIComponent(username), password: decodeURIComponent(password) };
  let expectedRevision = NO_STREAM;
  for (const batch of batches) {
    const options = { expectedRevision, credentials, requiresLeader: true };
    expectedRevision = (await client.appendToStream(stream, batch.map(binaryEvent), options)).nextExpectedRevision;
  }
}
