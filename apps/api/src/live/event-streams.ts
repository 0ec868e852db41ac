import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { firstValueFrom, fromEvent, interval, merge, type Observable, timeout } from 'rxjs';
import type { Member } from '#access';
import { Authenticator } from '#application';
import { Refusal } from '#refusal';
import { keyIn } from '../access/bearer';
import { LOGGER } from '../tokens';

const HEARTBEAT_MS = 15_000;
const SLOW_READER_MS = 30_000;
const MAX_STREAMS = 2000;
const MAX_STREAMS_PER_READER = 100;

export interface ServerEvent<Data = unknown> {
  /** What the reader sends back as `Last-Event-ID` to go on from here. */
  readonly id: string;
  readonly event: string;
  readonly data: Data;
}

export interface EventFeed<Data> {
  /** Where to start when the request has no `Last-Event-ID`. */
  readonly after?: string | undefined;
  /** Emits whenever there may be something new. */
  readonly wake: Observable<unknown>;
  /** The next page after this id, as this viewer may see it now; empty when there is no more. */
  next(after: string | undefined, viewer: Member | undefined): Promise<readonly ServerEvent<Data>[]>;
}

/** What a live route returns. It holds nothing: its type tells the OpenAPI document what each event carries. */
export interface EventStream<Data> {
  readonly carries?: Data;
}

/**
 * Server-sent events. A page is fetched only once the reader has taken the one before,
 * so a reader that stalls holds one page of memory, and is dropped after a while.
 */
@Injectable()
export class EventStreams {
  private readonly readers = new Map<ServerResponse, string>();

  constructor(
    private readonly authenticator: Authenticator,
    @Inject(LOGGER) private readonly log: Logger,
  ) {}

  get count(): number {
    return this.readers.size;
  }

  /** An error from the first page is an ordinary problem document. A later one ends the stream. */
  async open<Data>(reply: FastifyReply, feed: EventFeed<Data>): Promise<EventStream<Data>> {
    await this.start(reply, feed);
    return {};
  }

  private async start(reply: FastifyReply, feed: EventFeed<unknown>): Promise<void> {
    const { request, raw: response } = reply;
    const after = request.headers['last-event-id']?.toString() || feed.after;
    const firstPage = await feed.next(after, request.member);
    if (response.destroyed) return void reply.hijack();
    this.admit(response, request.member?.id ?? request.ip);

    reply.hijack();
    response.writeHead(200, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
    });
    if (request.method === 'HEAD') return void response.end();
    response.write('retry: 2000\n\n');

    let cursor = firstPage.at(-1)?.id ?? after;
    const nextPage = async () => {
      // Asked again for every page, so that a revoked key stops a stream that is already open.
      const page = await feed.next(cursor, await this.authenticator.identify(keyIn(request)));
      cursor = page.at(-1)?.id ?? cursor;
      return page;
    };
    pump(response, firstPage, nextPage, feed.wake).catch((error: unknown) => {
      this.log.info({ requestId: request.id, cause: String(error) }, 'live stream ended');
      response.destroy();
    });
  }

  /** Readers reconnect by themselves, to this node or another, and go on where they were. */
  closeAll(): void {
    for (const response of this.readers.keys()) response.end(() => response.destroy());
  }

  private admit(response: ServerResponse, reader: string): void {
    const held = [...this.readers.values()].filter((other) => other === reader).length;
    if (held >= MAX_STREAMS_PER_READER || this.readers.size >= MAX_STREAMS) {
      throw new Refusal('too-many', 'Too many live streams are open. Close one, or try later.', {
        retryAfterSeconds: 10,
      });
    }
    this.readers.set(response, reader);
    response.once('close', () => this.readers.delete(response));
  }
}

function format({ id, event, data }: ServerEvent): string {
  return `id: ${id}\nevent: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
}

async function pump(
  response: ServerResponse,
  firstPage: readonly ServerEvent[],
  nextPage: () => Promise<readonly ServerEvent[]>,
  wake: Observable<unknown>,
): Promise<void> {
  // Something may have happened while the first page was read.
  let woken = true;
  let resume: () => void = () => undefined;
  const signal = () => {
    woken = true;
    resume();
  };
  const isOpen = () => !response.destroyed && !response.writableEnded;
  const drained$ = merge(fromEvent(response, 'drain'), fromEvent(response, 'close')).pipe(timeout(SLOW_READER_MS));
  const subscription = merge(wake, interval(HEARTBEAT_MS)).subscribe(signal);
  response.once('close', signal);
  try {
    for (let page = firstPage; isOpen(); page = await nextPage()) {
      if (!response.write(page.map(format).join('') || ':\n\n')) await firstValueFrom(drained$);
      if (page.length === 0 && !woken) await new Promise<void>((resolve) => (resume = resolve));
      if (!isOpen()) return;
      woken = false;
    }
  } finally {
    subscription.unsubscribe();
  }
}
