import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { until } from '../../support';
import { onCleanUp } from './processes';

/** A TCP relay on loopback that can lose what comes back, or break. */
export class Wire {
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (near) => this.relay(near));
  private repliesLost: number | undefined;

  private constructor(private readonly targetPort: () => number) {}

  static async to(targetPort: () => number): Promise<Wire> {
    const wire = new Wire(targetPort);
    await once(wire.server.listen(0, '127.0.0.1'), 'listening');
    onCleanUp(() => (wire.cut(), wire.server.close()));
    return wire;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  cut(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  /** Requests still arrive and are carried out. Once `enough` holds and some answer has been lost, the wire is cut. */
  async loseReplies(enough: () => boolean | Promise<boolean> = () => true): Promise<void> {
    this.repliesLost = 0;
    await until(async () => this.repliesLost !== 0 && (await enough()));
    this.cut();
    this.repliesLost = undefined;
  }

  private relay(near: Socket): void {
    const far = connect({ port: this.targetPort(), host: '127.0.0.1', noDelay: true });
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ] as const) {
      this.sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => (this.sockets.delete(socket), other.destroy()));
    }
    near.pipe(far);
    far.on('data', (bytes) => {
      if (this.repliesLost === undefined) near.write(bytes);
      else this.repliesLost += 1;
    });
  }
}
