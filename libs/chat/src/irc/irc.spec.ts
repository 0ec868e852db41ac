import { ircAddressOf } from './address';
import { linesOf } from './lines';
import { SendQueue } from './send-queue';

describe('IRC_URL', () => {
  it.each([
    ['irc://referee@127.0.0.1:6667/arena', { host: '127.0.0.1', port: 6667, tls: false, channels: ['#arena'] }],
    [
      'ircs://referee@IRC.Example.net/#arena,%23%23dice/',
      { host: 'irc.example.net', port: 6697, tls: true, channels: ['#arena', '##dice'] },
    ],
    ['irc://Ref[1]:p%40ss@[::1]/&café', { host: '::1', nick: 'Ref[1]', password: 'p@ss', channels: ['&café'] }],
  ])('reads %s', (url, address) => expect(ircAddressOf(url)).toMatchObject(address));

  it.each([
    'irc.example.net',
    'https://referee@irc.example.net/arena',
    'irc://irc.example.net/arena',
    'irc://referee@irc.example.net',
    'irc://referee@irc.example.net/arena,',
    'irc://referee@irc.example.net/arena%0D%0AQUIT',
    'irc://referee@irc.example.net/100%',
  ])('refuses %s', (url) => expect(ircAddressOf(url)).toBeUndefined());
});

it('keeps lines apart where one has no full stop', () => {
  expect(linesOf('Round 1.\nNext: Bo. !attack\nBo: unhurt.')).toEqual(['Round 1. Next: Bo. !attack | Bo: unhurt.']);
});

describe('the send queue', () => {
  function queueOf() {
    const written = [];
    let isWritten;
    const pinged = new Promise<string>((resolve) => (isWritten = resolve));
    const queue = new SendQueue((line) => (line.startsWith('PING') ? isWritten(line.slice(5)) : written.push(line)), 0);
    return { queue, written, pinged };
  }
  const reply = (to, text) => ({ verb: 'NOTICE', to, lines: [text] }) as const;

  it('puts a fight before replies, and drops those of someone who floods or has gone', async () => {
    const { queue, written, pinged } = queueOf();
    for (let count = 1; count <= 50; count += 1)
      queue.reply(
        'pest',
        reply(() => 'pest', `help ${count}`),
      );
    queue.reply(
      'gone',
      reply(() => undefined, 'a secret'),
    );
    const said = queue.announce('#arena', ['#1 Ash attacks.']);
    queue.confirm(await pinged);
    await said;
    await new Promise((resolve) =>
      queue.reply(
        'wren',
        reply(() => resolve(undefined), ''),
      ),
    );
    expect(written.slice(0, 2)).toEqual(['NOTICE pest :help 1', 'PRIVMSG #arena :#1 Ash attacks.']);
    expect(written.slice(2)).toEqual([2, 3, 4, 5, 6].map((count) => `NOTICE pest :help ${count}`));
  });

  it.each(['close', 'refuse'])('does not count a line as said if, before its receipt, comes a %s', async (how) => {
    const { queue, pinged } = queueOf();
    const said = queue.announce('#arena', ['#1 Ash attacks.']);
    const token = await pinged;
    if (how === 'close') queue.close(new Error('No.'));
    else queue.refuse('#arena', new Error('No.'));
    queue.confirm(token);
    await expect(said).rejects.toThrow('No.');
  });
});
