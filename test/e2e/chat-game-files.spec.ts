import { EXAMPLE_GAMES, exampleText } from '../../libs/rulesets/src/game-files/testing/games';
import { startTestService } from '../support';
import { Room } from '../support/chat/room';

const MOST_MOVES = 30;
const room = new Room();
let service, gm;
beforeAll(async () => {
  service = await startTestService({}, { platforms: [room] });
  gm = await room.link(await service.member('recorder'), 'gm');
});
afterAll(() => service.stop());

it.each(EXAMPLE_GAMES)(
  'plays %s, published while it runs, by buttons and by the moves that it names',
  async (ruleset) => {
    await service.admin.create('/v1/games', { definition: exampleText(ruleset) });
    const [at, sheet] = [`#${ruleset}`, (await service.admin.get(`/v1/rulesets/${ruleset}`)).body.exampleSheet];
    for (const name of ['Ash', 'Bo']) await service.admin.create('/v1/characters', { name, ruleset, sheet });
    await gm(at, `open ash vs bo game=${ruleset}`);
    let played = 0;
    for (let turn = await gm(at, 'turn'); turn.buttons.length > 0 && played < MOST_MOVES; turn = await gm(at, 'turn')) {
      const typed = /!([\w-]+)/.exec(turn.text)[1];
      const command = played % 2 === 0 ? typed : turn.buttons[played % turn.buttons.length].command;
      expect([command, await gm(at, command)]).toEqual([command, undefined]);
      played += 1;
    }
    await room.hears(at, new RegExp(`^#${played} `));
  },
);
