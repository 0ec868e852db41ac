import { createHash } from 'node:crypto';
import fc from 'fast-check';
import {
  canonicalJson,
  ChainChecker,
  commitmentTo,
  commitToSeed,
  drawDie,
  EMPTY_HEAD,
  Keyring,
  readEvent,
  readPortable,
  seal,
  sealHolds,
  seedOf,
  toPortable,
  UnknownKey,
  writeEvent,
} from './index';

const keyring = new Keyring('a'.repeat(32));

function chainOf(stream, bodies) {
  let head = EMPTY_HEAD;
  return bodies.map((data) => {
    const header = { author: 'gm', time: 'noon', command: 'c', index: 0, closes: true, previous: head.hash };
    const event = writeEvent({ stream, revision: head.revision + 1, type: 'Posted' }, data, header, [['post', 'text']]);
    head = event;
    return event;
  });
}

describe('canonical JSON', () => {
  it('orders keys by UTF-16 code unit, digits included', () => {
    const text = canonicalJson({ '\ufb33': 1, '😀': 2, b: [1e21, -0, 0.000001], 10: null, 9: true, a: undefined });
    expect(text).toBe('{"10":null,"9":true,"b":[1e+21,0,0.000001],"😀":2,"\ufb33":1}');
  });

  it('writes every string as JSON.stringify does', () => {
    const text = fc.oneof(fc.string(), fc.string({ unit: 'binary-ascii' }), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(text, (each) => canonicalJson(each) === JSON.stringify(each)),
      { seed: 1, numRuns: 1_000 },
    );
  });

  it('escapes a lone surrogate, as stored hashes assume', () => {
    expect(canonicalJson({ '\udc00': 'a\ud83d' })).toBe('{"\\udc00":"a\\ud83d"}');
  });

  it('is the same after a round trip', () => {
    const survives = (value) => canonicalJson(JSON.parse(canonicalJson(value))) === canonicalJson(value);
    fc.assert(fc.property(fc.jsonValue(), survives), { seed: 1 });
  });

  it('sorts any keys, also those that an object treats apart', () => {
    const key = fc.oneof(fc.string(), fc.constantFrom('__proto__', 'constructor', '9', '10', '-1'));
    const object = fc.dictionary(key, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 30, size: 'max' });
    const sorted = (value) =>
      `{${Object.keys(value)
        .sort()
        .map((name) => `${JSON.stringify(name)}:${canonicalJson(value[name])}`)
        .join()}}`;
    fc.assert(
      fc.property(object, (value) => {
        expect(canonicalJson(value)).toBe(sorted(value));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it.each([NaN, Infinity, 1n])('refuses %s', (value) => {
    expect(() => canonicalJson({ value })).toThrow();
  });
});

describe('the envelope', () => {
  const data = { action: 1, post: { text: 'Ash fires.', actor: 'ash' } };
  const [raw] = chainOf('fight', [data]);

  it('gives back what was written', () => {
    expect(readEvent(raw).data).toEqual(data);
    expect(readEvent(raw)).toEqual(raw.event);
  });

  it('hashes the canonical JSON of data, envelope, revision, stream and type', () => {
    const { data: covered, envelope } = toPortable(raw, () => true);
    const text = canonicalJson({ type: 'Posted', stream: 'fight', revision: 0, envelope, data: covered });
    expect(createHash('sha256').update(text).digest('hex')).toBe(raw.hash);
  });

  it('is written as canonical JSON, and read as JSON is, whatever its fields hold', () => {
    const text = fc.oneof({ arbitrary: fc.string(), weight: 5 }, fc.string({ unit: 'binary' }));
    const fields = { author: text, time: text, command: text, previous: text, index: fc.nat(), closes: fc.boolean() };
    const header = fc.record({ ...fields, request: fc.option(text, { nil: undefined, freq: 2 }) });
    fc.assert(
      fc.property(header, (each) => {
        for (const detach of [[], [['post', 'text']]]) {
          const written = writeEvent(raw, data, each, detach);
          expect(written.metadata).toContain(`"envelope":${canonicalJson(written.event.envelope)}}`);
          expect(readEvent(written).envelope).toStrictEqual(JSON.parse(written.metadata).envelope);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('still verifies when a detached part is left out', () => {
    const exported = toPortable(raw, () => false);
    expect(JSON.stringify(exported)).not.toContain('Ash fires');
    expect(readPortable('fight', exported).data).toEqual({ action: 1, post: { actor: 'ash' } });
  });

  it.each([
    ['data', { data: raw.data.replace('1', '2') }],
    ['type', { type: 'Hidden' }],
    ['stream', { stream: 'other' }],
    ['revision', { revision: 1 }],
    ['author', { metadata: raw.metadata.replace('"gm"', '"bo"') }],
    ['detached text', { metadata: raw.metadata.replace('fires', 'flees') }],
    ['metadata', { metadata: 'not JSON' }],
  ])('notices a change to the %s', (_, change) => {
    expect(() => readEvent({ ...raw, ...change })).toThrow('is damaged');
  });
});

describe('the chain checker', () => {
  it('names the first bad event of each broken stream, and no other stream', () => {
    const [sound, cut, spliced, other] = ['sound', 'cut', 'spliced', 'spliced'].map((stream, n) =>
      chainOf(stream, [{ n }, { n }, { n }]),
    );
    const checker = new ChainChecker();
    [...sound, cut[0], cut[2], spliced[0], other[1], other[2]].forEach((event) => checker.check(event));
    expect(checker.damage.map(({ stream, revision }) => `${stream} ${revision}`)).toEqual(['cut 1', 'spliced 1']);
    expect(checker.streams).toBe(3);
  });
});

describe('dice', () => {
  const commitment = commitToSeed(keyring, 'nonce');
  const seed = seedOf(keyring, commitment);
  const draw = { sideSeeds: [], counter: 0, action: 1, purpose: 'hit', sides: 2 ** 30 };

  it('have a new seed for each commitment', () => {
    expect(seedOf(keyring, commitToSeed(keyring))).not.toBe(seedOf(keyring, commitToSeed(keyring)));
  });

  it('keep their seed through a key rotation, and need the old key for it', () => {
    expect(commitmentTo(seed)).toBe(commitment.commitment);
    expect(seedOf(new Keyring('b'.repeat(32), ['a'.repeat(32)]), commitment)).toBe(seed);
    expect(() => seedOf(new Keyring('b'.repeat(32)), commitment)).toThrow(UnknownKey);
  });

  it.each([{ sideSeeds: ['x'] }, { counter: 1 }, { action: 2 }, { purpose: 'flee' }])('depend on %j', (change) => {
    expect(drawDie(seed, { ...draw, ...change })).not.toBe(drawDie(seed, draw));
  });

  it('are even where a plain remainder would favour low faces two to one', () => {
    const sides = 3 * 2 ** 30;
    const faces = Array.from({ length: 3000 }, (_, counter) => drawDie(seed, { ...draw, counter, sides }));
    expect(faces.filter((face) => face <= sides / 3).length / faces.length).toBeCloseTo(1 / 3, 1);
  });

  it('show every face and no other', () => {
    const faces = Array.from({ length: 300 }, (_, counter) => drawDie(seed, { ...draw, counter, sides: 6 }));
    expect([...new Set(faces)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });
});

describe('a seal', () => {
  const statement = { purpose: 'result', hash: 'abc' };
  const sealed = seal(keyring.current, statement);

  it('holds for its own statement and key alone', () => {
    const { id: key, publicKey } = new Keyring('b'.repeat(32)).current;
    expect(sealHolds(sealed, statement)).toBe(true);
    expect(sealHolds(sealed, { ...statement, purpose: 'export' })).toBe(false);
    expect(sealHolds({ ...sealed, key, publicKey }, statement)).toBe(false);
    expect(sealHolds({ ...sealed, signature: 'zz' }, statement)).toBe(false);
  });
});
