import type { Page } from 'playwright-core';
import { duel, exchange } from '../support/duels';
import { describeInBrowser, expectAccessible, follow, PHONE, press, see } from './support';
import { addUnregistered, formIsOn, hasTheTurn, send } from './support/playing';

const KAEL = "Kael O'Dorn";
const SHEET = { level: 1, weaponTier: 6, armorTier: 0 };
const [MISS, HIT] = ['11', '80'];

async function undo(page: Page, number: number): Promise<void> {
  await press(page, `Undo action ${number}`);
  await press(page.getByRole('dialog'), `Undo action ${number}`);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

describeInBrowser("a GM's screens", (site) => {
  let admin, gm, player;
  beforeAll(async () => {
    admin = site.service.admin;
    [gm, player] = [await site.service.member('recorder', 'Gale'), await site.service.member('player', 'Wren')];
    for (const name of [KAEL, 'Mira', 'Tam'])
      await admin.create('/v1/characters', { name, ruleset: 'foe-journeys', sheet: SHEET, owner: player.id });
    await player.create('/v1/characters', { name: 'Unseen', ruleset: 'foe-journeys', sheet: SHEET });
  });

  it('runs a group fight with an NPC, a joiner and two undos to the right winner', async () => {
    const page = await site.visit('/fights/new', gm);
    await page.getByLabel('Game').selectOption('foe-journeys');
    await press(page, KAEL);
    await press(page, 'Mira');
    expect(await page.getByRole('button', { name: 'Unseen' }).count()).toBe(0);
    await page.getByRole('group', { name: /^Mira/ }).getByLabel('Side').selectOption(`With ${KAEL}`);
    await see(page, 'only one side');
    const ghoul = await addUnregistered(page, 3, 'Ghoul');
    await ghoul.getByLabel('Player').selectOption(gm.id);
    await see(page, 'You play Ghoul, which makes you a party');
    await ghoul.getByLabel('NPC').check();
    await page.getByText('makes you a party').waitFor({ state: 'detached' });
    await ghoul.getByText('Sheet, filled in').click();
    for (const [label, value] of Object.entries({ Level: '1', 'Weapon tier': '6', 'Armor tier': '0' }))
      await ghoul.getByLabel(label, { exact: true }).fill(value);
    await see(page, `Sides: ${KAEL}'s side (${KAEL} & Mira) vs Ghoul`);
    await page.getByLabel('Dice').selectOption('reported');
    await expectAccessible(page);
    await press(page, 'Open the fight');

    let number = 0;
    const roll = async (name: string, die: string, face: string) => {
      await hasTheTurn(page, name);
      await page.getByRole('button', { name, exact: true, pressed: true }).waitFor();
      await page.getByLabel(`${die} (d100)`).fill(face);
      await send(page, ++number);
    };
    await roll(KAEL, 'Initiative', '90');
    await roll('Mira', 'Initiative', '60');
    await roll('Ghoul', 'Initiative', '30');

    await press(page, 'The GM');
    await press(page, 'Join');
    await press(page, 'Tam');
    expect(await page.getByLabel('Side').getByRole('option').allInnerTexts()).toEqual([
      'Choose…',
      `${KAEL}'s side (${KAEL} & Mira)`,
      'Ghoul',
      'Their own, against everyone',
    ]);
    await page.getByLabel('Side').selectOption({ index: 1 });
    await expectAccessible(page);
    await send(page, ++number);

    for (const name of [KAEL, 'Mira', 'Ghoul', 'Tam', KAEL, 'Mira']) await roll(name, 'Hit', MISS);
    await undo(page, 10);
    await see(page.getByRole('article'), 'Retracted.');
    await undo(page, 9);
    await roll(KAEL, 'Hit', HIT);
    await see(page, `Won by ${KAEL}'s side`);
    await expectAccessible(page);

    const fight = `/v1/encounters/${page.url().split('/')[4]}`;
    const { state } = (await player.get(fight)).body;
    expect(Object.values(state.combatants).map(({ name, side }) => [name, side === state.winner])).toEqual([
      [KAEL, true],
      ['Mira', true],
      ['Ghoul', false],
      ['Tam', true],
    ]);
    expect((await player.get(`${fight}/verification`)).body.sound).toBe(true);
    await page.goto(page.url().replace('/play', '?action=9'));
    await see(page.getByRole('article', { name: 'Action 9' }).locator('.rolls'), MISS);
  });

  it('undoes the last blow of a past fight, on a phone, until it is disputed', async () => {
    const { id } = await gm.create('/v1/encounters', duel({ actions: [] }, [player.id]));
    for (const action of [...exchange(99, 99), { type: 'yield', actor: 'vesna' }])
      await gm.create(`/v1/encounters/${id}/actions`, action);
    const page = await site.visit(`/fights/${id}`, gm, PHONE);
    await follow(page, 'Play');
    await undo(page, 3);
    await formIsOn(page, 'Challenge');
    await see(page, 'Undo action 2');
    await expectAccessible(page);

    const staff = await site.visit(`/fights/${id}?action=3`, admin);
    await see(staff.getByRole('article'), 'Retracted.');
    const tools = staff.getByRole('group', { name: 'Rule on this action' }).getByRole('button');
    expect(await tools.allInnerTexts()).toEqual(['Void', 'Amend']);

    await player.create(`/v1/encounters/${id}/disputes`, { reason: 'I had yielded.' });
    await page.reload();
    await formIsOn(page, 'Challenge');
    expect(await page.getByRole('button', { name: /^Undo/ }).count()).toBe(0);
  });

  it('names fields as they are labelled, and warns of house rules that are newer than the fight', async () => {
    await admin.put('/v1/settings/house-rules/foe-journeys', { reinforcementRounds: 5 });
    const page = await site.visit('/fights/new?way=enter', gm);
    await page.getByLabel('Game').selectOption('foe-journeys');
    const card = await addUnregistered(page, 1, 'Ash');
    await card.getByText('Sheet, filled in').click();
    await card.getByLabel('Level').fill('ten');
    await press(page, 'Go on to its actions');
    await see(page.getByRole('alert'), /^Combatant 1, Sheet, Level: /);

    await card.getByLabel('Level').fill('10');
    await page.getByLabel('When it ended').fill('2999-01-01T12:00');
    await press(page, 'Go on to its actions');
    await see(page.getByRole('alert'), /^When it ended: This is in the future/);
    const warning = /house rules that were set after its date.*reinforcement rounds 5/;
    expect(await page.getByText(warning).count()).toBe(0);

    await page.getByLabel('When it ended').fill('2020-01-01T12:00');
    await see(page, warning);
    await press(page, 'Go on to its actions');
    await page.waitForURL(/\/play$/);
    await see(page, warning);
    await see(page, 'only one side');
  });

  it('offers a faction only to those who may set one', async () => {
    for (const [who, fields] of [
      [player, 0],
      [gm, 1],
    ]) {
      const page = await site.visit('/characters/new', who);
      await page.getByLabel('Game').selectOption('imarel');
      await page.getByLabel("Character's name").waitFor();
      expect(await page.getByLabel('Faction', { exact: true }).count()).toBe(fields);
    }
  });
});
