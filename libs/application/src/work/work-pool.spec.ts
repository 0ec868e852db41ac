import { WorkPool } from './work-pool';

const LINE = '[21:00] <Ash> Hello.\n';

async function read(bytes) {
  const job = { job: 'read', id: 'log', bytes, options: {}, progress: new Float64Array(1) };
  return (await new WorkPool().onLogs('ash', job, [bytes])).messages;
}

it('leaves no copy of a large log behind', async () => {
  const bytes = Buffer.from(LINE.repeat(1000));
  expect([await read(bytes), bytes.length]).toEqual([1000, 0]);
});

it('leaves a small one, whose memory is shared with other buffers', async () => {
  const bytes = Buffer.from(LINE);
  expect([await read(bytes), bytes.toString()]).toEqual([1, LINE]);
});

it('leaves an empty one fit to be used again', async () => {
  const bytes = Buffer.alloc(0);
  await read(bytes).catch(() => undefined);
  expect(() => new Uint8Array(bytes.buffer)).not.toThrow();
});
