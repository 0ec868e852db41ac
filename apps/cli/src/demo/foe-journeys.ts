import { postsOf, type Scene } from './scene';

const ready = (actor: string, initiative: number) => ({ type: 'initiative', actor, rolls: { initiative } });
const pip = postsOf('pip', 'attack', { target: 'cinder' });
const cinder = postsOf('cinder', 'attack', { target: 'pip' });
const mirth = postsOf('mirth', 'attack', { target: 'brass' });
const brass = postsOf('brass', 'attack', { target: 'mirth' });
const cinderAtBrass = postsOf('cinder', 'attack', { target: 'brass' });
const brassAtCinder = postsOf('brass', 'attack', { target: 'cinder' });
const brassRuns = postsOf('brass', 'flee');

export const foeJourneys: Scene = {
  ruleset: 'foe-journeys',
  tournament: 'Scrapyard ladder',
  characters: {
    cinder: {
      name: 'Cinder Vale',
      player: 'Wren',
      faction: 'Dust Runners',
      sheet: { level: 12, weaponTier: 3, armorTier: 2 },
    },
    brass: {
      name: 'Brass Tack',
      player: 'Tam',
      faction: 'Dust Runners',
      sheet: { level: 12, weaponTier: 3, armorTier: 2 },
    },
    mirth: {
      name: 'Old Mirth',
      player: 'Oriel',
      faction: 'Tin Guard',
      sheet: { level: 14, weaponTier: 2, armorTier: 3 },
    },
    pip: {
      name: 'Pip Lantern',
      player: 'Bram',
      faction: 'Tin Guard',
      sheet: { level: 11, weaponTier: 4, armorTier: 1 },
    },
  },
  fights: [
    {
      title: 'The toll at the water tower',
      daysAgo: 2,
      between: ['cinder', 'pip'],
      actions: [
        ready('cinder', 34),
        ready('pip', 78),
        pip('Pip swings the pipe wrench before the word "toll" is out.', { hit: 67 }, { needed: 41, damage: 3 }),
        cinder('Cinder lunges, and finds only the ladder.', { hit: 12 }, { hit: false }),
        pip('The wrench rings off the tank and rust rains down.', { hit: 22 }, { hit: false }),
        cinder('She comes through the rust cloud, shoulder first.', { hit: 81 }, { damage: 3, targetHp: 3 }),
        pip('Pip backs along the catwalk, jabbing blind.', { hit: 9 }, { hit: false }),
        cinder('Cinder hooks for his ankle. ((40, one short, argh))', { hit: 40 }, { needed: 41, hit: false }),
        pip('He hops the hook and brings the wrench down. "Five caps."', { hit: 58 }, { damage: 3, targetHp: 0 }),
      ],
      dispute: {
        from: 'cinder',
        action: 8,
        reason: 'I used the number that Pip needs against me. I am the higher level, so should my 40 not have hit?',
        replies: [{ from: 'pip', text: 'We both read it as 41 at the time. If it was wrong, fair enough.' }],
      },
    },
    {
      title: 'Who leads the caravan',
      daysAgo: 14,
      between: ['cinder', 'brass'],
      actions: [
        ready('cinder', 66),
        ready('brass', 21),
        cinderAtBrass('Cinder settles it with a hoof to the ribs.', { hit: 37 }, { needed: 35 }),
        brassAtCinder('Brass disagrees, at length.', { hit: 70 }),
        cinderAtBrass('She swings at where he was.', { hit: 11 }, { needed: 40 }),
        brassAtCinder('He puts her into the wagon wheel.', { hit: 84 }),
        cinderAtBrass('The spoke that she throws goes wide.', { hit: 26 }),
        brassAtCinder('"I will take the map, then."', { hit: 59 }),
      ],
    },
    {
      title: 'Run off the salt road',
      daysAgo: 9,
      between: ['mirth', 'brass'],
      actions: [
        ready('mirth', 90),
        ready('brass', 45),
        mirth('Mirth raps him across the shins with her walking stick.', { hit: 55 }),
        brass('Brass kicks up salt and little else.', { hit: 30 }),
        mirth('The stick finds the one gap in his barding.', { hit: 100 }, { critical: true, damage: 2 }),
        brassRuns('He bolts, and trips on the cart trace.', { flee: 50 }),
        mirth('"Sit down, dear."', { hit: 71 }),
        brassRuns('This time he clears the cart and keeps going.', { flee: 62 }, { needed: 60, fled: true }),
      ],
      dispute: {
        from: 'mirth',
        action: 8,
        reason: 'Fleeing takes a 65, and he rolled 62.',
        outcome: { by: 'rejecting', reason: 'It drops by 5 after each failed try, so he needed 60.' },
      },
    },
  ],
};
