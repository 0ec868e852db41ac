import type { Problem } from '@api/http/problem.types';
import { saveAs } from '../lib/save-as';
import { Saved } from '../lib/saved';
import type { AnswerOf, BodyOf, Queried, Routed } from './routes';

export const savedKey = new Saved('key');

type HeaderValues = Readonly<Record<string, string>>;
export type Query = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** The service said no, or (with status 0) could not be reached. Its message is fit to show. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly problem: Partial<Problem>,
  ) {
    super(problem.detail ?? `The service answered with error ${status}. Try again in a moment.`);
  }

  /** Asking again may get another answer, and a write may or may not have been stored. */
  get isPassing(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

export function withQuery<Path extends string>(path: Path, query: Query): Queried<Path> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== '');
  const parameters = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return parameters ? (`${path}${path.includes('?') ? '&' : '?'}${parameters}` as Queried<Path>) : path;
}

let keyRefused: (() => void) | undefined;

/** `listener` hears when the service refuses the saved key, whatever the request was for. */
export function onKeyRefused(listener: () => void): void {
  keyRefused = listener;
}

type Init = RequestInit & { headers?: HeaderValues };

/** With any path. Pages use the calls below, which take only the service's routes. */
export async function send(path: string, init: Init = {}): Promise<Response> {
  const key = savedKey.get();
  // A share link's token stays in the fragment while its fight is on show, so that any moment of it can be passed on.
  const share = /^#share=([\w-]+)/.exec(location.hash)?.[1];
  const headers = {
    ...(key !== null && { authorization: `Bearer ${key}` }),
    ...(share !== undefined && { 'x-share-token': share }),
    ...init.headers,
  };
  const response = await fetch(path, { ...init, headers }).catch((error: unknown) => {
    if (init.signal?.aborted) throw error;
    throw new ApiError(0, { detail: 'The service cannot be reached. Check your connection, then try again.' });
  });
  if (response.ok) return response;
  // The key may have changed while the answer was on its way.
  if (response.status === 401 && headers.authorization === `Bearer ${savedKey.get()}`) keyRefused?.();
  throw new ApiError(response.status, (await response.json().catch(() => ({}))) as Partial<Problem>);
}

/** A read whose answer is not JSON. */
export const request = <Path extends string>(path: Routed<'get', Path>, init?: Omit<Init, 'method'>) =>
  send(path, init);

/** For a caller that has checked the path already. */
export async function read<Answer>(path: string, signal?: AbortSignal, headers?: HeaderValues): Promise<Answer> {
  return (await send(path, { signal, headers })).json() as Promise<Answer>;
}

export const get = <Path extends string>(path: Routed<'get', Path>, signal?: AbortSignal, headers?: HeaderValues) =>
  read<AnswerOf<'get', Path>>(path, signal, headers);

/** The keys of writes whose fate is not known, so that pressing the button again cannot store one twice. */
const unanswered = new Map<string, string>();

// `crypto.randomUUID` is missing on plain HTTP, which a community's own network may use.
export const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

const fingerprintOf = (body: unknown) =>
  body instanceof File ? `${body.name} ${body.size} ${body.lastModified}` : JSON.stringify(body);

/** A file goes as its bytes, anything else as JSON. */
async function write<Answer>(method: string, path: string, body: unknown, extra: HeaderValues = {}): Promise<Answer> {
  const fingerprint = `${method} ${path} ${fingerprintOf(body)}`;
  const key = unanswered.get(fingerprint) ?? freshKey();
  unanswered.set(fingerprint, key);
  const isBytes = body instanceof Blob;
  const type = body !== undefined && { 'content-type': isBytes ? 'application/octet-stream' : 'application/json' };
  try {
    const headers = { 'idempotency-key': key, ...type, ...extra };
    const text = await (await send(path, { method, headers, body: isBytes ? body : JSON.stringify(body) })).text();
    unanswered.delete(fingerprint);
    return (text === '' ? undefined : JSON.parse(text)) as Answer;
  } catch (error) {
    if (error instanceof ApiError && !error.isPassing) unanswered.delete(fingerprint);
    throw error;
  }
}

export const post = <Path extends string>(
  path: Routed<'post', Path>,
  body?: BodyOf<'post', Path>,
  headers?: HeaderValues,
) => write<AnswerOf<'post', Path>>('POST', path, body ?? {}, headers);
export const put = <Path extends string>(path: Routed<'put', Path>, body: BodyOf<'put', Path>) =>
  write<AnswerOf<'put', Path>>('PUT', path, body);
export const patch = <Path extends string>(path: Routed<'patch', Path>, body: BodyOf<'patch', Path>) =>
  write<AnswerOf<'patch', Path>>('PATCH', path, body);
export const remove = <Path extends string>(path: Routed<'delete', Path>) =>
  write<AnswerOf<'delete', Path>>('DELETE', path, undefined);

/** A plain link could not carry the key. */
export async function download<Path extends string>(path: Routed<'get', Path>, fileName: string): Promise<void> {
  saveAs(fileName, await (await send(path)).blob());
}
