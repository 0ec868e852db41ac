import { Members } from '#application';
import { startTestService } from '../support';

const IRC = 'irc:irc.example.net';

let service, members;
beforeAll(async () => {
  service = await startTestService();
  members = service.app.get(Members);
});
afterAll(() => service.stop());

const link = ({ id }, account, network = IRC) => members.link({ author: id }, id, { network, account, name: account });
const ownerOf = async (account, network = IRC) => (await members.memberLinkedTo(network, account))?.id;

it('gives an account of one network to one member, until they unlink it', async () => {
  const [wren, tam] = [await service.member('player'), await service.member('recorder')];
  await link(wren, 'a/b');
  await link(wren, 'a/b');
  await expect(link(tam, 'a/b')).rejects.toThrow('linked to another member');
  expect([await ownerOf('a/b'), await ownerOf('a/b', 'discord')]).toEqual([wren.id, undefined]);
  expect((await wren.get('/v1/me')).body.accounts).toEqual([{ network: IRC, account: 'a/b', name: 'a/b' }]);
  expect((await tam.get('/v1/members')).body.members.flatMap(({ accounts }) => accounts)).toEqual([]);

  const path = `/v1/me/accounts/${encodeURIComponent(IRC)}/a%2Fb`;
  expect([(await tam.delete(path)).status, (await wren.delete(path)).status]).toEqual([404, 200]);
  await link(tam, 'a/b');
  expect(await ownerOf('a/b')).toBe(tam.id);
});

it("lets a removed member's account act as nobody, and be linked anew", async () => {
  const [gone, back] = [await service.member('player'), await service.member('player')];
  await link(gone, 'moss');
  await service.admin.delete(`/v1/members/${gone.id}`);
  expect(await ownerOf('moss')).toBeUndefined();
  await link(back, 'moss');
  expect(await ownerOf('moss')).toBe(back.id);
});

it('drops the links along with a lost key, whose finder may have made them', async () => {
  const member = await service.member('player');
  await link(member, 'finder');
  const { invitation } = await service.admin.create(`/v1/members/${member.id}/invitations`);
  await service.anonymous.create('/v1/invitations/accept', { token: invitation.token });
  expect(await ownerOf('finder')).toBeUndefined();
});
