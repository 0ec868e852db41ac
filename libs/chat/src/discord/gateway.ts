import { once } from 'node:events';
import { type API, type APIInteraction, Client, GatewayDispatchEvents } from '@discordjs/core';
import type { REST } from '@discordjs/rest';
import { type SessionInfo, WebSocketManager, WebSocketShardEvents, WebSocketShardStatus } from '@discordjs/ws';

export interface Listener {
  onInteraction(interaction: APIInteraction, api: API): void;
  onConnected(): void;
  /** The library is about to resume. */
  onInterrupted(code: number): void;
}

/** The library tries again twice a second for ever, which would use up the day's sessions. */
const MOST_CLOSES_IN_A_ROW = 3;
const HANDSHAKE_MS = 5000;

/** One connection, with its resumes. It rejects when it needs starting afresh, and resolves only when stopped. */
export async function listen(rest: REST, token: string, listener: Listener, stopping: AbortSignal): Promise<void> {
  let isOver = false;
  const sessions = new Map<number, SessionInfo | null>();
  const gateway = new WebSocketManager({
    token,
    rest,
    // Interactions need none. History is read by REST, so a privileged intent that is off cannot keep the bot out.
    intents: 0,
    handshakeTimeout: HANDSHAKE_MS,
    helloTimeout: HANDSHAKE_MS,
    // A reconnection that is under way outlives `destroy`. It asks for this before it dials, and so is left waiting.
    retrieveSessionInfo: (shard) => (isOver ? new Promise(() => undefined) : (sessions.get(shard) ?? null)),
    updateSessionInfo: (shard, session) => void sessions.set(shard, session),
  });
  new Client({ rest, gateway }).on(GatewayDispatchEvents.InteractionCreate, ({ data, api }) => {
    if (!isOver) listener.onInteraction(data, api);
  });

  try {
    await new Promise<void>((resolve, reject) => {
      let closes = 0;
      const connected = () => {
        closes = 0;
        if (!isOver) listener.onConnected();
      };
      gateway.on(WebSocketShardEvents.Ready, connected).on(WebSocketShardEvents.Resumed, connected);
      gateway.on(WebSocketShardEvents.Error, reject).on(WebSocketShardEvents.SocketError, reject);
      gateway.on(WebSocketShardEvents.Closed, (code) => {
        if (++closes >= MOST_CLOSES_IN_A_ROW) reject(new Error(`The gateway keeps closing, with code ${code}.`));
        else if (!isOver) listener.onInterrupted(code);
      });
      if (stopping.aborted) return resolve();
      stopping.addEventListener('abort', () => resolve());
      gateway.connect().catch(reject);
    });
  } finally {
    isOver = true;
    await hangUp(gateway);
  }
}

/** Destroyed in mid-handshake, the library leaves its socket open with nobody listening for an error. */
async function hangUp(gateway: WebSocketManager): Promise<void> {
  if ((await gateway.fetchStatus()).some((status) => status === WebSocketShardStatus.Connecting)) {
    const signal = AbortSignal.timeout(HANDSHAKE_MS + 500);
    const ends = [WebSocketShardEvents.Hello, WebSocketShardEvents.Ready, WebSocketShardEvents.Closed];
    await Promise.race(ends.map((end) => once(gateway as never, end, { signal }))).catch(() => undefined);
  }
  await gateway.destroy();
}
