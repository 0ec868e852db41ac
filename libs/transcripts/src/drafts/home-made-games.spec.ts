import { Registry } from '#engine';
import { compileGame } from '#rulesets';
import { drafted } from '../testing/drafting';

const blow = (damage: number, ...more: object[]) => [
  { roll: 'attack', dice: '2d6 + skill' },
  { value: 'hit', is: 'attack >= 9' },
  { if: 'hit', then: [{ hurt: 'target', by: damage }, ...more] },
];
const { ruleset } = compileGame({
  id: 'marsh',
  name: 'Marsh',
  sheet: { skill: 2, troll: false },
  health: 40,
  resources: { breath: 3 },
  statuses: { poisoned: { rule: 'Poison takes 3 a turn, twice.', turns: 2, turnStart: [{ hurt: 'actor', by: 3 }] } },
  turnEnd: [{ if: 'troll', heal: 'actor', by: 2 }],
  actions: {
    attack: { rule: 'A 9 hits for 7.', words: ['kick'], steps: blow(7) },
    'heron-strike': { rule: 'It costs 2 breath.', cost: { breath: 2 }, steps: blow(7) },
    sting: { rule: 'It poisons.', steps: blow(7, { give: 'poisoned', to: 'target' }) },
    salve: {
      rule: 'It heals 2d4.',
      steps: [
        { roll: 'healing', dice: '2d4' },
        { heal: 'actor', by: 'healing' },
      ],
    },
  },
});

function read(lines: string[], troll = false) {
  const combatants = [
    { id: 'Ash', sheet: {} },
    { id: 'Bo', sheet: { troll } },
  ];
  const log = lines.map((line, index) => `[20:${10 + index}] ${line}\n`).join('');
  const { actions, report, questions } = drafted({ ruleset: 'marsh', combatants }, [log], {}, new Registry([ruleset!]));
  const asked = questions.filter(({ id }) => id !== 'end');
  return { types: actions.map(({ type }) => type), findings: report.findings, doubts: report.doubts, asked };
}
const turn = (name: string, post: string, a: number, b: number) => [
  `* ${name} ${post}.`,
  `<${name}> !roll 2d6+2`,
  `<GameServ> ${name} rolled 2d6+2: ${a} ${b} <Total: ${a + b + 2}>`,
];
const hits = (name: string, post = 'kicks out') => turn(name, post, 4, 5);
const misses = (name: string, post = 'kicks out') => turn(name, post, 1, 3);
const CLEAN = { findings: [], doubts: [], asked: [] };

it("takes a bot's total for no claim about another roll", () => {
  const salve = ['* Ash rubs in a salve.', '<Ash> !roll 2d4', '<GameServ> Ash rolled 2d4: 3 2 <Total: 5>'];
  expect(read([...misses('Ash'), ...hits('Bo'), ...salve])).toMatchObject({
    types: ['attack', 'attack', 'salve'],
    ...CLEAN,
  });
});

describe('an action that is named', () => {
  it('stands, though a plain attack would break no rule', () => {
    const heron = misses('Ash', 'drives a Heron Strike at Bo');
    expect(read([...heron, ...misses('Bo'), ...heron])).toMatchObject({
      types: ['heron-strike', 'attack', 'heron-strike'],
      findings: [{ action: 3, rule: 'marsh.heron-strike' }],
    });
  });

  it('is known by its one word among words for any attack', () => {
    expect(read(hits('Ash', 'lunges and stings Bo')).types).toEqual(['sting']);
  });

  it("is not the actor's for an onlooker's shout", () => {
    expect(read([...misses('Ash'), '<Wick> (( do a heron strike ))', ...misses('Bo')]).types[1]).toBe('attack');
  });

  it('accuses nobody who only tells of being struck by it', () => {
    const heron = misses('Ash', 'tries a Heron Strike');
    const reply = misses('Bo', 'ducks the Heron Strike and kicks');
    expect(read([...heron, ...reply, ...misses('Ash'), ...reply]).findings).toEqual([]);
  });
});

describe('stated health', () => {
  it('is a finding where its sum is plainly wrong', () => {
    expect(read([...hits('Ash'), '<Bo> (( oof. 40-7 = 34 ))', ...misses('Bo')])).toMatchObject({
      ...CLEAN,
      findings: [{ action: 1, claimed: 34, expected: 33 }],
    });
  });

  it('is not laid to an earlier blow on someone else', () => {
    const lines = [...hits('Ash'), '<Bo> (( 33 hp ))', ...misses('Bo'), ...misses('Ash'), '<Ash> (( 35 hp ))'];
    const { findings, doubts } = read(lines);
    expect([findings, doubts.filter(({ action }) => action === 1)]).toEqual([[], []]);
  });

  it('may be told ahead of the action that plays its tick', () => {
    const poison = [...hits('Ash', 'stings Bo'), '<Bo> (( 33 hp ))', '<Bo> (( poison, 30 hp ))', ...misses('Bo')];
    expect(read(poison)).toMatchObject(CLEAN);
    expect(read([...hits('Ash'), ...misses('Bo'), '<Bo> (( 35 hp ))', ...misses('Ash')], true)).toMatchObject(CLEAN);
  });

  it("is held against the status's rule where a tick was forgotten", () => {
    const first = [...hits('Ash', 'stings Bo'), ...misses('Bo'), '<Bo> (( 30 hp ))'];
    expect(read([...first, ...misses('Ash'), ...misses('Bo'), '<Bo> (( still 30 hp ))'])).toMatchObject({
      findings: [],
      doubts: [{ action: 4, rule: 'marsh.poisoned', claimed: 30, expected: 27 }],
    });
  });
});
