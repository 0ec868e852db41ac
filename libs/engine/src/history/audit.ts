import { stateOf } from '../fight/state';
import { valuesOf, type Finding, type Remark, type Step } from '../judge/step';
import type { Ruleset } from '../rules/ruleset';
import { engineVersionOf } from '../versions';
import { breachesIn } from './as-ruled';
import type { AuditedFinding, AuditReport } from './audit-report';
import type { FightHistory } from './fight-history';
import { WhatIfs } from './decisive';
import { fateOf, findingOf, openDoubtsOf } from './doubts';
import { besideTheNewest, underNewestRules } from './newest';
import { byRulesWithReadings } from './other-readings';
import { amendmentsOf } from './ruling';
import { lastMoment, rulingsDuringPlay, type Timeline } from './timeline';
import { unansweredIn } from './unanswered';
import { withdrawnResults } from './withdrawn-results';

/** `ruleset` is the version that the fight pinned, and `newest` the latest of the same game. */
export function audit(ruleset: Ruleset, history: FightHistory, newest = ruleset): AuditReport {
  const report = reportOn(ruleset, history);
  const today = underNewestRules(newest, history);
  return today ? besideTheNewest(report, reportOn(newest, today)) : report;
}

function reportOn(ruleset: Ruleset, history: FightHistory): AuditReport {
  const { steps, rulings } = history;
  const duringPlay = rulingsDuringPlay(history);
  const asPlayed = new WhatIfs(ruleset, history, duringPlay);
  const asRuled = duringPlay.length < rulings.length ? new WhatIfs(ruleset, history, rulings) : asPlayed;
  const { fates, answers } = amendmentsOf(rulings);
  const isRuledOut = ruledOutIn(history, asRuled.timeline);
  const withdrawnBy = withdrawnResults(ruleset, history);
  const findings = steps
    .flatMap((step) => {
      const confirmed = step.doubts?.filter((doubt) => fateOf(doubt, answers) === 'confirmed') ?? [];
      return [...step.findings, ...confirmed].map((finding) => ({ step, finding }));
    })
    .sort((a, b) => a.finding.action - b.finding.action)
    .map(({ step, finding }): AuditedFinding => {
      const decisive = asPlayed.isDecisive(finding);
      const decidedUntil = decisive ? undefined : withdrawnBy(finding, step.number);
      const audited = { ...findingOf(finding), decisive, ...(decidedUntil !== undefined && { decidedUntil }) };
      if (fates.has(finding.action) || isRuledOut(step, finding)) return { ...audited, ruled: true };
      const decisiveAsRuled = asRuled === asPlayed ? audited.decisive : asRuled.isDecisive(finding);
      return decisiveAsRuled === audited.decisive ? audited : { ...audited, decisiveAsRuled };
    });

  const notes = (wanted: Remark['kind']) =>
    steps.flatMap(({ number, remarks }) =>
      remarks.filter(({ kind }) => kind === wanted).map(({ rule, message }) => ({ action: number, rule, message })),
    );
  const misread = steps
    .filter(({ doubts }) =>
      doubts?.some((doubt) => doubt.value !== undefined && fateOf(doubt, answers) === 'dismissed'),
    )
    .map(({ number }) => number)
    .filter((action) => !fates.has(action));
  const unanswered = unansweredIn(steps, answers).filter(({ action }) => !fates.has(action));
  const byRules = byRulesWithReadings(ruleset, history);
  const valued = steps.filter(({ workings }) => workings.length > 0);
  return {
    ruleset: ruleset.id,
    rulesetVersion: ruleset.version,
    engineVersion: engineVersionOf(history.setup),
    actions: steps.length,
    findings,
    doubts: steps.flatMap((step) => openDoubtsOf(step, answers)).filter(({ action }) => !fates.has(action)),
    ...(misread.length > 0 && { misread }),
    warnings: notes('warning'),
    discretion: notes('discretion'),
    unchecked: [...unanswered, ...notes('unchecked')],
    readings: byRules.readings,
    values: Object.fromEntries(valued.map((step) => [step.number, valuesOf(step)])),
    asPlayed: stateOf(lastMoment(asPlayed.timeline)),
    byRules: stateOf(byRules.fight),
    ...(rulings.length > 0 && { asRuled: stateOf(history.fight) }),
  };
}

/** A ruling can do away with a breach that it never names: by mending a sheet, ending the fight sooner, or annulling it. */
function ruledOutIn({ rulings, fight }: FightHistory, asRuled: Timeline): (step: Step, finding: Finding) => boolean {
  if (rulings.length === 0) return () => false;
  if (fight.result?.how === 'annulled') return () => true;
  const keyOf = ({ action, rule, value }: Finding) => JSON.stringify([action, rule, value]);
  const left = new Set(breachesIn(asRuled).map(({ finding }) => keyOf(finding)));
  return (step, finding) => step.standing === 'played' && !left.has(keyOf(finding));
}
