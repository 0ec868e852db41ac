import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { Refusal } from '#refusal';
import { readLog, readTranscript } from './read-log';
import { SAMPLES } from './testing/samples';
import { FORMATS, type Transcript } from './transcript';
import { MAX_LOG_BYTES } from './unpack';

function linesUnaccountedFor({ lineCount, messages, noise, unread }: Transcript) {
  const left = new Set(Array.from({ length: lineCount }, (_, index) => index + 1));
  for (const { line, lastLine } of [...messages, ...noise]) for (let at = line; at <= lastLine; at++) left.delete(at);
  for (const { line } of unread) left.delete(line);
  return [...left];
}

describe.each(FORMATS)('a log in %s', (format) => {
  const text = SAMPLES[format];
  const transcript = readTranscript(text);

  it('is recognised, and every line is read', () => {
    expect(transcript).toMatchObject({ format, unread: [], notes: [] });
    expect(linesUnaccountedFor(transcript)).toEqual([]);
  });

  it('gives the speech, the emote and the one roll', () => {
    expect(transcript.messages).toContainEqual(
      expect.objectContaining({ speaker: 'Zoë', kind: 'say', text: 'En garde!' }),
    );
    const emotes = transcript.messages.filter((message) => message.kind === 'emote');
    expect(emotes).toMatchObject(format === 'forum' ? [] : [{ speaker: 'Zoë', text: 'lunges.' }]);
    expect(transcript.rolls).toMatchObject([{ roller: 'Zoë', sides: 100, faces: [62], total: 62 }]);
  });

  it.each([
    ['with a byte order mark', iconv.encode(text, 'utf-8', { addBOM: true })],
    ['in UTF-16', iconv.encode(text, 'utf-16le', { addBOM: true })],
    ['in UTF-16 with no mark', iconv.encode(text, 'utf-16be'), 'utf-16be'],
    ['with CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['in Windows-1252, so named', iconv.encode(text, 'windows-1252'), 'windows-1252'],
    ['with no-break spaces', Buffer.from(text.replaceAll(' ', '\u00a0'))],
    ['gzipped', gzipSync(text)],
  ])('reads the same %s', (_, bytes, named = undefined) => {
    const { name, encoding, digest, characters, ...read } = readLog(bytes, { encoding: named });
    expect(read).toEqual(transcript);
  });

  it('reads the same in Windows-1252, with a note of the encoding that it took', () => {
    const { name, encoding, digest, characters, ...read } = readLog(iconv.encode(text, 'windows-1252'));
    const guess = { code: 'guessed-encoding', line: 1, message: expect.stringContaining(encoding) };
    expect(read).toEqual({ ...transcript, notes: [guess, ...transcript.notes] });
  });

  it('reads the same when it is fenced as code', () => {
    const fenced = readTranscript(`\`\`\`text\n${text.trimEnd()}\n\`\`\`\n`);
    expect(fenced).toMatchObject({ format, unread: [], rolls: [{ faces: [62] }] });
  });

  it('accounts for every line however it is mangled', () => {
    const everyLine = Object.values(SAMPLES).flatMap((sample) => sample.split('\n'));
    const insertion = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('\n', '"', '[', '{', ']', '}', '\t'),
      fc.constantFrom(...everyLine),
    );
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(20), insertion), { maxLength: 6 });
    const property = fc.property(edits, fc.boolean(), (changes, isForced) => {
      const mangled = changes.reduce((log, [at, cut, added]) => log.slice(0, at) + added + log.slice(at + cut), text);
      const read = readTranscript(mangled, isForced ? { format } : {});
      expect(linesUnaccountedFor(read)).toEqual([]);
      expect(read.rolls.flatMap((roll) => [...roll.faces, roll.total ?? 0]).every(Number.isFinite)).toBe(true);
    });
    fc.assert(property, { seed: 8, numRuns: 200 });
  });
});

describe('readLog', () => {
  it('reads any bytes, or refuses them with a reason', () => {
    const property = fc.property(fc.uint8Array({ maxLength: 300 }), (bytes) => {
      try {
        expect(linesUnaccountedFor(readLog(bytes))).toEqual([]);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 200 });
  });

  it('refuses a log over 50 MB, packed or not', () => {
    const large = Buffer.alloc(MAX_LOG_BYTES + 1, 'a');
    expect(() => readLog(large)).toThrow('over 50 MB');
    expect(() => readLog(gzipSync(large, { level: 1 }))).toThrow('over 50 MB');
  });

  it('names the cause when a file is damaged or is not text', () => {
    expect(() => readLog(gzipSync(SAMPLES.mirc).subarray(0, 40))).toThrow('damaged or cut short');
    expect(() => readLog(Buffer.from('PK\x03\x04rest'))).toThrow('zip archive');
  });

  it('lists every line of prose as unread', () => {
    const read = readTranscript('Dear staff,\n\nplease look at our fight.\n');
    expect(read).toMatchObject({ format: 'unknown', messages: [], unread: [{ line: 1 }, { line: 3 }] });
  });

  it('reports progress that only rises, up to 1', () => {
    const steps: number[] = [];
    readTranscript('[21:01] <Kit> hello\n'.repeat(20_000), { onProgress: (done) => steps.push(done) });
    expect(steps.length).toBeGreaterThan(4);
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
    expect(steps.at(-1)).toBe(1);
  });
});
