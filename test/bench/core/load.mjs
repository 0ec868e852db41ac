import { randomUUID } from 'node:crypto';
import autocannon from 'autocannon';
import { BLOWS } from './fights.mjs';
import { perSecond } from './measure.mjs';
import { KEY } from './processes.mjs';

export const CONNECTIONS = 32;

/** Sends `each` requests down one connection for every lane, each with a key of its own. Any refusal is a failure. */
export function requestsPerSecond(url, lanes, each, afterwards = () => undefined) {
  const waiting = [...lanes];
  const keyed = (request) => ({ ...request, headers: { ...request.headers, 'idempotency-key': randomUUID() } });
  return perSecond(lanes.length * each, async () => {
    const { non2xx, errors, statusCodeStats } = await autocannon({
      url,
      connections: lanes.length,
      amount: lanes.length * each,
      // autocannon sees that it has finished only when it next takes a sample.
      sampleInt: 10,
      headers: { authorization: `Bearer ${KEY}`, 'content-type': 'application/json' },
      setupClient(client) {
        const { path, bodies } = waiting.pop();
        client.setRequests(
          bodies.map((body) => ({ method: 'POST', path, body: JSON.stringify(body), setupRequest: keyed })),
        );
      },
    });
    if (non2xx + errors > 0) throw new Error(`${errors} errors, and statuses ${JSON.stringify(statusCodeStats)}`);
    await afterwards();
  });
}

export function echoesPerSecond({ url }) {
  return requestsPerSecond(url, Array(CONNECTIONS).fill({ path: '/echo', bodies: BLOWS }), 600);
}
