import type { Data } from '../data';
import { fold } from '../fight/evolve';
import type { Fight } from '../fight/fight';
import type { Opening } from '../judge/judge';
import { newcomerOf, type Step } from '../judge/step';
import { fightUnder, type Entrant, type Setup } from '../rules/action';
import { atOnce, type Stepwise } from '../stepwise';
import { amendmentsOf, type Ruling } from './ruling';
import { unfoldingUnder } from './timeline';

/** Everything that has been stored about one fight. It only grows, and it never runs a rule. */
export class FightHistory {
  private readonly played: Step[] = [];
  private readonly ruled: Ruling[] = [];
  private readonly wholeSheets = new Map<string, Data>();
  private present: Fight;

  constructor(readonly opening: Opening) {
    this.present = fold(fightUnder(opening.setup), opening.facts);
    this.pinSheets([]);
  }

  get setup(): Setup {
    return this.opening.setup;
  }

  /** Each action as it was first judged. */
  get steps(): readonly Step[] {
    return this.played;
  }

  get rulings(): readonly Ruling[] {
    return this.ruled;
  }

  /** The fight as it stands, rulings applied. The next action is judged from this. */
  get fight(): Fight {
    return this.present;
  }

  /** Sheets as they stand, secret parts included. */
  get sheets(): ReadonlyMap<string, Data> {
    return this.wholeSheets;
  }

  /** The action from which a ruling has left the fight without a result, until staff declare one or resume play. */
  get suspendedFrom(): number | undefined {
    return this.present.result ? undefined : this.ruled.at(-1)?.suspendedFrom;
  }

  /** A caller who has just judged the step may pass the fight that came of it, to save folding it again. */
  addStep(step: Step, fight = fold(this.present, step.facts)): void {
    this.played.push(step);
    this.present = fight;
    const newcomer = newcomerOf(step);
    if (newcomer) this.wholeSheets.set(newcomer.id, newcomer.sheet);
  }

  addRuling(ruling: Ruling): void {
    atOnce(this.addingRuling(ruling));
  }

  /** The history is as it was until the last step. */
  *addingRuling(ruling: Ruling): Stepwise<void> {
    const { start, moments } = unfoldingUnder(this, [...this.ruled, ruling]);
    const newcomers: Entrant[] = [];
    let present = start;
    for (const { step, fight } of moments) {
      const newcomer = newcomerOf(step);
      if (newcomer) newcomers.push(newcomer);
      present = fight;
      yield;
    }
    this.ruled.push(ruling);
    this.present = present;
    this.pinSheets(newcomers);
  }

  /** A copy to try something on. */
  fork(): FightHistory {
    const copy = new FightHistory(this.opening);
    for (const step of this.played) copy.played.push(step);
    copy.ruled.push(...this.ruled);
    copy.present = this.present;
    for (const [id, sheet] of this.wholeSheets) copy.wholeSheets.set(id, sheet);
    return copy;
  }

  private pinSheets(newcomers: readonly Entrant[]): void {
    const { sheets: amended } = amendmentsOf(this.ruled);
    for (const { id, sheet } of [...this.setup.combatants, ...newcomers])
      this.wholeSheets.set(id, amended.get(id) ?? sheet);
  }
}
