import type { IncomingMessage } from 'node:http';
import { Refusal } from '../refusal';

const overLimit = (maxBytes: number) =>
  new Refusal('too-large', `The body is over this route's limit of ${maxBytes} bytes.`);

/** Gathers a request's body, or refuses it as soon as it is known to be too large. `done` is called once. */
export function receive(message: IncomingMessage, maxBytes: number, done: (outcome: Buffer | Refusal) => void): void {
  if (Number(message.headers['content-length']) > maxBytes) return done(overLimit(maxBytes));
  const chunks: Buffer[] = [];
  let received = 0;

  function onData(chunk: Buffer): void {
    received += chunk.length;
    if (received > maxBytes) finish(overLimit(maxBytes));
    else chunks.push(chunk);
  }
  const onEnd = () => finish(Buffer.concat(chunks));
  const onError = () => finish(new Refusal('invalid', 'The connection closed before the whole body had come.'));

  function finish(outcome: Buffer | Refusal): void {
    message.off('data', onData).off('end', onEnd).off('error', onError);
    done(outcome);
  }
  message.on('data', onData).on('end', onEnd).on('error', onError);
}
