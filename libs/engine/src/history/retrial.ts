import type { Data } from '../data';
import { fold } from '../fight/evolve';
import type { Fight } from '../fight/fight';
import { findCombatant } from '../fight/queries';
import { aftermathIn } from '../judge/aftermath';
import { judge, openFight, type Opening } from '../judge/judge';
import type { JudgeContext, Judging } from '../judge/judging';
import { serverRollsOf, type Doubt, type Finding, type Standing, type Step } from '../judge/step';
import { fightUnder, type Action, type Entrant, type Setup } from '../rules/action';
import type { Ruleset } from '../rules/ruleset';
import { atOnce, type Stepwise } from '../stepwise';
import type { FightHistory } from './fight-history';
import { fateOf, findingOf, standsUnconfirmed, withDoubts } from './doubts';
import { amendmentsOf, type Amendments } from './ruling';
import { rulingsDuringPlay, withVerdict, type Moment, type Timeline } from './timeline';

/** The turns that only later play showed to be early: the finding against each, by its first action. */
export type Hindsight = ReadonlyMap<number, Finding>;

export function hindsightOf(steps: readonly Step[]): Hindsight {
  const hindsight = new Map<number, Finding>();
  for (const { number, findings, doubts = [] } of steps) {
    for (const found of [...findings, ...doubts])
      if (found.rule === 'core.turn' && found.action < number) hindsight.set(found.action, found);
  }
  return hindsight;
}

export interface Terms {
  readonly amendments: Amendments;
  readonly hindsight: Hindsight;
  /** Which findings are put right, besides those of the actions that staff have corrected. */
  readonly corrects?: (finding: Finding) => boolean;
  readonly quiet?: boolean;
}

/** Judges a fight's actions again with the dice that they had. It never rolls, and never undoes a sum. */
export class Retrial {
  private readonly context: JudgeContext & { readonly sheets: Map<string, Data> };

  constructor(
    ruleset: Ruleset,
    sheets: ReadonlyMap<string, Data>,
    private readonly terms: Terms,
  ) {
    this.context = { ruleset, sheets: new Map(sheets) };
  }

  open(setup: Setup): Opening {
    return openFight(this.context.ruleset, { ...setup, combatants: setup.combatants.map((one) => this.enter(one)) });
  }

  /** The last moment of `timeline`, without the cost of keeping the others. */
  end(opening: Opening, steps: readonly Step[]): Fight {
    let fight = this.start(opening);
    for (const step of steps) fight = this.hear(fight, step).fight;
    return fight;
  }

  timeline(opening: Opening, steps: readonly Step[]): Timeline {
    return atOnce(this.stepwise(opening, steps));
  }

  *stepwise(opening: Opening, steps: readonly Step[]): Stepwise<Timeline> {
    const start = this.start(opening);
    const moments: Moment[] = [];
    for (const step of steps) {
      moments.push(this.hear(moments.at(-1)?.fight ?? start, step));
      yield;
    }
    return { start, moments };
  }

  hear(before: Fight, played: Step): Moment {
    const { step, fight } = this.rejudge(before, played);
    return { step, fight: withVerdict(fight, step.number, this.terms.amendments.verdict) };
  }

  private start({ setup, facts }: Opening): Fight {
    return withVerdict(fold(fightUnder(setup), facts), 0, this.terms.amendments.verdict);
  }

  private rejudge(fight: Fight, played: Step): Moment {
    const { amendments, hindsight, corrects, quiet } = this.terms;
    const { number, doubts = [] } = played;
    const fate = amendments.fates.get(number);
    if (played.action.type !== 'post') {
      if (fate === 'retract') return { step: withoutEffect(played, 'retracted'), fight };
      if (fight.undeterminedFrom !== null) return { step: withoutEffect(played, 'moot'), fight };
    }

    const { answers } = amendments;
    const isUnruled = ({ action }: Finding) => !amendments.fates.has(action);
    const unconfirmed = doubts.filter((doubt) => fateOf(doubt, answers) !== 'confirmed' && isUnruled(doubt));
    const found = [...played.findings, ...doubts];
    const stands = (finding: Finding | Doubt) => {
      const isInDoubt = 'restsOn' in finding && fateOf(finding, answers) !== 'confirmed';
      return isUnruled(finding) && (isInDoubt ? standsUnconfirmed(finding, answers) : !corrects?.(finding));
    };
    const early = hindsight.get(number);
    const judging: Judging = {
      mode: 'rejudge',
      serverRolls: serverRollsOf(played),
      found,
      standing: found.filter(stands),
      amended: amendments.actions.get(number)?.values,
      voided: fate === 'void',
      answered: attackAnsweredBy(played),
      aftermath: aftermathIn(played.facts),
      provedEarly: early && !stands(early) ? findingOf(early) : undefined,
      quiet,
    };
    const judged = judge(this.context, fight, number, this.declarationOf(played, fight), judging);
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
    this.context.sheets.set(entrant.id, sheet);
    return { ...entrant, sheet };
  }
}

/** A retrial that ignores every claim and voids every illegal action. Rulings that play went on from still hold. */
export function retrialByRules(ruleset: Ruleset, history: FightHistory, { quiet = false } = {}): Retrial {
  const { answers } = amendmentsOf(history.rulings);
  const amendments = { ...amendmentsOf(rulingsDuringPlay(history)), answers };
  return new Retrial(ruleset, history.sheets, {
    amendments,
    hindsight: hindsightOf(history.steps),
    corrects: () => true,
    quiet,
  });
}

function attackAnsweredBy({ facts }: Step): number | undefined {
  for (const fact of facts) if (fact.type === 'ResponseSettled' && !fact.lapsed) return fact.action;
  return undefined;
}

function withoutEffect({ number, action, headline }: Step, standing: Standing): Step {
  return { number, action, standing, headline, workings: [], findings: [], remarks: [], facts: [] };
}
