import { challenge, duel } from '../support/duels';
import { describeInBrowser, expectAccessible, PHONE, press, see } from './support';
import { formIsOn, send } from './support/playing';

const LONG_NAME = 'Bartholomew of the Salt Flats';

describeInBrowser("a player's Play tab", (site) => {
  let admin, ash, bo;
  beforeAll(async () => {
    admin = site.service.admin;
    [ash, bo] = [await site.service.member('player'), await site.service.member('player')];
  });

  async function open(file: object) {
    const { id } = await admin.create('/v1/encounters', file);
    const path = `/v1/encounters/${id}`;
    const stored = async () =>
      (await admin.get(`${path}/replay`)).body.steps.map(({ type, actor, declaration }) => [
        type,
        actor,
        declaration.text,
      ]);
    return { play: `/fights/${id}/play`, actions: `${path}/actions`, stored };
  }
  async function openOf(ruleset: string, more = {}, changes = {}) {
    const sheet = { ...(await admin.get(`/v1/rulesets/${ruleset}`)).body.exampleSheet, ...changes };
    const combatants = [
      { id: 'ash', name: 'Ash', sheet, owner: ash.id },
      { id: 'bo', name: LONG_NAME, sheet, owner: bo.id },
    ];
    return open({ ruleset, combatants, ...more });
  }
  const initiative = (actor: string, roll: number) => ({ type: 'initiative', actor, rolls: { initiative: roll } });
  const ASH_FIRST = { actions: [initiative('ash', 70), initiative('bo', 30)], mode: 'enforce' };

  it.each([
    ['foe-journeys', ASH_FIRST],
    ['imarel', {}],
    ['sonder', {}],
  ])('opens on a post while they wait in %s, and says for whom', async (game, terms) => {
    const { play, actions, stored } = await openOf(game, terms);
    const { moves } = (await admin.get(actions.replace(/actions$/, 'moves'))).body;
    const waiter = moves.some(({ actor, due }) => actor === 'bo' && due) ? 'ash' : 'bo';
    const page = await site.visit(play, { ash, bo }[waiter], PHONE);
    await see(page.getByRole('status'), `It is ${waiter === 'bo' ? 'Ash' : LONG_NAME}'s move.`);
    await formIsOn(page, 'Post');
    expect(await page.getByText(/^(Check|Catastrophe)$/).count()).toBe(0);
    await page.getByLabel('Post').fill('I wait.');
    await expectAccessible(page);
    await send(page, (await stored()).length + 1);
    expect((await stored()).at(-1)).toEqual(['post', waiter, 'I wait.']);
  });

  it('keeps a post a post when their move comes, and across a reload and the end of the fight', async () => {
    const { play, actions, stored } = await open(duel({}, [ash.id, bo.id]));
    const page = await site.visit(play, bo);
    await page.getByLabel('Post').fill('Corvin offers a truce.');
    await ash.create(actions, challenge('vesna'));
    await see(page, 'It is your move.');
    await formIsOn(page, 'Post');
    await page.reload();
    await formIsOn(page, 'Post');
    await ash.create(actions, { type: 'yield', actor: 'vesna' });
    await see(page, 'its record is sealed');
    await send(page, 3);
    expect((await stored()).at(-1)).toEqual(['post', 'corvin', 'Corvin offers a truce.']);
  });

  it('sends the very same action again after a lost answer, even after a reload', async () => {
    const { play, stored } = await open(duel());
    const page = await site.visit(play, admin);
    await page.route('**/actions', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await page.getByLabel('Post').fill('Vesna lunges.');
    await press(page, 'Roll it');
    await see(page, 'No answer came');
    await see(page, "It is Corvin's move.");
    await page.unroute('**/actions');
    await page.reload();
    await press(page, 'Send it again');
    await page.getByRole('button', { name: 'Corvin', pressed: true }).waitFor();
    expect(await page.getByLabel('Post').inputValue()).toBe('');
    expect(await stored()).toEqual([['challenge', 'vesna', 'Vesna lunges.']]);
  });

  it.each(['enforce', 'record'])('counts an initiative roll that crosses another, under %s', async (mode) => {
    const { play, actions, stored } = await openOf('foe-journeys', { mode });
    const page = await site.visit(play, bo);
    await page.route('**/actions', async (route) => {
      await ash.create(actions, { type: 'initiative', actor: 'ash' });
      await route.continue();
    });
    await formIsOn(page, 'Initiative');
    await send(page, 2);
    expect((await stored()).map(([, actor]) => actor)).toEqual(['ash', 'bo']);
  });

  it('does not record a breach for someone whose action was overtaken', async () => {
    const { play, actions, stored } = await open(duel({ mode: 'record' }, [ash.id, bo.id]));
    const page = await site.visit(play, ash);
    await page.route('**/actions', async (route) => {
      await admin.create(actions, challenge('vesna'));
      await route.continue();
    });
    await page.getByLabel('Post').fill('Vesna lunges.');
    await press(page, 'Roll it');
    await see(page.getByRole('alert'), 'Someone else acted just before you');
    expect([await page.getByLabel('Post').inputValue(), (await stored()).length]).toEqual(['Vesna lunges.', 1]);
  });

  it('shows the whole name of a target on a phone, and items as words', async () => {
    const items = [{ name: 'Stimpak', kind: 'healing', amount: 5, count: 2 }];
    const { play } = await openOf('foe-journeys', ASH_FIRST, { items });
    const page = await site.visit(play, ash, PHONE);
    await page.getByText('Stimpak 2/2', { exact: true }).first().waitFor();
    const lacking = await page.getByLabel('Target', { exact: true }).evaluate((box) => {
      const given = box.offsetWidth;
      box.style.width = 'max-content';
      return box.offsetWidth - given;
    });
    expect(lacking).toBeLessThanOrEqual(0);
    await page.goto(play.replace(/play$/, 'sheets'));
    await see(page, /^Stimpak.*healing/i);
  });
});
