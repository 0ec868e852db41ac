import { Viewer } from '#access';
import { InputError, movesOf, parseFightFile, readAction, readChanges } from '#engine';
import { Repository } from '#event-store';
import { Keyring, sha256 } from '#evidence';
import { Refusal } from '#refusal';
import { registry } from '#rulesets';
import { ListStore } from '../../event-store/src/testing/list-store';
import { Random } from '../../rulesets/src/testing/random-player';
import {
  bundledEvent,
  bundleHeader,
  decideAction,
  decideOpening,
  encounterAggregate,
  rulingEvents,
  tryRuling,
  verifyBundle,
  ViewerFilter,
} from './index';

const FIGHTS = Number(process.env.FIGHTS ?? 5);
const STAFF = { member: { id: 'moss', name: 'Moss', role: 'staff' } };
const STREAM = 'encounter-1';

/** A live fight with the server's dice, in which staff keep ruling and some of what is sent is illegal. */
class Table {
  store = new ListStore();
  keyring = new Keyring('k'.repeat(32));
  repository = new Repository({ store: this.store, keyring: this.keyring });
  /** Moves that were legal once. Most of them no longer are. */
  stale = [];

  constructor(ruleset, seed) {
    this.ruleset = ruleset;
    this.random = new Random(seed);
    // Ignoring the nonce makes the dice, and so the whole fight, follow from the test's seed.
    this.seedAskedFor = jest.spyOn(this.keyring.current, 'digest').mockImplementation(() => sha256(`${seed}`));
  }

  execute(decide) {
    return this.repository.execute(encounterAggregate, {
      stream: STREAM,
      author: 'moss',
      decide: ({ encounter }, { time }) => decide(encounter, { time, keyring: this.keyring, ruleset: this.ruleset }),
      answer: ({ encounter }) => encounter,
    });
  }

  async play() {
    const { random, ruleset } = this;
    const combatants = ['a', 'b', 'c'].slice(0, random.int(2, 3)).map((id) => ({ id, sheet: ruleset.exampleSheet }));
    const file = parseFightFile(
      { ruleset: ruleset.id, mode: random.pick(['enforce', 'record']), combatants },
      registry,
    );
    const encounter = await this.execute((_, context) => decideOpening({ ...context, id: '1', file }));
    for (let turn = 0; turn < 60; turn += 1) {
      const moves = movesOf(ruleset, encounter.history, () => true).filter(({ type }) => type !== 'yield');
      const legal = moves.filter(({ examples }) => examples.length > 0);
      if (legal.length === 0 || (turn > 5 && random.chance(8))) await this.rule(encounter);
      else await this.act(random.pick(random.pick(legal).examples));
      if (this.stale.length > 0 && random.chance(15)) await this.act(random.pick(this.stale));
    }
    return encounter;
  }

  async act(input) {
    this.stale.push(input);
    this.seedAskedFor.mockClear();
    try {
      await this.execute((encounter, context) => {
        const action = readAction(this.ruleset, encounter.history, { ...input, text: 'With a flourish.' });
        return decideAction(encounter, { ...context, action, viewer: new Viewer(encounter, STAFF) });
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(this.seedAskedFor).not.toHaveBeenCalled();
    }
  }

  async rule({ actions, rulings }) {
    const { random } = this;
    const action = random.int(Math.max(1, actions.length - 4), actions.length);
    const change = random.pick([
      ...['void', 'correct', 'retract'].map((type) => ({ type, action })),
      { type: 'reverse', ruling: `r${random.int(1, rulings.length)}` },
      { type: 'declare', winner: 'a' },
      { type: 'annul' },
      { type: 'resume' },
    ]);
    try {
      await this.execute((encounter, { ruleset, keyring }) => {
        const tried = tryRuling(encounter, ruleset, readChanges(ruleset, encounter.history, [change]));
        return rulingEvents(encounter, tried, { reason: 'At random.' }, keyring).drafts;
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  /** From a cold start, with no text and no secrets. */
  bundle() {
    return new Repository({ store: this.store, keyring: this.keyring }).read(
      encounterAggregate,
      STREAM,
      ({ encounter }, head) => {
        const viewed = { encounter, head, filter: new ViewerFilter(encounter, new Viewer(encounter, STAFF)) };
        const events = this.store.log.map((raw) => bundledEvent(viewed, raw, { text: true, secrets: true }));
        return JSON.parse(JSON.stringify({ ...bundleHeader(viewed, this.keyring, 'now'), events }));
      },
    );
  }
}

describe.each(registry.all.map((ruleset) => [ruleset.id, ruleset]))('random play and rulings in %s', (_, ruleset) => {
  it.each(Array.from({ length: FIGHTS }, (_, seed) => seed))(
    'never refuse after a draw, and verify (seed %i)',
    async (seed) => {
      const table = new Table(ruleset, seed);
      const { dice } = await table.play();
      const { failure, dice: tally } = verifyBundle(await table.bundle(), { registry });
      expect(failure).toBeUndefined();
      expect(tally.checked + tally.unrevealed).toBe(dice.counter);
    },
  );
});
