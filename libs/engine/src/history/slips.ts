import { entryOf } from '../data';
import type { Combatant, Fight } from '../fight/fight';
import { findCombatant } from '../fight/queries';
import type { Finding, Step } from '../judge/step';
import { baseName } from '../rules/action';
import { actionRulesOf } from '../rules/common-actions';
import type { Ruleset } from '../rules/ruleset';
import type { AuditedFinding } from './audit-report';
import { fateOf } from './doubts';
import type { FightHistory } from './fight-history';
import { hindsightOf, Retrial } from './retrial';
import { amendmentsOf, reversedIn } from './ruling';
import { momentAfter, rulingsDuringPlay, timelineUnder } from './timeline';

/** Null where it made no difference to anyone's harm, cut both ways, or cannot be worked out. */
export type Favour = 'author' | 'opponent' | null;

/** A finding that may be held against the combatant whose action it is on. */
export interface Slip {
  readonly finding: AuditedFinding;
  readonly author: string;
  readonly favours: Favour;
}

/** An attack is seldom answered later than this. */
const MOST_ACTIONS_AWAITED = 6;

const keyOf = ({ action, rule, value }: Finding) => JSON.stringify([action, rule, value]);

/** Those of an audit's findings that were really made, and that have an author. One that staff corrected was made. */
export function slipsAmong(findings: readonly AuditedFinding[], ruleset: Ruleset, history: FightHistory): Slip[] {
  if (findings.length === 0) return [];
  const wasMade = madeIn(ruleset, history);
  const favourOf = favoursIn(ruleset, history);
  return findings.flatMap((finding) => {
    const step = history.steps[finding.action - 1];
    const author = step?.action.actor;
    if (!step || author === undefined || finding.cleared || !wasMade(finding)) return [];
    return isRunningTotal(ruleset, step, finding) ? [] : { finding, author, favours: favourOf(finding, step, author) };
  });
}

/** Hit points left are stated by the one who was hit as often as by the one who struck, and a record does not say which. */
function isRunningTotal(ruleset: Ruleset, { action }: Step, { value = '' }: Finding): boolean {
  return entryOf(entryOf(actionRulesOf(ruleset), action.type)?.values, baseName(value))?.running === true;
}

/** Staff may show that there was no breach: by mending an action or a sheet, taking one back, or reversing its correction. */
function madeIn(ruleset: Ruleset, { rulings, steps, sheets, setup }: FightHistory): (finding: Finding) => boolean {
  const ruled = amendmentsOf(rulings);
  const reversed = reversedIn(rulings);
  const overturned = new Set(
    rulings
      .filter(({ id }) => reversed.has(id))
      .flatMap(({ changes }) =>
        changes.flatMap((each) => (each.type === 'correct' || each.type === 'void' ? each.action : [])),
      )
      .filter((action) => !ruled.fates.has(action)),
  );
  const fates = new Map([...ruled.fates].filter(([action, fate]) => fate === 'retract' || ruled.actions.has(action)));
  if (fates.size + ruled.sheets.size === 0) return ({ action }) => !overturned.has(action);

  const amendments = { ...ruled, fates, verdict: undefined };
  const retrial = new Retrial(ruleset, sheets, { amendments, hindsight: hindsightOf(steps), quiet: true });
  const { moments } = retrial.timeline(retrial.open(setup), steps);
  const left = new Set(moments.flatMap(({ step }) => step.findings.map(keyOf)));
  return (finding) => left.has(keyOf(finding)) && !overturned.has(finding.action);
}

/**
 * Plays a wrong figure's action again with that figure put right, and compares the harm. An illegal action is given no
 * favour: voiding it can only ever cost its author, so honest muddles would all seem to lean one way.
 */
function favoursIn(ruleset: Ruleset, history: FightHistory) {
  const { steps, sheets, rulings } = history;
  const duringPlay = rulingsDuringPlay(history);
  const timeline = timelineUnder(history, duringPlay);
  const amendments = { ...amendmentsOf(duringPlay), answers: amendmentsOf(rulings).answers };
  const hindsight = hindsightOf(steps);

  return (finding: Finding, step: Step, author: string): Favour => {
    if (finding.value === undefined || finding.rule === 'core.impossible-roll') return null;
    const isDoubtful = step.doubts?.some((doubt) => fateOf(doubt, amendments.answers) !== 'confirmed');
    if (isDoubtful) return null;
    const before = momentAfter(timeline, step.number - 1);
    const after = (putRight: boolean) => {
      // An action that was corrected at once is still heard as it was sent.
      const fates = new Map([...amendments.fates].filter(([action]) => action !== step.number));
      const corrects = (other: Finding) => putRight && keyOf(other) === keyOf(finding);
      const retrial = new Retrial(ruleset, sheets, {
        amendments: { ...amendments, fates },
        hindsight,
        corrects,
        quiet: true,
      });
      let fight = before;
      return steps
        .slice(step.number - 1, step.number + MOST_ACTIONS_AWAITED)
        .map((each) => (fight = retrial.hear(fight, each).fight));
    };
    const [asPlayed, asDue] = [after(false), after(true)];
    const settled = asPlayed.findIndex((fight, at) => fight.awaiting.length === 0 && asDue[at]?.awaiting.length === 0);
    const [played, due] = [asPlayed[settled], asDue[settled]];
    return played && due?.undeterminedFrom === null ? favourBetween(played, due, author) : null;
  };
}

function favourBetween(played: Fight, due: Fight, author: string): Favour {
  const side = findCombatant(played, author)?.side;
  const gains = played.combatants.flatMap((one) =>
    gainsOf(one, findCombatant(due, one.id) ?? one).map((gain) => (one.side === side ? gain : -gain)),
  );
  const [helped, hurt] = [gains.some((gain) => gain > 0), gains.some((gain) => gain < 0)];
  return helped === hurt ? null : helped ? 'author' : 'opponent';
}

/** How much better off someone is than they should be, in each way that is the same in every game. */
function gainsOf(played: Combatant, due: Combatant): number[] {
  // Where wounds cost hit points, those say which of two wounds is the worse.
  const wounds = played.hp === due.hp ? Object.keys({ ...played.wounds, ...due.wounds }) : [];
  return [
    (played.hp ?? 0) - (due.hp ?? 0),
    Number(due.status === 'down') - Number(played.status === 'down'),
    ...wounds.map((wound) => (entryOf(due.wounds, wound) ?? 0) - (entryOf(played.wounds, wound) ?? 0)),
  ];
}
