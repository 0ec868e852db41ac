import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';

const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);

/** Discord's gateway, as far as a bot that takes only interactions meets it. */
export class Gateway {
  identifies = 0;
  resumes = 0;
  /** While set, every identify is closed with it. */
  closesWith: number | undefined;
  private socket: WebSocket | undefined;
  private session = { id: '', sent: [] as object[] };
  private readonly server: WebSocketServer;

  constructor(
    server: Server,
    private readonly token: string,
    private readonly url: () => string,
  ) {
    this.server = new WebSocketServer({ server }).on('connection', (socket) => {
      socket.on('message', (data) => this.hear(socket, JSON.parse(String(data))));
      socket.on('close', () => this.socket === socket && (this.socket = undefined));
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    });
  }

  get connections(): number {
    return this.server.clients.size;
  }

  get isReady(): boolean {
    return this.socket !== undefined;
  }

  /** While the bot is away it is kept for a resume. */
  dispatch(type: string, data: object): void {
    const event = { op: 0, t: type, s: this.session.sent.length + 1, d: data };
    this.session.sent.push(event);
    this.socket?.send(JSON.stringify(event));
  }

  /** By default as a fault of Discord's own, after which a bot resumes. */
  drop(code = 4000): void {
    this.socket?.close(code);
    this.socket = undefined;
  }

  close(): void {
    for (const socket of this.server.clients) socket.terminate();
    this.server.close();
  }

  private hear(socket: WebSocket, { op, d }): void {
    if (op === 1) return socket.send(JSON.stringify({ op: 11 }));
    if (d.token !== this.token) return socket.close(4004);
    if (op === 2) {
      this.identifies++;
      if (this.closesWith || d.intents & PRIVILEGED_INTENTS) return socket.close(this.closesWith ?? 4014);
      [this.socket, this.session] = [socket, { id: randomUUID(), sent: [] }];
      return this.dispatch('READY', { session_id: this.session.id, resume_gateway_url: this.url() });
    }
    if (op !== 6) return socket.close(4001);
    if (d.session_id !== this.session.id) return socket.send(JSON.stringify({ op: 9, d: false }));
    this.resumes++;
    this.socket = socket;
    // It starts one early: an event may come more than once.
    for (const event of this.session.sent.slice(Math.max(1, d.seq - 1))) socket.send(JSON.stringify(event));
    this.dispatch('RESUMED', {});
  }
}
