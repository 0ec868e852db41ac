import type { Data } from '../data';
import { fold } from '../fight/evolve';
import { emptyFight, type Fight } from '../fight/fight';
import { findCombatant } from '../fight/queries';
import { judge, openFight, type Opening } from '../judge/judge';
import type { Bench } from '../judge/stance';
import { serverRollsOf, type Finding, type Standing, type Step } from '../judge/step';
import type { Action, Entrant, Setup } from '../rules/action';
import type { Ruleset } from '../rules/ruleset';
import type { Chronicle } from './chronicle';
import { fateOf, standsUnconfirmed, withDoubts } from './doubts';
import { amendmentsOf, type Amendments } from './ruling';
import { rulingsDuringPlay, withVerdict, type Moment, type Timeline } from './timeline';

export interface Terms {
  readonly amendments: Amendments;
  /** Which findings are put right, besides those of the actions that staff have corrected. */
  readonly corrects?: (finding: Finding) => boolean;
  readonly quiet?: boolean;
}

/** Judges a fight's actions again with the dice that they had. It never rolls, and never undoes a sum. */
export class Retrial {
  private readonly bench: Bench & { readonly sheets: Map<string, Data> };

  constructor(
    ruleset: Ruleset,
    sheets: ReadonlyMap<string, Data>,
    private readonly terms: Terms,
  ) {
    this.bench = { ruleset, sheets: new Map(sheets) };
  }

  open(setup: Setup): Opening {
    return openFight(this.bench.ruleset, { ...setup, combatants: setup.combatants.map((one) => this.enter(one)) });
  }

  /** The last moment of `timeline`, without the cost of keeping the others. */
  end(opening: Opening, steps: readonly Step[]): Fight {
    let fight = this.start(opening);
    for (const step of steps) fight = this.hear(fight, step).fight;
    return fight;
  }

  timeline(opening: Opening, steps: readonly Step[]): Timeline {
    const start = this.start(opening);
    let fight = start;
    const moments = steps.map((step) => {
      const moment = this.hear(fight, step);
      fight = moment.fight;
      return moment;
    });
    return { start, moments };
  }

  hear(before: Fight, played: Step): Moment {
    const { step, fight } = this.rejudge(before, played);
    return { step, fight: withVerdict(fight, step.number, this.terms.amendments.verdict) };
  }

  private start({ setup, facts }: Opening): Fight {
    return withVerdict(fold(emptyFight(setup.kind, setup.options), facts), 0, this.terms.amendments.verdict);
  }

  private rejudge(fight: Fight, played: Step): Moment {
    const { amendments, corrects, quiet } = this.terms;
    const { number, doubts = [] } = played;
    const fate = amendments.fates.get(number);
    if (played.action.type !== 'post') {
      if (fate === 'retract') return { step: withoutEffect(played, 'retracted'), fight };
      if (fight.undeterminedFrom !== null) return { step: withoutEffect(played, 'moot'), fight };
    }

    const { answers } = amendments;
    const isUnruled = ({ action }: Finding) => !amendments.fates.has(action);
    const confirmed = doubts.filter((doubt) => fateOf(doubt, answers) === 'confirmed');
    const unconfirmed = doubts.filter((doubt) => !confirmed.includes(doubt) && isUnruled(doubt));
    const found = [...played.findings, ...doubts];
    const standing = [
      ...[...played.findings, ...confirmed].filter((finding) => isUnruled(finding) && !corrects?.(finding)),
      ...unconfirmed.filter((doubt) => standsUnconfirmed(doubt, answers)),
    ];
    const amended = amendments.actions.get(number)?.values;
    const serverRolls = serverRollsOf(played);
    const stance = { mode: 'rejudge', serverRolls, found, standing, amended, voided: fate === 'void', quiet } as const;
    const judged = judge(this.bench, fight, number, this.declarationOf(played, fight), stance);
    if ('refusal' in judged) throw new Error(`Action ${number} was refused on being judged again.`);
    return { step: withDoubts(judged.step, unconfirmed, answers), fight: judged.fight };
  }

  private declarationOf({ number, action }: Step, fight: Fight): Action {
    const declaration = this.terms.amendments.actions.get(number)?.declaration ?? action;
    const { combatant } = declaration;
    return combatant && !findCombatant(fight, combatant.id)
      ? { ...declaration, combatant: this.enter(combatant) }
      : declaration;
  }

  private enter(entrant: Entrant): Entrant {
    const sheet = this.terms.amendments.sheets.get(entrant.id) ?? entrant.sheet;
    this.bench.sheets.set(entrant.id, sheet);
    return { ...entrant, sheet };
  }
}

/** A retrial that ignores every claim and voids every illegal action. Rulings that play went on from still hold. */
export function retrialByRules(ruleset: Ruleset, chronicle: Chronicle, { quiet = false } = {}): Retrial {
  const { answers } = amendmentsOf(chronicle.rulings);
  const amendments = { ...amendmentsOf(rulingsDuringPlay(chronicle)), answers };
  return new Retrial(ruleset, chronicle.sheets, { amendments, corrects: () => true, quiet });
}

function withoutEffect({ number, action, headline }: Step, standing: Standing): Step {
  return { number, action, standing, headline, workings: [], findings: [], remarks: [], facts: [] };
}
