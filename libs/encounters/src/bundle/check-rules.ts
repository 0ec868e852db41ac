import {
  act,
  breachesIn,
  FightHistory,
  type Dice,
  decideRuling,
  diceOf,
  type Fact,
  type Finding,
  open,
  type Registry,
  type Ruling,
  sameData,
  type Step,
  timelineAsRuled,
  timelineUnder,
  valuesOf,
} from '#engine';
import { valueAt } from '#evidence';
import { resultOf } from '../decide/conclusion';
import type { Encounter } from '../encounter';
import { actionOf, isFactEvent, type RecordedEvent } from '../events/catalogue';
import { situationOf } from '../events/situation';
import { isWordsPart } from '../hiding/own-words';
import { EncounterReader } from '../reader';
import { demand, Failure } from './failure';

// Wording may be improved without a new version of a ruleset, so only what happened is compared.
const plainFacts = (facts: readonly Fact[] = []) => facts.filter(({ type }) => type !== 'Announced');
const plainFinding = ({ message, ...finding }: Finding) => finding;
const plainStep = (step: Step) => [
  step.number,
  step.standing,
  valuesOf(step),
  step.findings.map(plainFinding),
  step.doubts?.map(plainFinding) ?? [],
  plainFacts(step.facts),
];

/** The whole fight under a ruling. Which steps a ruling stores depends on their wording, so those alone will not do. */
function plainRuling(history: FightHistory, ruling: Ruling) {
  const { start, moments } = timelineUnder(history, [...history.rulings, ruling]);
  const { steps, opening, ...decision } = ruling;
  return [decision, start, moments.map(({ step }) => plainStep(step))];
}

/** Hands back the dice that a step had. If the rules want others, its facts will differ. */
function diceFrom(step: Step): Dice {
  const rolls = diceOf(step);
  return ({ count }) => {
    const faces = rolls.shift()?.faces;
    return faces?.length === count ? faces : Array.from({ length: count }, () => 1);
  };
}

/** A check that lacks words which the rules read proves nothing by failing. */
function passes(check: () => void, lacksWords: boolean): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (lacksWords) return false;
    throw error;
  }
}

/** Judges every action and ruling again under the pinned rules, and compares that with what was recorded. */
export class RulesCheck {
  readonly reader = new EncounterReader();
  readonly checked = { actions: 0, rulings: 0 };
  /** What rests on a secret that the bundle leaves out. */
  readonly skipped = { actions: [] as number[], rulings: [] as string[] };
  /** What could not be judged again because staff have hidden words that it rests on. */
  readonly unworded = { actions: [] as number[], rulings: [] as string[] };
  /** An action's own words are missing from its declaration, or from a fact, which any later action may have read. */
  private readonly lacksWords = { declared: new Set<number>(), noted: false };
  /** It keeps one step behind the reader: the fight as it was when the newest step was judged. */
  private before: FightHistory | undefined;
  private declaredAt: RecordedEvent | undefined;

  constructor(
    private readonly registry: Registry,
    private readonly withheld: ReadonlySet<string>,
  ) {}

  accept(event: RecordedEvent): void {
    try {
      this.check(event);
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw new Failure(event.revision, 'it makes no sense at this point of the fight');
    }
  }

  breaches(): number[] {
    const history = this.reader.encounter?.history;
    const found = history ? breachesIn(timelineAsRuled(history)) : [];
    // A turn that was early may have been found with a later action, which is not the one at fault.
    const breaches = new Set(
      found.map(({ step, finding }) => (finding.rule === 'core.turn' ? finding.action : step.number)),
    );
    return [...breaches].sort((a, b) => a - b);
  }

  private check(event: RecordedEvent): void {
    const { encounter } = this.reader.accept(event);
    if (!encounter) return;
    const before = (this.before ??= this.checkOpening(encounter));
    if (event.type === 'ActionDeclared' || event.type === 'RulingMade') this.declaredAt = event;
    this.noteMissingWords(event);
    const at = this.declaredAt ?? event;
    const { declared, noted } = this.lacksWords;
    if (event.type === 'ActionJudged') {
      const { action } = event.data;
      if (declared.has(action) || !passes(() => this.checkStep(encounter, before, at), noted))
        this.unworded.actions.push(action);
      const step = encounter.history.steps.at(-1);
      if (step) before.addStep(step, encounter.history.fight);
    }
    if (event.type === 'RulingApplied') {
      if (!passes(() => this.checkRuling(encounter, before, at), noted || declared.size > 0))
        this.unworded.rulings.push(event.data.ruling);
      const ruling = encounter.history.rulings.at(-1);
      if (ruling) before.addRuling(ruling);
      demand(sameData(event.data.situation, situationOf(before.fight)), event, 'it is not what the ruling comes to');
    }
    if (event.type === 'ResultRecorded' || event.envelope.closes) {
      const due = resultOf(before.fight, encounter.result?.endedAt ?? '');
      demand(sameData(encounter.result, due), event, 'the recorded result is not the one that the fight has');
    }
  }

  private noteMissingWords(event: RecordedEvent): void {
    for (const { path } of event.envelope.digests ?? []) {
      if (!isWordsPart(event, path) || valueAt(event.data, path) !== undefined) continue;
      if (path.includes('declaration')) this.lacksWords.declared.add(actionOf(event) ?? 0);
      else if (isFactEvent(event) && event.type !== 'Announced') this.lacksWords.noted = true;
    }
  }

  private rulesetOf({ opened }: Encounter) {
    return this.registry.lacks(opened) ? undefined : this.registry.pinnedBy(opened);
  }

  private checkOpening(encounter: Encounter): FightHistory {
    const { opening } = encounter.history;
    const ruleset = this.rulesetOf(encounter);
    const follows = !ruleset || sameData(plainFacts(open(ruleset, opening.setup).facts), plainFacts(opening.facts));
    demand(follows, { revision: 0 }, 'the opening does not follow from the sheets');
    return new FightHistory(opening);
  }

  private checkStep(encounter: Encounter, before: FightHistory, at: RecordedEvent): void {
    const step = encounter.history.steps.at(-1);
    const ruleset = this.rulesetOf(encounter);
    if (step && ruleset) {
      const { mode, dice } = encounter.opened;
      const judged = act(ruleset, before, step.action, {
        mode,
        dice: dice === 'server' ? diceFrom(step) : undefined,
        quiet: true,
      });
      // The rules' own word on which secrets they needed: the record's could be forged to escape the check.
      const needed = 'step' in judged ? judged.step.secretsUsed : step.secretsUsed;
      if (this.lacks(needed)) this.skipped.actions.push(step.number);
      else {
        const follows = 'step' in judged && sameData(plainStep(judged.step), plainStep(step));
        demand(follows, at, `what is recorded of action ${step.number} does not follow from the rules`);
        this.checked.actions += 1;
      }
    }
  }

  private checkRuling(encounter: Encounter, before: FightHistory, at: RecordedEvent): void {
    const ruling = encounter.history.rulings.at(-1);
    const ruleset = this.rulesetOf(encounter);
    if (ruling && ruleset) {
      // Where play resumes is worked out by the ruling, and so is one of the things to check.
      const from = before.steps.length + 1;
      const asked = ruling.changes.map((change) => (change.type === 'resume' ? { ...change, from } : change));
      const again = decideRuling(ruleset, before, ruling.id, asked);
      if (this.skipped.actions.length > 0 || again.steps.some(({ secretsUsed }) => this.lacks(secretsUsed))) {
        this.skipped.rulings.push(ruling.id);
      } else {
        demand(
          sameData(plainRuling(before, again), plainRuling(before, ruling)),
          at,
          'its consequences do not follow from the rules',
        );
        this.checked.rulings += 1;
      }
    }
  }

  private lacks(secretsOf: readonly string[] = []): boolean {
    return secretsOf.some((combatant) => this.withheld.has(combatant));
  }
}
