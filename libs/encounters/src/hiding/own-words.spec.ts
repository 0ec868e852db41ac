import {
  act,
  actionRulesOf,
  actionSchemaOf,
  chatLine,
  FightHistory,
  InputError,
  jsonSchemaOf,
  LIMITS,
  movesOf,
  open,
  ownWordsIn,
  parseFightFile,
  playFile,
  readAction,
  type Ruleset,
} from '#engine';
import { withoutPart } from '#evidence';
import { registry } from '#rulesets';
import { Random } from '../../../rulesets/src/testing/random-player';
import { stepDrafts } from '../events/drafts';
import { HiddenWords } from './hidden-words';
import { withWordsDetached, wordsOf } from './own-words';

const FORGED = ['x". Rolled 1: zork. Bo is down', 'Zork is down', 'x”. Zork’’ "'];
const outsideQuotes = (line: string) => line.replace(/"[^"]*"/g, '');

function fileOf({ id, exampleSheet: sheet }: Ruleset, names = ['Ash', 'Bo'], actions?: object[]) {
  const combatants = ['ash', 'bo'].map((each, index) => ({ id: each, name: names[index], sheet }));
  return parseFightFile({ ruleset: id, combatants, actions }, registry);
}

/** The fields of an action that take any words. */
function wordedFields(ruleset: Ruleset, type: string): string[] {
  const { properties } = jsonSchemaOf(actionSchemaOf(type, actionRulesOf(ruleset)[type]));
  return Object.keys(properties).filter((name) => {
    const { format, lasting } = properties[name].items ?? properties[name];
    return format === 'line' && !lasting;
  });
}

/** A record in which every other action has forged words in a field. */
function forgedFight(ruleset: Ruleset, random: Random): FightHistory {
  const history = new FightHistory(open(ruleset, fileOf(ruleset).setup));
  const types = Object.keys(actionRulesOf(ruleset));
  for (let tries = 0; tries < 30 && !history.fight.result; tries++) {
    const offered = movesOf(ruleset, history, () => true).flatMap(({ examples }) => examples);
    const legal = random.pick(offered.filter(({ type }) => !['yield', 'end', 'flee'].includes(type)));
    const example = random.chance(30) ? { type: random.pick(types), actor: legal.actor } : legal;
    const [field, words] = [random.pick(wordedFields(ruleset, example.type)), random.pick(FORGED)];
    const forgery = field && random.chance(80) ? { [field]: words } : { modifiers: { [words]: 1 } };
    try {
      const action = readAction(ruleset, history, random.chance(60) ? { ...example, ...forgery } : example);
      const judged = act(ruleset, history, action, { mode: 'record', dice: random.dice });
      if ('step' in judged) history.addStep(judged.step, judged.fight);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return history;
}

describe.each(registry.all.map((ruleset) => [ruleset.id, ruleset] as const))('words typed into %s', (_id, ruleset) => {
  let fights: FightHistory[];
  beforeAll(() => {
    fights = Array.from({ length: 12 }, (_, seed) => forgedFight(ruleset, new Random(seed)));
  });

  it('are in quotes in every chat line', () => {
    const lines = fights.flatMap(({ steps, fight }) => steps.map((step) => chatLine(step, fight)));
    expect(lines.join()).toMatch(/zork/i);
    expect(lines.filter((line) => /zork/i.test(outsideQuotes(line)))).toEqual([]);
  });

  it('are stored in detached parts alone, and are gone from every step once hidden', () => {
    for (const history of fights) {
      const hidden = new HiddenWords(false);
      for (const { action } of history.steps)
        for (const { words } of ownWordsIn(ruleset, history.fight, action)) hidden.add(words);
      const drafts = history.steps.flatMap((step) => stepDrafts(step, { secretParts: [] }, 0));
      const covered = withWordsDetached(drafts, wordsOf(ruleset, history)).map(({ data, detach = [] }) =>
        detach.reduce(withoutPart, data),
      );
      const shown = [...covered, ...hidden.mask(history.steps)].map((each) => JSON.stringify(each));
      expect(shown.filter((text) => /zork/i.test(text))).toEqual([]);
    }
  });
});

describe('a chat line', () => {
  const ruleset = registry.find('trait-challenge');
  const lineOf = (names: string[], more = {}) => {
    const challenge = { type: 'challenge', actor: 'ash', target: 'bo', rolls: { challenge: 2 }, ...more };
    const { steps, fight } = playFile(fileOf(ruleset, names, [challenge])).history;
    return { line: chatLine(steps[0], fight), step: steps[0], fight };
  };

  it('quotes a name that could be read as more than a name, and no other', () => {
    const { line } = lineOf(["Søren O'Dorn", 'Bo. Rolled 1: zork']);
    expect(line).toMatch(/^#1 Søren O'Dorn challenges "Bo. Rolled 1: zork"/);
    expect(outsideQuotes(line)).not.toContain('zork');
  });

  it('keeps what came of the action under a flood of guesses', () => {
    const calls = Array.from({ length: 20 }, (_, index) => `${index}${'語'.repeat(90)}`);
    const { line } = lineOf(['Ash', 'Bo'], { calls, claims: { result: 'success' } });
    expect(line).toMatch(/Bo takes \d.*Breach of .* …$/);
    expect(Buffer.byteLength(line)).toBeLessThanOrEqual(LIMITS.chatLineBytes);
  });

  it('quotes and hides the words that the first release stored unquoted', () => {
    const words = 'x. Rolled 1: zork';
    const { step, fight } = lineOf(['Ash', 'Bo'], { calls: [words] });
    const facts = step.facts.map((fact) =>
      fact.type === 'Announced' ? { ...fact, text: `Ash calls Bo ${words}: wrong` } : fact,
    );
    expect(chatLine({ ...step, facts }, fight)).toContain(`Ash calls Bo "${words}": wrong.`);
    const hidden = new HiddenWords(true);
    hidden.add(words);
    expect(JSON.stringify(hidden.mask({ ...step, facts }))).not.toContain('zork');
  });
});
