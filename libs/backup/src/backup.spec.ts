import { randomUUID } from 'node:crypto';
import { createWriteStream, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type EventStore, openEventStore, StoreUnavailable } from '#event-store';
import { EMPTY_HEAD, readEvent, writeEvent } from '#evidence';
import { BadBackup, checkBackup, refuseUnfinishedRestore, restore, writeBackup } from '.';
import { communityEvents } from './restore-marks';

let directory: string;
let file: string;
let source: EventStore;
let target: EventStore;

async function write(store: EventStore, stream: string, text: string, spoil = (data: string) => data) {
  const last = (await store.read(stream)).at(-1);
  const { revision, hash } = last ? readEvent(last) : EMPTY_HEAD;
  const id = randomUUID();
  const header = { author: 'ash', time: '2026-03-14T20:05:00Z', command: id, index: 0, closes: true, previous: hash };
  const event = writeEvent({ stream, revision: revision + 1, type: 'Posted' }, { text, 10: 1, 9: 2 }, header);
  await store.append(stream, revision, [{ ...event, id, data: spoil(event.data) }]);
}

async function contentsOf(store: EventStore) {
  const events = [];
  for await (const page of communityEvents(store)) events.push(...page.map(({ position, ...event }) => event));
  return events;
}

const backUp = (store = source) => writeBackup(store, createWriteStream(file));
const restoreInto = async (store: EventStore) => restore(store, file, await checkBackup(file));

function rewrite(edit: (lines: string[]) => string[]) {
  writeFileSync(file, edit(gunzipSync(readFileSync(file)).toString().trimEnd().split('\n')).join('\n'));
}

/** The target, until it has taken so many appends. */
function failingAfter(appends: number): EventStore {
  const append: EventStore['append'] = (...request) =>
    appends-- > 0 ? target.append(...request) : Promise.reject(new StoreUnavailable('gone'));
  return Object.assign(Object.create(target), { kind: 'eventstoredb', append });
}

beforeEach(async () => {
  directory = mkdtempSync(join(tmpdir(), 'backup-'));
  file = join(directory, 'backup.jsonl.gz');
  source = openEventStore({ dataDir: join(directory, 'source') });
  target = openEventStore({ dataDir: join(directory, 'target'), streamPrefix: 'elsewhere' });
  for (const stream of ['a', 'a', 'b', 'a', 'c', 'b']) await write(source, stream, `Ash's "é" 🎲\n\u2028 ${stream}`);
});

afterEach(async () => {
  await Promise.all([source.close(), target.close()]);
  rmSync(directory, { recursive: true });
});

describe('a backup', () => {
  it('restores every event byte for byte, in the order of the log, and backs up to the same digest', async () => {
    for (let post = 0; post < 4; post += 1) await write(source, 'long', '🎲'.repeat(100_000));
    const summary = await backUp();

    expect(summary).toMatchObject({ events: 10, streams: 4, damage: [] });
    expect(await restoreInto(target)).toBe('restored');
    expect(await contentsOf(target)).toEqual(await contentsOf(source));
    expect(await backUp(target)).toEqual(summary);
  });

  it('says that it does not hold SECRET_KEY', async () => {
    await backUp();
    expect(gunzipSync(readFileSync(file)).toString().split('\n')[0]).toContain('does not hold SECRET_KEY');
  });

  it('is not made of an empty store, which is a mistake in the settings', async () => {
    await expect(backUp(target)).rejects.toThrow('STREAM_PREFIX');
  });

  it('is still read once it has been unpacked, and saved with a BOM and CRLF', async () => {
    const { sha256 } = await backUp();
    rewrite((lines) => lines.map((line, index) => `${index === 0 ? '\uFEFF' : ''}${line}\r`));
    expect(await checkBackup(file)).toMatchObject({ sha256 });
  });

  it('carries a damaged event along and names it', async () => {
    await write(source, 'b', 'a 4', (data) => data.replace('4', '6'));
    const damage = [expect.objectContaining({ stream: 'b', revision: 2 })];

    expect(await backUp()).toMatchObject({ damage });
    expect(await checkBackup(file)).toMatchObject({ damage });
    await restoreInto(target);
    expect(await contentsOf(target)).toEqual(await contentsOf(source));
  });

  it.each<[string, (lines: string[]) => string[], string]>([
    ['has lost its end', (lines) => lines.slice(0, -2), 'cut short'],
    ['has lost the last event of a stream', (lines) => lines.toSpliced(-2, 1), 'do not match its digest'],
    ['has been edited', (lines) => lines.map((line) => line.replace('Ash', 'Bo')), 'do not match its digest'],
    ['has a torn line', (lines) => lines.with(2, '{"stream":'), 'Line 3 of the backup is damaged'],
    ['has a bad id', (lines) => lines.map((line) => line.replace('"id":"', '"id":"x')), 'Line 2 of the backup cannot'],
    ['has another after it', (lines) => [...lines, ...lines], 'Line 9 comes after the end'],
    ['is from a later version', (lines) => [lines[0]!.replace('"version":1', '"version":2')], 'newer encounter-log'],
    ['is something else', () => ['format: 1'], 'not a file made by'],
    ['is one endless line', () => ['x'.repeat(9_000_000)], 'far too long'],
    ['is empty', () => [], 'empty'],
  ])('is refused if it %s', async (_, edit, reason) => {
    await backUp();
    rewrite(edit);
    await expect(checkBackup(file)).rejects.toThrow(reason);
  });

  it('is refused wherever its bytes are cut off', async () => {
    await backUp();
    const bytes = readFileSync(file);
    for (const length of [1, 2, 11, bytes.length >> 1, bytes.length - 9, bytes.length - 1]) {
      writeFileSync(file, bytes.subarray(0, length));
      await expect(checkBackup(file)).rejects.toBeInstanceOf(BadBackup);
    }
  });
});

describe('a restore', () => {
  beforeEach(() => backUp());

  it('leaves a store that has events alone', async () => {
    await write(target, 'z', 'ours');
    await expect(restoreInto(target)).rejects.toThrow('already has events');
    expect(await target.head()).toBe(1n);
  });

  it.each([1, 2, 4, 6])('that stops after %i appends keeps the service out, and goes on when run again', async (n) => {
    await expect(restoreInto(failingAfter(n))).rejects.toThrow('gone');
    await expect(refuseUnfinishedRestore(target)).rejects.toThrow('did not finish');

    expect(await restoreInto(target)).toBe('resumed');
    expect(await contentsOf(target)).toEqual(await contentsOf(source));
    await refuseUnfinishedRestore(target);
    expect(await restoreInto(target)).toBe('already restored');
  });

  it('does not finish one backup with another', async () => {
    await expect(restoreInto(failingAfter(2))).rejects.toThrow('gone');
    await write(source, 'a', 'later');
    await backUp();
    await expect(restoreInto(target)).rejects.toThrow('already has events');
  });

  it('does not call a store restored that something else has written to', async () => {
    await expect(restoreInto(failingAfter(5))).rejects.toThrow('gone');
    await write(target, 'z', 'an intruder');
    await expect(restoreInto(target)).rejects.toThrow('does not match the backup');
    await expect(refuseUnfinishedRestore(target)).rejects.toThrow('did not finish');
  });
});
