import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Registry } from '#engine';
import { firstBlood } from '../../../rulesets/src/first-blood';
import { drafted, example, ROOT } from '../testing/drafting';
import { asked, irc } from '../testing/tables';

const bout = {
  ruleset: 'first-blood',
  combatants: [
    { id: 'kit', name: 'Kit Marlow', sheet: { skill: 3, guard: 2 } },
    { id: 'ro', name: 'Ro', sheet: { skill: 2, guard: 2 } },
  ],
};
const rolls = (who: string, face: number, by = 'Dice') => `<${by}> ${who} rolled 1d20: ${face}  <Total: ${face}>`;
const draft = (log: string | string[], request = {}, fight = bout) =>
  drafted(fight, [log].flat(), request, new Registry([firstBlood]));

const KIT = ['* Kit_Marlow lunges. (need 10)', rolls('Kit_Marlow', 14)];
const RO = ['* Ro answers in kind. (need 11) (HP 2/3)', rolls('Ro', 3)];

describe('a game with no reader of its own', () => {
  it('is drafted from the order of play, the rolls and the usual wordings', () => {
    const result = draft(irc(...KIT, '<Moth> need 5 to hit my quota', ...RO));
    expect(result.actions).toMatchObject([
      {
        type: 'lunge',
        actor: 'kit',
        target: 'ro',
        rolls: { touch: 14 },
        claims: { needed: 10 },
        source: { lines: [1, 2] },
      },
      {
        type: 'lunge',
        actor: 'ro',
        target: 'kit',
        rolls: { touch: 3 },
        claims: { needed: 11 },
        source: { lines: [4, 5] },
      },
    ]);
    expect([asked(result), result.warnings, result.report.findings]).toEqual([[], [], []]);
  });

  it('reads a table that rolls first and posts afterwards', () => {
    const { actions } = draft(irc(...KIT.toReversed(), ...RO.toReversed()));
    expect(actions).toMatchObject([{ claims: { needed: 10 } }, { claims: { needed: 11 } }]);
  });
});

describe('a result with no roll line', () => {
  const sheet = { level: 10, weaponTier: 2, armorTier: 2 };
  const duel = { ruleset: 'foe-journeys', combatants: bout.combatants.map((each) => ({ ...each, sheet })) };
  const d100 = (who: string, face: number) => `<Dice> ${who} rolls ${face} out of 100`;
  const MISSED = [d100('Kit_Marlow', 70), d100('Ro', 20), '* Kit_Marlow fires. (need 40)', d100('Kit_Marlow', 4)];
  const after = (lines: string[], answers = {}) => drafted(duel, [irc(...MISSED, ...lines)], { answers });
  const WRONG = [{ action: 3, value: 'hit' }];

  it.each([['in the post', ['* Ro circles.', '* Kit_Marlow fires again. (need 40) HIT']]])(
    'is not charged to the action before when it stands %s',
    (_, lines) => {
      expect(after(lines).report.findings).toEqual([]);
    },
  );

  it('is a wrong claim beyond doubt straight after its roll', () => {
    const result = after(['<Kit_Marlow> (( hit ))']);
    expect(result.report.findings).toMatchObject(WRONG);
    expect(asked(result)).toEqual([]);
  });

  it('asks where a defence has no roll', () => {
    const { fight, logs } = example('sonder');
    const cut = logs.map((log) => log.replace(/.*Edda Thorn rolled Body \+ Dexterity.*/, ''));
    const { questions, report } = drafted(fight, cut);
    expect(questions.map(({ id }) => id)).toContain('stands:0:18:core.missing-roll');
    expect(report.findings).not.toContainEqual(expect.objectContaining({ rule: 'core.missing-roll' }));
  });
});

describe('speakers', () => {
  it('follows a rename', () => {
    const log = irc(...KIT, '* Ro is now known as Bruised', rolls('Bruised', 3));
    expect(draft(log).speakers).toContainEqual(
      expect.objectContaining({ speaker: 'Bruised', fighter: 'ro', how: 'renamed' }),
    );
  });

  it("gives a stranger's roll to the one fighter who is silent, unless they are matched as a bystander", () => {
    const log = irc(...KIT, rolls('jen99', 3));
    expect(draft(log).actions).toMatchObject([{ actor: 'kit' }, { actor: 'ro' }]);
    expect(draft(log, { speakers: [{ speaker: 'jen99', role: 'bystander' }] }).actions).toMatchObject([
      { actor: 'kit' },
    ]);
  });

  it.each([
    ['matched', { speakers: [{ speaker: 'jen99', role: 'fighter', fighter: 'ro' }] }],
    ['remembered', { remembered: [{ speaker: 'JEN99', role: 'fighter', name: 'Ro' }] }],
  ])("counts a second account's roll once the speaker is %s", (_, request) => {
    const log = irc(...KIT, ...RO, ...KIT, rolls('jen99', 3));
    const { actions, speakers } = draft(log, request);
    expect(actions.map(({ actor }) => actor)).toEqual(['kit', 'ro', 'kit', 'ro']);
    expect(speakers).toContainEqual(expect.objectContaining({ speaker: 'jen99', fighter: 'ro' }));
  });

  it('refuses a match to someone who is not in the fight', () => {
    expect(() =>
      draft(irc(...KIT), { speakers: [{ speaker: 'Kit_Marlow', role: 'fighter', fighter: 'kat' }] }),
    ).toThrow('not one of the fighters');
  });

  it('takes the target from the post, and asks when it names none', () => {
    const melee = {
      ...bout,
      combatants: [...bout.combatants, { id: 'sol', name: 'Sol', sheet: { skill: 1, guard: 1 } }],
    };
    const log = irc("* Kit_Marlow goes for Sol's wrist.", KIT[1], '* Ro lunges.', rolls('Ro', 18), '* Sol waits.');
    const result = draft(log, {}, melee);
    expect(result.actions[0]).toMatchObject({ target: 'sol' });
    expect(asked(result)).toMatchObject([
      { id: '0:4', choices: [{ value: 'lunge ro kit' }, { value: 'lunge ro sol' }] },
    ]);
  });
});

describe('what is unsure', () => {
  it('asks about a posted roll that may be out of turn, and finds the breach if staff say that it was', () => {
    const log = irc(...KIT, '* Ro winces.', ...KIT);
    const unsure = draft(log);
    expect(unsure.report.findings).toEqual([]);
    expect(asked(unsure)).toMatchObject([{ id: '0:5' }]);
    const { findings } = draft(log, { answers: { '0:5': 'lunge kit ro' } }).report;
    expect(findings).toMatchObject([{ action: 2, rule: 'core.action-spent' }]);
  });

  it('lets a turn go by on a post that needs no roll', () => {
    const { actions, report } = draft(irc(...KIT, '* Ro waits for an opening.', ...KIT));
    expect(actions.map(({ type }) => type)).toEqual(['lunge', 'end-turn', 'lunge']);
    expect(report.findings).toEqual([]);
  });

  it('accuses nobody over a post with no roll, or over hit points in a game that has no claim of them', () => {
    const { actions, report } = draft(irc(...KIT, '* Ro shrugs it off. (need 11) (HP 3/3)'));
    expect(actions).toMatchObject([{ actor: 'kit', claims: { needed: 10 } }]);
    expect(report).toMatchObject({ findings: [], doubts: [] });
  });

  it('takes a surrender, but not a demand for one', () => {
    expect(draft(irc(...KIT, '<Kit_Marlow> Yield!', '* Ro never yields.')).state.over).toBe(false);
    expect(draft(irc(...KIT, '* Ro lowers her foil and yields.')).state.winner).toBe('kit');
  });

  it('goes on from an edit, and names an edit that cannot be read', () => {
    const mended = { type: 'lunge', actor: 'kit', target: 'ro', rolls: { touch: 2 } };
    const { actions, state } = draft(irc(...KIT, ...RO), { edits: { '0:2': [mended] } });
    expect(actions).toMatchObject([{ ...mended, source: { lines: [1, 2] } }, { actor: 'ro' }]);
    expect(state.combatants.ro?.hp).toBe(3);
    expect(() => draft(irc(...KIT), { edits: { '0:2': [{ type: 'lunje' }] } })).toThrow('The edit of action 1');
  });
});

describe('the log as evidence', () => {
  it.each([
    ['not-the-dice-bot', [...KIT, RO[0], rolls('Ro', 20, 'Ro')]],
    ['not-the-dice-bot', [...KIT, ...RO, KIT[0], rolls('Kit_Marlow', 20, 'Dlce')]],
    ['typed-rolls', ['* Kit_Marlow rolls 1d20: 14']],
    ['rigged-expression', ['<Dice> Kit_Marlow rolls 1d20mi12: 12']],
    ['rigged-expression', [KIT[0], '<Dice> Kit_Marlow rolls 1d30: 14']],
    ['wrong-total', ['<Dice> Kit_Marlow rolled 1d20: 4  <Total: 14>']],
    ['impossible-face', [rolls('Kit_Marlow', 21)]],
    ['lost-colour-codes', ['<Dice> Kit_Marlow rolls 1d20: 0317']],
  ])('warns of %s in %j', (code, lines) => {
    expect(draft(irc(...lines)).codes.filter((each) => each !== 'no-rolls')).toEqual([code]);
  });

  it('keeps the first of several rolls for one action', () => {
    const { actions, warnings } = draft(
      irc(KIT[0], rolls('Kit_Marlow', 2), '<Kit_Marlow> hm', rolls('Kit_Marlow', 19), '* Ro lunges.', RO[1]),
    );
    expect(actions).toMatchObject([{ rolls: { touch: 2 } }, { actor: 'ro' }]);
    expect(warnings).toMatchObject([{ code: 'extra-rolls', places: [{ line: 2 }, { line: 4 }] }]);
  });

  it("does not take a player's repeat of the bot's roll for another", () => {
    expect(draft(irc(...KIT, '* Kit_Marlow rolled 14!', ...RO))).toMatchObject({
      actions: { length: 2 },
      warnings: [],
    });
  });

  it.each([
    ['21:00:30', []],
    ['21:05:00', ['edited-after-roll']],
  ])('judges a post that was edited at %s against its roll at 21:01', (editedAt, codes) => {
    const at = (time: string) => `2026-03-14T${time}+00:00`;
    const messages = [
      {
        timestamp: at('21:00:00'),
        timestampEdited: at(editedAt),
        author: { name: 'Kit Marlow', isBot: false },
        content: '*lunges*',
      },
      { timestamp: at('21:01:00'), author: { name: 'Avrae', isBot: true }, content: '@Kit Marlow\n1d20 (14) = `14`' },
    ];
    expect(draft(JSON.stringify({ messages }, null, 1)).codes).toEqual(codes);
  });

  it("shows where two parties' logs differ, and drafts from the first", () => {
    const ours = irc(...KIT, ...RO, '<Ro> gg');
    const { actions, warnings } = draft([
      ours,
      `[20:58] <Ro> early\n${ours.replace('3  <Total: 3>', '18  <Total: 18>')}`,
    ]);
    expect(actions).toMatchObject([{ rolls: { touch: 14 } }, { rolls: { touch: 3 } }]);
    expect(warnings).toMatchObject([
      {
        code: 'logs-differ',
        places: [
          { log: 0, line: 4 },
          { log: 1, line: 5 },
        ],
      },
    ]);
    expect(draft([ours, ours]).warnings).toEqual([]);
  });

  it('weaves in a channel of rolls, across midnight', () => {
    const posts = `[23:58] ${KIT[0]}\n[00:02] ${RO[0]}`;
    const { actions, warnings } = draft([`[23:59] ${KIT[1]}\n[00:02] ${RO[1]}`, posts]);
    expect(actions).toMatchObject([{ claims: { needed: 10 } }, { claims: { needed: 11 } }]);
    expect(warnings).toEqual([]);
  });
});

describe('a mock combat that calls both fighters by one name', () => {
  const traits = (physical: number) => ({ physical, social: 10, mental: 10 });
  const fighters = (names: string[], health = 8) => ({
    ruleset: 'trait-challenge',
    combatants: [
      { id: 'first', name: names[0], sheet: { traits: traits(12), abilities: { brawl: 4, dodge: 2 }, health } },
      { id: 'second', name: names[1], sheet: { traits: traits(11), abilities: { brawl: 3, dodge: 3 }, health } },
    ],
  });
  const namings = [[['Kit', 'Ro']], [['Challenger', 'Challenged']]];
  const exchange = (chance: number, rest: string) => [
    `Challenger vs Challenged: Chance: ${chance}%`,
    `[color=teal]Challenger vs Challenged: Roll ${rest}`,
    '',
  ];
  const ours = [
    ...[
      'Round 1',
      'Challenger swings first.',
      'base: 50%',
      'brawl vs dodge: +2%',
      "Challenger's chance of winning: 57%",
      'Roll: 21 Challenger SUCCEED. +1 damage',
      '',
    ],
    ...exchange(47, '64. FAIL'),
    ...['Challenger damage: 0', 'Challenger damage: 1', '', 'Round 2'],
    ...exchange(57, '100. BOTCH +1 damage -10% from now on'),
    ...exchange(47, '33. +1 damage.'),
  ].join('\n');

  it.each(namings)('follows the order of play, with the fighters named %j', (names) => {
    const { actions, report } = drafted(fighters(names, 2), [ours]);
    expect(actions.map(({ actor }) => actor)).toEqual(['first', 'second', 'first', 'second']);
    expect(actions.map(({ claims }) => claims)).toMatchObject([
      { chance: 57, damage: 1 },
      { result: 'failure' },
      { result: 'botch' },
      { chance: 47 },
    ]);
    expect(report).toMatchObject({ findings: [], asPlayed: { winner: 'second' } });
  });

  // The rulebook is its community's, so it is not in this repository.
  const rulebook = join(ROOT, '../shared/rulebooks/trait-challenge.txt');
  (existsSync(rulebook) ? it : it.skip).each(namings)(
    "makes 16 clean challenges of the rulebook's own (skipped without it): %j",
    (names) => {
      const text = readFileSync(rulebook, 'utf8');
      const { actions, report } = drafted(fighters(names), [text.slice(text.indexOf('Mock Combat'))]);
      expect(actions.map(({ type }) => type)).toEqual(Array(16).fill('challenge'));
      expect(report).toMatchObject({
        findings: [],
        asPlayed: { combatants: { first: { damageTaken: 8 }, second: { damageTaken: 4 } } },
      });
    },
  );
});
