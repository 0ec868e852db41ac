import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { ApiError, send } from './client';
import type { Routed } from './routes';

const RECONNECT_MS = { first: 1_000, longest: 30_000 };

interface Listener {
  onEvent(event: EventSourceMessage): void;
  onConnected(connected: boolean): void;
}

/** Server-sent events over fetch, because `EventSource` cannot send a key. It resumes after the last event seen. */
async function follow(path: string, signal: AbortSignal, listener: Listener): Promise<void> {
  let lastId: string | undefined;
  let wait = RECONNECT_MS.first;
  const onEvent = (event: EventSourceMessage) => {
    lastId = event.id ?? lastId;
    listener.onEvent(event);
  };
  while (!signal.aborted) {
    try {
      const { body } = await send(path, { signal, headers: lastId ? { 'last-event-id': lastId } : {} });
      listener.onConnected(true);
      wait = RECONNECT_MS.first;
      const parser = createParser({ onEvent });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) parser.feed(chunk.value);
    } catch (error) {
      if (error instanceof ApiError && !error.isPassing && error.status !== 429) return;
    } finally {
      listener.onConnected(false);
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
    wait = Math.min(wait * 2, RECONNECT_MS.longest);
  }
}

function watchVisibility(onChange: () => void) {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

/** Follows a live route, and says whether it is connected. A hidden tab lets go: a browser has six connections a host. */
export function useLive<Path extends string>(
  path: Routed<'get', Path> | undefined,
  onEvent: (event: EventSourceMessage) => void,
): boolean {
  const [connected, setConnected] = useState(false);
  const hidden = useSyncExternalStore(watchVisibility, () => document.hidden);
  const handle = useEffectEvent(onEvent);
  useEffect(() => {
    if (path === undefined || hidden) return undefined;
    const leaving = new AbortController();
    void follow(path, leaving.signal, { onEvent: (event) => handle(event), onConnected: setConnected });
    return () => leaving.abort();
  }, [path, hidden]);
  return connected;
}
