import { sameData } from '../data';
import { outcomeOf, sameOutcome } from '../fight/state';
import { aftermathIn } from '../judge/aftermath';
import type { Doubt, Finding } from '../judge/step';
import type { Ruleset } from '../rules/ruleset';
import type { FightHistory } from './fight-history';
import { hindsightOf, Retrial, type Hindsight } from './retrial';
import { amendmentsOf, type Amendments, type Ruling } from './ruling';
import { lastMoment, momentAfter, timelineUnder, type Timeline } from './timeline';

/** How many actions one audit may judge again, so that a long fight full of slips cannot hold a server up. */
const MOST_RETRIED_ACTIONS = 400_000;

export const newAllowance = () => ({ retries: MOST_RETRIED_ACTIONS });

/** Says whether putting one finding right, and nothing else, changes who wins the fight under some of its rulings. */
export class WhatIfs {
  readonly timeline: Timeline;
  private readonly amendments: Amendments;
  private readonly hindsight: Hindsight;
  /** The last action by which a GM overruled an ending. */
  private readonly lastResumed: number;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly history: FightHistory,
    rulings: readonly Ruling[],
    private readonly allowance = newAllowance(),
  ) {
    this.timeline = timelineUnder(history, rulings);
    this.amendments = amendmentsOf(rulings);
    this.lastResumed = history.steps.findLast(({ facts }) => aftermathIn(facts) === 'resuming')?.number ?? 0;
    this.hindsight = hindsightOf(history.steps);
  }

  /** Null once the audit's share of work is used up. */
  isDecisive(finding: Finding | Doubt): boolean | null {
    const { timeline, history, hindsight } = this;
    if (this.amendments.verdict) return false;
    const doubt = 'restsOn' in finding ? finding : undefined;
    const confirming = doubt?.restsOn.map((id) => [id, doubt.holdsIf] as const) ?? [];
    const amendments = { ...this.amendments, answers: new Map([...this.amendments.answers, ...confirming]) };
    // The record lacks a slip that only a rival reading showed, so there the other fight is the one that has it.
    const corrects = (other: Finding) => other === finding && doubt?.holdsIf !== 'otherwise';
    const retrial = new Retrial(this.ruleset, history.sheets, { amendments, hindsight, corrects, quiet: true });

    let fight = momentAfter(timeline, finding.action - 1);
    let corrected = false;
    let sinceCorrected = 0;
    for (const played of history.steps.slice(finding.action - 1)) {
      if ((fight.result && played.number > this.lastResumed) || fight.undeterminedFrom !== null) break;
      if (this.allowance.retries-- <= 0) return null;
      fight = retrial.hear(fight, played).fight;
      corrected ||= doubt ? (played.doubts?.includes(doubt) ?? false) : played.findings.includes(finding);
      // Once the two fights are the same again they stay so. Looking is dear, so it is done ever more rarely.
      if (corrected && isPowerOfTwo(++sinceCorrected) && sameData(fight, momentAfter(timeline, played.number)))
        return false;
    }
    return !sameOutcome(outcomeOf(fight), outcomeOf(lastMoment(timeline)));
  }
}

function isPowerOfTwo(count: number): boolean {
  return (count & (count - 1)) === 0;
}
