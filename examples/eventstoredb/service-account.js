// Gives encounter-log an EventStoreDB account that may write and follow the log and never remove from it,
// and then proves it. It replaces the database's default access rules. See docs/stores.md.
//
//   ADMIN_PASSWORD=... SERVICE_PASSWORD=... node service-account.js HOST:PORT ca.crt
const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { readFileSync } = require('node:fs');
const { request } = require('node:https');
const { AccessDeniedError, EventStoreDBClient, jsonEvent } = require('@eventstore/db-client');

const LOGIN = 'encounter-log';

async function createUser(endpoint, ca, admin, password) {
  async function post(path, body) {
    const auth = `${admin.username}:${admin.password}`;
    const headers = { 'content-type': 'application/json' };
    const call = request(`https://${endpoint}${path}`, { method: 'POST', ca, auth, headers }).end(JSON.stringify(body));
    const [response] = await once(call, 'response');
    return response.resume().statusCode;
  }
  let status = await post('/users', { loginName: LOGIN, fullName: LOGIN, groups: [], password });
  if (status === 409) status = await post(`/users/${LOGIN}/command/reset-password`, { newPassword: password });
  if (status === 401) throw new Error('The server refused ADMIN_PASSWORD.');
  if (status >= 300) throw new Error(`The server answered ${status} when asked for the account.`);
}

async function grantRights(client, credentials) {
  const $userStreamAcl = { $r: LOGIN, $w: LOGIN, $d: '$admins', $mr: '$admins', $mw: '$admins' };
  await client.appendToStream('$settings', jsonEvent({ type: 'settings', data: { $userStreamAcl } }), { credentials });
  await client.setStreamMetadata('$all', { acl: { readRoles: [LOGIN] } }, { credentials });
}

/** The server accepts misspelt rules and falls back on its open defaults, so only trying shows that they hold. */
async function prove(client, credentials) {
  const stream = `service_account_check-${randomUUID()}`;
  await client.appendToStream(stream, jsonEvent({ type: 'Checked', data: {} }), { credentials });
  await client.readAll({ maxCount: 1, credentials }).toArray();
  console.log(`${LOGIN} can append and read.`);

  const forbidden = {
    delete: () => client.deleteStream(stream, { credentials }),
    tombstone: () => client.tombstoneStream(stream, { credentials }),
    truncate: () => client.setStreamMetadata(stream, { truncateBefore: 1 }, { credentials }),
  };
  for (const [verb, attempt] of Object.entries(forbidden)) {
    const failure = await attempt().then(
      () => new Error(`${LOGIN} can still ${verb} a stream.`),
      (error) => error,
    );
    if (!(failure instanceof AccessDeniedError)) throw failure;
    console.log(`${LOGIN} cannot ${verb} a stream.`);
  }
}

async function main([endpoint, caFile], { ADMIN_PASSWORD, SERVICE_PASSWORD }) {
  if (!endpoint || !caFile || !ADMIN_PASSWORD || !SERVICE_PASSWORD) {
    throw new Error(
      'Give the HOST:PORT of a node and the certificate of its authority, and set ADMIN_PASSWORD and SERVICE_PASSWORD.',
    );
  }
  const admin = { username: 'admin', password: ADMIN_PASSWORD };
  const client = EventStoreDBClient.connectionString(
    `esdb+discover://${endpoint}?tlsCAFile=${encodeURIComponent(caFile)}`,
  );
  await createUser(endpoint, readFileSync(caFile), admin, SERVICE_PASSWORD);
  await grantRights(client, admin);
  await prove(client, { username: LOGIN, password: SERVICE_PASSWORD });
}

main(process.argv.slice(2), process.env).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
