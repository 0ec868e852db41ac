import { createCanvas, loadImage } from '@napi-rs/canvas';
import { startTestService } from '../support';
import { BOARD, dayOf, recordWin, register } from '../support/characters';

const NAME = 'Ash <img src=x onerror=alert(1)>';
const TAG = 'War [/img] ("1")';

let service, admin, anonymous, ash, bo;
beforeAll(async () => {
  service = await startTestService();
  ({ admin, anonymous } = service);
  [ash, bo] = [await register(admin, NAME), await register(admin, 'Bo')];
  const fight = await recordWin(admin, [ash, bo], dayOf(1), { title: 'A private quarrel' });
  await admin.create(`/v1/encounters/${fight}/tags`, { tag: TAG });
});
afterAll(() => service.stop());

const imageAt = async (query = '') =>
  Buffer.from(await (await fetch(`${service.url}${BOARD}/board.png${query}`)).arrayBuffer());

it('gives a page that shows names as text, and lets that page alone be framed', async () => {
  const { body, headers } = await anonymous.get(`${BOARD}/embed`);
  expect(body).toContain('Ash &lt;img src=x onerror=alert(1)&gt;');
  expect(body).not.toMatch(/<img|<script|private quarrel/);
  expect(headers.get('content-security-policy')).toMatch(
    /^default-src 'none';style-src 'sha256-[^']+';base-uri 'none';form-action 'none'$/,
  );
  for (const path of ['/', '/leaderboards', '/docs', BOARD, `${BOARD}/embed-codes`, '/v1/leaderboards/none/embed']) {
    expect((await anonymous.get(path)).headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  }
});

it('does not print words that are only in its address', async () => {
  const { body } = await anonymous.get(`${BOARD}/embed?tag=Staff are cheats`);
  expect(body).toContain('Nobody is on this board yet');
  expect(body).not.toContain('Staff are cheats');
  expect((await imageAt('?tag=Staff are cheats')).equals(await imageAt('?tag=other'))).toBe(true);
});

it('gives a PNG with a row of writing for each entry, which changes with the board', async () => {
  const png = await imageAt();
  const image = await loadImage(png);
  expect([image.width, image.height, (await loadImage(await imageAt('?limit=1'))).height]).toEqual([520, 208, 176]);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const inkOfName = (row) => pen.getImageData(50, 104 + 32 * row, 270, 32).data.filter((level) => level < 100).length;
  expect([inkOfName(1) > 0, inkOfName(0) > 5 * inkOfName(1)]).toEqual([true, true]);

  const { headers } = await anonymous.get(`${BOARD}/board.png?v=2`);
  const again = () => anonymous.get(`${BOARD}/board.png`, { 'if-none-match': headers.get('etag') });
  expect([headers.get('content-type'), (await again()).status]).toEqual(['image/png', 304]);
  await recordWin(admin, [bo, ash], dayOf(9));
  expect((await again()).status).toBe(200);
});

it('gives codes that a tag cannot break out of, and whose addresses work', async () => {
  const codes = (await anonymous.get(`${BOARD}/embed-codes?theme=dark&tag=${encodeURIComponent(TAG)}`)).body;
  expect(codes.bbcode).toMatch(/^\[url=[^[\]"]+\]\[img\][^[\]]+\[\/img\]\[\/url\]$/);
  expect(codes.markdown).toMatch(/^\[!\[Leaderboard\]\([^()]+\)\]\([^()]+\)$/);
  expect(await (await fetch(codes.page)).text()).toContain('War [/img] (&quot;1&quot;)');
  expect((await fetch(codes.image)).headers.get('content-type')).toBe('image/png');
  expect((await anonymous.get(`${BOARD}/board.png?limit=26`)).status).toBe(400);
});

it('shows nothing to strangers, and embeds for nobody, while the boards are for members', async () => {
  const player = await service.member('player');
  const boards = [
    BOARD,
    `${BOARD}?format=csv`,
    `${BOARD}/factions`,
    `${BOARD}/tags`,
    `${BOARD}/characters/${ash}`,
    '/v1/results',
  ];
  const embeds = [`${BOARD}/embed`, `${BOARD}/board.png`, `${BOARD}/embed-codes`];
  const statuses = async (who, paths) => [
    ...new Set((await Promise.all(paths.map((path) => who.get(path)))).map(({ status }) => status)),
  ];

  await admin.patch('/v1/settings', { publicBoards: false });
  expect(await statuses(anonymous, [...boards, `${BOARD}/live`, '/v1/results/live'])).toEqual([401]);
  expect(await statuses(player, boards)).toEqual([200]);
  expect([await statuses(anonymous, embeds), await statuses(player, embeds)]).toEqual([[403], [403]]);
  await admin.patch('/v1/settings', { publicBoards: true });
  expect(await statuses(anonymous, [...boards, ...embeds])).toEqual([200]);
});
