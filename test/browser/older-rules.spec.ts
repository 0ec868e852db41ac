import { describeInBrowser, expectAccessible, see } from './support';

const sheet = { level: 8, weaponTier: 3, armorTier: 2 };
const attack = (actor: string, target: string) => ({ type: 'attack', actor, target, rolls: { hit: 70 } });
const fightOf = (...actions: object[]) => ({
  ruleset: 'foe-journeys',
  combatants: ['Wren', 'Tor', 'Una'].map((id) => ({ id, sheet })),
  actions: [
    ...['Wren', 'Tor', 'Una'].map((actor, place) => ({ type: 'initiative', actor, rolls: { initiative: 9 - place } })),
    { type: 'move', actor: 'Wren', meters: 6 },
    ...actions,
  ],
});

describeInBrowser('a turn that holds only a move', (site) => {
  it('is seen to be no breach, in a fight whose older rules found one', async () => {
    const { admin } = site.service;
    const file = { ...fightOf(attack('Tor', 'Wren')), rulesetVersion: 1, engineVersion: 1 };
    const { id } = await admin.create('/v1/encounters', file);
    const page = await site.visit(`/fights/${id}/audit`, admin);
    await see(page, 'Cleared by the newest rules');
    await see(page, 'The newest make no finding, and clear 1 of those above');
    await expectAccessible(page);
  });

  it('puts a cut-in on the action that cut in, and not on the one that shows it', async () => {
    const { admin } = site.service;
    const { id } = await admin.create('/v1/encounters', fightOf(attack('Tor', 'Wren'), attack('Wren', 'Tor')));
    const page = await site.visit(`/fights/${id}?action=5`, admin);
    await see(page, /^Breach\. Tor acts out of turn/);
    await page.goto(`/fights/${id}?action=6`);
    await see(page, 'Breach in action 5.');
  });
});
