// A second verifier, written from docs/evidence.md. It imports nothing of the product, which shows that the page is enough.
import { createHash, createHmac, createPublicKey, verify } from 'node:crypto';

const sha256 = (text) => createHash('sha256').update(text, 'utf8').digest('hex');

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  return `{${Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
}

function need(condition, what) {
  if (!condition) throw new Error(what);
}

function checkSeal({ key, publicKey, signature }, statement, trustedKey) {
  need(publicKey === trustedKey && key === sha256(publicKey).slice(0, 16), 'a seal by another key');
  const der = Buffer.from(`302a300506032b6570032100${publicKey}`, 'hex');
  const signer = createPublicKey({ key: der, format: 'der', type: 'spki' });
  const bytes = Buffer.from(signature, 'hex');
  need(
    bytes.toString('hex') === signature && verify(null, Buffer.from(canonical(statement)), signer, bytes),
    'a bad signature',
  );
}

/** Checks the chain and the parts, and gives the events of whole commands with their parts put back. */
function wholeCommands({ stream, events }) {
  const commands = [];
  let open = [];
  events.forEach(({ revision, type, data, envelope, parts, hash, ...extra }, place) => {
    need(revision === place && Object.keys(extra).length === 0, `event ${place} is out of place`);
    need(envelope.previous === (events[place - 1]?.hash ?? '0'.repeat(64)), `event ${place} does not chain`);
    need(sha256(canonical({ data, envelope, revision, stream, type })) === hash, `event ${place} has the wrong hash`);
    const digests = envelope.digests ?? [];
    need(parts.length === digests.length, `event ${place} has the wrong parts`);
    const whole = JSON.parse(JSON.stringify(data));
    parts.forEach((part, index) => {
      if (part === null) return;
      const { path, digest } = digests[index];
      need(sha256(canonical(part)) === digest, `event ${place} has a wrong part`);
      path.slice(0, -1).reduce((parent, step) => parent[step], whole)[path.at(-1)] = part.value;
    });
    if (envelope.index === 0) open = [];
    need(envelope.index === open.length, `event ${place} is not part of a command`);
    open.push({ revision, type, data: whole, envelope });
    if (envelope.closes) commands.push(open.splice(0));
  });
  return commands;
}

function face(seed, sideSeeds, counter, action, purpose, sides) {
  for (let attempt = 0; ; attempt++) {
    const mac = createHmac('sha256', seed).update(canonical([sideSeeds, counter, action, purpose, sides, attempt]));
    const word = parseInt(mac.digest('hex').slice(0, 8), 16);
    if (word < Math.floor(2 ** 32 / sides) * sides) return 1 + (word % sides);
  }
}

function checkDice(events) {
  let [counter, proven, live] = [0, 0, undefined];
  for (const { type, data, revision } of events) {
    const promise = type === 'DiceCommitted' ? data : type === 'EncounterOpened' && data.commitment;
    if (promise) {
      need(!live, `event ${revision} swaps the seed`);
      live = { commitment: promise.commitment, sideSeeds: [], rolls: [] };
    } else if (type === 'SeedAdded') {
      need(live?.rolls.length === 0, `event ${revision} is a late seed`);
      live.sideSeeds.push(data.seed);
    } else if (type === 'DiceRolled' && data.source === 'server') {
      need(live && data.counter === counter, `event ${revision} is a draw out of turn`);
      counter += data.faces.length;
      live.rolls.push(data);
    } else if (type === 'ResultRecorded' && live) {
      live.ended = true;
    } else if (type === 'SeedRevealed') {
      need(live?.ended, `event ${revision} reveals a seed too soon`);
      need(sha256(data.seed) === live.commitment, `event ${revision} reveals another seed`);
      for (const { faces, counter: first, during, purpose, sides } of live.rolls) {
        const due = faces.map((_, index) => face(data.seed, live.sideSeeds, first + index, during, purpose, sides));
        need(canonical(due) === canonical(faces), `draw ${first} is not what the seed gives`);
        proven += faces.length;
      }
      live = undefined;
    }
  }
  return proven;
}

/** Throws unless the bundle is sound. Gives the number of server dice that it has drawn again. */
export function verifyIndependently(bundle, trustedKey) {
  const { format, version, stream, exportedAt, length, hash, events } = bundle;
  need(format === 'encounter-log-bundle' && version === 1, 'not a bundle');
  need(events.length === length && events.at(-1).hash === hash, 'not the events that were exported');
  checkSeal(bundle.seal, { purpose: 'export', stream, exportedAt, length, hash }, trustedKey);

  const commands = wholeCommands(bundle);
  for (const command of commands) {
    const lastOf = (...types) => command.findLastIndex(({ type }) => types.includes(type));
    need(lastOf('ResultRecorded', 'RulingMade') <= lastOf('Sealed'), 'a result or a ruling with no seal');
    for (const { data, revision, envelope } of command.filter(({ type }) => type === 'Sealed')) {
      checkSeal(data, { purpose: 'seal', stream, revision: revision - 1, hash: envelope.previous }, trustedKey);
    }
  }
  return checkDice(commands.flat());
}
