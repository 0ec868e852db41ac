import { ApiError, freshKey, post, withQuery } from '../api/client';
import { keepFile, keptFile } from '../lib/kept-files';
import { filesOf, megabytesFor, routesFor } from './errand';

export interface HowToRead {
  readonly format?: string;
  readonly dateOrder?: string;
  readonly encoding?: string;
}

/** A log that has been sent. The browser keeps its bytes, so that it can be sent again. */
export interface Source {
  readonly name: string;
  /** Its name among the kept files. */
  readonly file: string;
  readonly how: HowToRead;
  /** The Idempotency-Key that it was sent with, under which it gets the same id again. */
  readonly key: string;
  readonly id: string;
  /** Of a fight that its own player submits. */
  readonly isOwn?: boolean;
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  readonly shiftMinutes?: number | undefined;
}

export const pathOf = ({ id, isOwn }: Source) => `${routesFor(isOwn)}/logs/${id}` as const;

async function send({ name, how, key, isOwn }: Omit<Source, 'id'>, bytes: ArrayBuffer): Promise<string> {
  const path = withQuery(`${routesFor(isOwn)}/logs`, { name: name.slice(-200), ...how });
  return (await post(path, new File([bytes], name), { 'idempotency-key': key })).id;
}

async function bytesOf({ name, file }: Source): Promise<ArrayBuffer> {
  const bytes = await keptFile(file);
  if (!bytes) throw new Error(`Neither the service nor this browser still has ${name}. Remove it, and add it again.`);
  return bytes;
}

export async function addSource(member: string, file: File, how: HowToRead, isOwn: boolean): Promise<Source> {
  const most = megabytesFor(isOwn);
  if (file.size > most * 2 ** 20)
    throw new Error(`${file.name} is over ${most} MB. Cut it down to the days around the fight.`);
  // A copy, since a chat client goes on writing to its log.
  const bytes = await file.arrayBuffer();
  const key = freshKey();
  const source = { name: file.name, file: filesOf(member, isOwn) + key, how, key, isOwn };
  const id = await send(source, bytes);
  await keepFile(source.file, bytes);
  return { ...source, id };
}

export async function readAgain(source: Source, how: HowToRead): Promise<Pick<Source, 'how' | 'key' | 'id'>> {
  const reading = { how: { ...source.how, ...how }, key: freshKey() };
  return { ...reading, id: await send({ ...source, ...reading }, await bytesOf(source)) };
}

/** The service holds a log only in memory, and not for long. If it has let one go, they are sent again. */
export async function withLogs<Answer>(sources: readonly Source[], ask: () => Promise<Answer>): Promise<Answer> {
  try {
    return await ask();
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 410) throw error;
  }
  for (const source of sources) await send(source, await bytesOf(source));
  return ask();
}
