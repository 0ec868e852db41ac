import { refusalOf } from '#refusal';
import { FairQueue, strangerAt, THE_SERVICE } from './fair-queue';

describe('the queue for heavy work', () => {
  beforeEach(() => void jest.useFakeTimers());
  afterEach(() => void jest.useRealTimers());

  function queueOf(limits = {}) {
    const queue = new FairQueue({ atOnce: 1, waiting: 4, waitingPerCaller: 2, deadlineSeconds: 60, ...limits });
    const started: string[] = [];
    const finishers: (() => void)[] = [];
    const ask = (caller: string) =>
      queue
        .run(caller, (deadline) => {
          started.push(caller);
          return new Promise<void>((resolve, reject) => {
            finishers.push(resolve);
            deadline.onabort = () => reject(new Error('aborted'));
          });
        })
        .catch((error) => error);
    const settle = () => jest.advanceTimersByTimeAsync(0);
    const finishOne = () =>
      settle()
        .then(() => finishers.shift()?.())
        .then(settle);
    return { queue, started, ask, settle, finishOne };
  }

  it("lets a newcomer go before another's backlog", async () => {
    const { started, ask, finishOne } = queueOf();
    ['ash', 'ash', 'ash', 'bo', 'cy'].forEach(ask);
    for (let done = 0; done < 4; done++) await finishOne();
    expect(started).toEqual(['ash', 'bo', 'cy', 'ash', 'ash']);
  });

  it('never gives one caller every thread', async () => {
    const { started, ask, settle } = queueOf({ atOnce: 2 });
    ['ash', 'ash', 'bo', 'cy'].forEach(ask);
    await settle();
    expect(started).toEqual(['ash', 'bo']);
  });

  it('refuses a caller past their share, and everyone but the service once it is full', async () => {
    const { ask, finishOne } = queueOf();
    ['ash', 'ash', 'ash'].forEach(ask);
    expect(refusalOf(() => ask('ash'))).toMatchObject({ kind: 'too-many', details: { retryAfterSeconds: 2 } });
    expect(refusalOf(() => ask(strangerAt('192.0.2.1')))?.kind).toBe('unavailable');
    ['bo', 'cy'].forEach(ask);
    expect(refusalOf(() => ask('dee'))).toMatchObject({ kind: 'unavailable', details: { retryAfterSeconds: 2 } });
    expect(refusalOf(() => ask(THE_SERVICE))).toBeUndefined();
    await finishOne();
    expect(refusalOf(() => ask('dee'))).toBeUndefined();
  });

  it('stops work at its deadline, and goes on with the next', async () => {
    const { started, ask } = queueOf();
    const endless = ask('ash');
    await jest.advanceTimersByTimeAsync(30_000);
    ask('bo');
    await jest.advanceTimersByTimeAsync(30_000);
    expect(await endless).toMatchObject({ kind: 'unavailable', message: expect.stringContaining('took longer') });
    expect(started).toEqual(['ash', 'bo']);
  });

  it('never starts what has waited past its deadline', async () => {
    const { queue, started, ask, settle } = queueOf();
    let release = () => {};
    queue.run('ash', () => new Promise<void>((resolve) => (release = resolve)));
    const waiting = ask('bo');
    await jest.advanceTimersByTimeAsync(60_000);
    expect(await waiting).toMatchObject({ kind: 'unavailable', message: expect.stringContaining('waited longer') });
    release();
    ask('cy');
    await settle();
    expect(started).toEqual(['cy']);
  });
});
