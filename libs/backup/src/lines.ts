import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BadBackup } from './format';

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);

/** Above the largest event, even if every one of its characters is escaped. */
const MAX_LINE_BYTES = 8_000_000;
const CHUNK_BYTES = 256 * 1024;
const utf8 = new TextDecoder();

async function openUnpacked(path: string): Promise<Readable> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  const bytes = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // A failure reaches the reader through the last stream, so the callback has nothing to do.
  return buffer.equals(GZIP_MAGIC) ? pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined) : bytes;
}

/** A file's lines, some at a time, whether or not a browser or a person has unpacked it on the way. */
export async function* linesOf(path: string): AsyncGenerator<string[]> {
  let input: Readable | undefined;
  let page: string[] = [];
  let pageBytes = 0;
  try {
    input = withLineLimit(await openUnpacked(path));
    // Split as bytes, because readline in a newer Node also ends a line at U+2028, which a post may hold.
    for await (const line of createInterface({ input: input.setEncoding('latin1'), crlfDelay: Infinity })) {
      page.push(utf8.decode(Buffer.from(line, 'latin1')));
      if ((pageBytes += line.length) < CHUNK_BYTES) continue;
      yield page;
      [page, pageBytes] = [[], 0];
    }
  } catch (error) {
    throw explained(error as NodeJS.ErrnoException, path);
  } finally {
    input?.destroy();
  }
  yield page;
}

/** readline would gather one endless line until memory ran out. */
function withLineLimit(input: Readable): Readable {
  let unbroken = 0;
  return input.on('data', (chunk: string) => {
    unbroken = chunk.includes('\n') ? 0 : unbroken + chunk.length;
    if (unbroken > MAX_LINE_BYTES) input.destroy(new BadBackup('It is not a backup: a line is far too long.'));
  });
}

function explained(error: NodeJS.ErrnoException, path: string): Error {
  if (error.code === 'ENOENT') return new BadBackup(`There is no file ${path}.`);
  if (error.code === 'EISDIR') return new BadBackup(`${path} is a folder, not a backup.`);
  if (error.code === 'Z_BUF_ERROR') return new BadBackup('The backup is cut short. Copy it again.');
  if (error.code?.startsWith('Z_')) return new BadBackup(`The backup is damaged: ${error.message}.`);
  return error;
}
