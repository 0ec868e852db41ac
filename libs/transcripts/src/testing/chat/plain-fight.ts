import {
  act,
  FightHistory,
  foesOf,
  isActive,
  open,
  parseFightFile,
  readAction,
  serverRollsOf,
  valuesOf,
  type Data,
  type Fight,
  type Judged,
  type Ruleset,
  type Step,
} from '#engine';
import { registry } from '#rulesets';
import { Random } from '../../../../rulesets/src/testing/random-player';
import type { TableGame } from './table-game';

const NAMES = ['Wren Halloway', 'Osric Dunn', 'Mirela Voss', 'Tobin Achebe', 'Sefa Lindqvist', 'Juniper Okoro'];

export interface Plan {
  /** Two or three, at random, unless given. */
  readonly fighters?: number;
  readonly stamina?: number;
  /** A slip is planted in the first action that can have one from each of these numbers on. */
  readonly slipsFrom?: readonly number[];
}

/** A fight of the actions that tables commonly play, legal but for the slips of its plan. Play goes on from a slip. */
export class PlainFight {
  /** The fight file that names the fighters. */
  readonly document: Data;
  readonly history: FightHistory;
  private readonly ruleset: Ruleset;
  private readonly random: Random;
  private slipsFrom: readonly number[];

  constructor(
    readonly game: TableGame,
    readonly seed: number,
    { fighters, stamina = 1, slipsFrom = [] }: Plan = {},
  ) {
    const random = (this.random = new Random(seed));
    const first = random.int(0, NAMES.length - 1);
    const combatants = Array.from({ length: fighters ?? (random.chance(25) ? 3 : 2) }, (_, index) => {
      const name = NAMES[(first + index) % NAMES.length]!;
      const id = name.split(' ')[0]!.toLowerCase();
      return { id, name, side: index % 2 === 0 ? 'north' : 'south', sheet: game.sheet(random, stamina) };
    });
    this.document = { ruleset: game.ruleset, combatants };
    const { ruleset, setup } = parseFightFile(this.document, registry);
    this.ruleset = ruleset;
    this.history = new FightHistory(open(ruleset, setup));
    this.slipsFrom = slipsFrom;
  }

  get fight(): Fight {
    return this.history.fight;
  }

  playNext(): Step {
    const last = this.history.steps.at(-1);
    const ruling = last && this.game.ruling?.(this.random, last, this.fight);
    const judged = (ruling && this.attempt(ruling)) ?? this.someonesAction();
    return this.add(this.withSlip(judged) ?? judged);
  }

  /** One of the side that is not winning gives up. */
  playYield(): Step {
    const { id } = this.fight.combatants.findLast((each) => isActive(each) && each.side === 'south')!;
    return this.add(this.attempt({ type: 'yield', actor: id })!);
  }

  private someonesAction(): Judged {
    const { random, fight } = this;
    const standing = fight.combatants.filter(isActive);
    const from = random.int(0, standing.length - 1);
    const waiting = standing.filter(({ id }) => fight.awaiting[0]?.from === id || fight.awaiting[0]?.by === id);
    for (const actor of waiting.length > 0 ? waiting : [...standing.slice(from), ...standing.slice(0, from)]) {
      for (const intent of this.game.intents(random, actor, random.pick(foesOf(fight, actor)))) {
        const judged = this.attempt({ ...intent, actor: actor.id });
        if (!judged) continue;
        const passes = 'target' in intent && !actor.acted && random.chance(6);
        return (passes && this.attempt({ type: 'end-turn', actor: actor.id })) || judged;
      }
    }
    throw new Error(`Nobody can do anything after action ${this.history.steps.length}.`);
  }

  private attempt(input: Data): Judged | undefined {
    const action = readAction(this.ruleset, this.history, input);
    const judged = act(this.ruleset, this.history, action, { mode: 'enforce', dice: this.random.dice });
    return 'step' in judged ? judged : undefined;
  }

  private withSlip({ step }: Judged): Judged | undefined {
    if (step.number < (this.slipsFrom[0] ?? Infinity) || step.workings.length === 0) return undefined;
    const slips = Object.entries(this.game.slips(valuesOf(step), step.action.type)).filter(([, all]) => all?.length);
    if (slips.length === 0) return undefined;
    const [value, wrongs = []] = this.random.pick(slips);
    const action = { ...step.action, rolls: serverRollsOf(step), claims: { [value]: this.random.pick(wrongs) } };
    const judged = act(this.ruleset, this.history, action, { mode: 'record' });
    if ('refusal' in judged || judged.step.findings.length !== 1) return undefined;
    this.slipsFrom = this.slipsFrom.slice(1);
    return judged;
  }

  private add({ step, fight }: Judged): Step {
    this.history.addStep(step, fight);
    return step;
  }
}
