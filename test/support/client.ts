import { setImmediate as nextTurn } from 'node:timers/promises';
import { requireDocumented } from './documented';

export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, otherwise text. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  body: any;
}

type ExtraHeaders = Record<string, string>;

/** Calls the service over real HTTP with one key, or with none. Every answer is checked against the OpenAPI document. */
export class Client {
  constructor(
    private readonly baseUrl: () => string,
    readonly key?: string,
    readonly id = '',
  ) {}

  get = (path: string, headers?: ExtraHeaders) => this.send('GET', path, undefined, headers);
  delete = (path: string, headers?: ExtraHeaders) => this.send('DELETE', path, undefined, headers);
  post = (path: string, body?: unknown, headers?: ExtraHeaders) => this.send('POST', path, body, headers);
  put = (path: string, body?: unknown, headers?: ExtraHeaders) => this.send('PUT', path, body, headers);
  patch = (path: string, body?: unknown, headers?: ExtraHeaders) => this.send('PATCH', path, body, headers);

  /** For setting a scene: the body of a POST that has to succeed. */
  async create(path: string, body?: unknown): Promise<Answer['body']> {
    const answer = await this.post(path, body);
    if (answer.status >= 300) throw new Error(`POST ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  /** A string or bytes are sent as they are; anything else as JSON. */
  async send(method: string, path: string, body?: unknown, headers: ExtraHeaders = {}): Promise<Answer> {
    const asItIs = body === undefined || typeof body === 'string' || ArrayBuffer.isView(body);
    const response = await fetch(this.baseUrl() + path, {
      method,
      headers: { ...this.authorization(), ...(!asItIs && { 'content-type': 'application/json' }), ...headers },
      body: asItIs ? (body as string | undefined) : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text !== '' && /json/.test(response.headers.get('content-type') ?? '');
    const answer = { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
    requireDocumented(exchangeOf(method, path, response), answer.body);
    if (method !== 'GET') await nextMillisecond();
    return answer;
  }

  /** Opens a stream of server-sent events. `next` gives `undefined` once the server has ended it. */
  async listen(path: string, headers: ExtraHeaders = {}) {
    const closing = new AbortController();
    const response = await fetch(this.baseUrl() + path, {
      headers: { ...this.authorization(), ...headers },
      signal: closing.signal,
    });
    const events = serverEvents(path, response);
    return { status: response.status, next: async () => (await events.next()).value, close: () => closing.abort() };
  }

  private authorization(): ExtraHeaders {
    return this.key === undefined ? {} : { authorization: `Bearer ${this.key}` };
  }
}

/** What is stamped in one millisecond is put in order by its random id, so writes that follow each other must not share one. */
async function nextMillisecond(): Promise<void> {
  for (const now = Date.now(); Date.now() === now;) await nextTurn();
}

function exchangeOf(method: string, path: string, { status, headers }: Response) {
  return { method, path, status, contentType: headers.get('content-type') };
}

async function* serverEvents(path: string, response: Response) {
  let unread = '';
  try {
    for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const blocks = (unread + chunk).split('\n\n');
      unread = blocks.pop() ?? '';
      for (const block of blocks) {
        const [, id, event, data] = /^id: (.*)\nevent: (.*)\ndata: (.*)$/s.exec(block) ?? [];
        if (data === undefined) continue;
        const carried = JSON.parse(data);
        requireDocumented(exchangeOf('GET', path, response), carried);
        yield { id, event, data: carried };
      }
    }
  } catch (error) {
    // How fetch reports a connection that the server dropped.
    if ((error as Error).message !== 'terminated') throw error;
  }
}
