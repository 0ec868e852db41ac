import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BadBackup } from './format';

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);

/** Above the largest event, even if every one of its characters is escaped. */
const MAX_LINE_CHARACTERS = 8_000_000;
const CHUNK_BYTES = 256 * 1024;

async function openUnpacked(path: string): Promise<Readable> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  const bytes = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // A failure reaches the reader through the last stream, so the callback has nothing to do.
  return buffer.equals(GZIP_MAGIC) ? pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined) : bytes;
}

/** A file's lines, some at a time, whether or not a browser or a person has unpacked it on the way. */
export async function* linesOf(path: string): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let unfinished = '';
  try {
    for await (const chunk of await openUnpacked(path)) {
      const lines = (unfinished + decoder.decode(chunk as Buffer, { stream: true })).split('\n');
      unfinished = lines.pop() ?? '';
      if (unfinished.length > MAX_LINE_CHARACTERS) throw new BadBackup('It is not a backup: a line is far too long.');
      yield lines;
    }
  } catch (error) {
    throw explained(error as NodeJS.ErrnoException, path);
  }
  yield [unfinished];
}

function explained(error: NodeJS.ErrnoException, path: string): Error {
  if (error.code === 'ENOENT') return new BadBackup(`There is no file ${path}.`);
  if (error.code === 'EISDIR') return new BadBackup(`${path} is a folder, not a backup.`);
  if (error.code === 'Z_BUF_ERROR') return new BadBackup('The backup is cut short. Copy it again.');
  if (error.code?.startsWith('Z_')) return new BadBackup(`The backup is damaged: ${error.message}.`);
  return error;
}
