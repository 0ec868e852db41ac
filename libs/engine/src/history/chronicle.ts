import type { Data } from '../data';
import { fold } from '../fight/evolve';
import { emptyFight, type Fight } from '../fight/fight';
import type { Opening } from '../judge/judge';
import type { Step } from '../judge/step';
import type { Setup } from '../rules/action';
import { amendmentsOf, type Ruling } from './ruling';
import { lastMoment, timelineUnder } from './timeline';

/** Everything that has been stored about one fight. It only grows, and it never runs a rule. */
export class Chronicle {
  private readonly played: Step[] = [];
  private readonly ruled: Ruling[] = [];
  private readonly wholeSheets = new Map<string, Data>();
  private present: Fight;

  constructor(readonly opening: Opening) {
    this.present = fold(emptyFight(opening.setup.kind, opening.setup.options), opening.facts);
    this.collectSheets();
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
    const { combatant } = step.action;
    if (combatant) this.wholeSheets.set(combatant.id, combatant.sheet);
  }

  addRuling(ruling: Ruling): void {
    this.ruled.push(ruling);
    this.present = lastMoment(timelineUnder(this, this.ruled));
    this.collectSheets();
  }

  /** A copy to try something on. */
  fork(): Chronicle {
    const copy = new Chronicle(this.opening);
    for (const step of this.played) copy.played.push(step);
    copy.ruled.push(...this.ruled);
    copy.present = this.present;
    copy.collectSheets();
    return copy;
  }

  private collectSheets(): void {
    const { actions, sheets, fates } = amendmentsOf(this.ruled);
    const counted = this.played.filter(
      ({ number, action }) => action.combatant && (fates.get(number) ?? 'correct') === 'correct',
    );
    const joiners = counted.flatMap(
      ({ number, action }) => (actions.get(number)?.declaration ?? action).combatant ?? [],
    );
    for (const { id, sheet } of [...this.setup.combatants, ...joiners])
      this.wholeSheets.set(id, sheets.get(id) ?? sheet);
  }
}
