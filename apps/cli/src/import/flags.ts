import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { MAX_LOG_BYTES, SPEAKER_ROLES, tooLarge, type DateOrder, type Format, type Match } from '#transcripts';

export interface ImportFlags {
  json?: boolean;
  detail?: boolean;
  format?: Format;
  encoding?: string;
  dateOrder?: DateOrder;
  template?: string[];
  fight?: string;
  game?: string[];
  fightEncoding?: string;
  lines?: ReturnType<typeof linesOf>[];
  shift?: number[];
  speaker?: Match[];
  answer?: [string, string][];
  out?: string;
  force?: boolean;
}

export function collect<T>(read: (text: string) => T) {
  return (text: string, earlier: T[] = []): T[] => [...earlier, read(text)];
}

export function linesOf(text: string): { from: number | undefined; to: number | undefined } {
  const [range, from, to] = /^(\d*)-(\d*)$/.exec(text) ?? [];
  if (!range) throw new InvalidArgumentError('Give it as 120-340, 120- or -340.');
  return { from: from ? Number(from) : undefined, to: to ? Number(to) : undefined };
}

export function shiftOf(text: string): number {
  if (!/^[+-]?\d{1,4}$/.test(text)) throw new InvalidArgumentError('Give whole minutes, such as -300.');
  return Number(text);
}

export function answerOf(text: string): [string, string] {
  const at = text.lastIndexOf('=');
  if (at < 1) throw new InvalidArgumentError('It needs an "=" between its two parts.');
  return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

export function matchOf(text: string): Match {
  const [speaker, who] = answerOf(text);
  const role = SPEAKER_ROLES.find((each) => each === who && each !== 'fighter');
  return role ? { speaker, role } : { speaker, role: 'fighter', fighter: who };
}

/** Refuses an oversized file before reading it, and a pipe as soon as it has given too much. */
export async function bytesOf(path: string): Promise<{ bytes: Buffer; fileName: string }> {
  if (path !== '-') {
    const found = await stat(path).catch(() => undefined);
    if (!found || found.isDirectory())
      throw new Error(found ? `${path} is a folder. Name the files in it.` : `There is no file ${path}.`);
    if (found.size > MAX_LOG_BYTES) throw tooLarge();
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_LOG_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return { bytes: Buffer.concat(chunks), fileName: path === '-' ? 'standard input' : basename(path) };
}
