import { stateOf } from '../fight/state';
import { valuesOf, type Remark } from '../judge/step';
import type { Ruleset } from '../rules/ruleset';
import { engineVersionOf } from '../versions';
import type { AuditReport } from './audit-report';
import type { FightHistory } from './fight-history';
import { WhatIfs } from './decisive';
import { fateOf, findingOf, openDoubtsOf } from './doubts';
import { besideTheNewest, underNewestRules } from './newest';
import { byRulesWithReadings } from './other-readings';
import { amendmentsOf } from './ruling';
import { lastMoment } from './timeline';

/** `ruleset` is the version that the fight pinned, and `newest` the latest of the same game. */
export function audit(ruleset: Ruleset, history: FightHistory, newest = ruleset): AuditReport {
  const report = reportOn(ruleset, history);
  const today = underNewestRules(newest, history);
  return today ? besideTheNewest(report, reportOn(newest, today)) : report;
}

function reportOn(ruleset: Ruleset, history: FightHistory): AuditReport {
  const { steps, rulings } = history;
  const whatIfs = new WhatIfs(ruleset, history);
  const { fates, answers } = amendmentsOf(rulings);
  const findings = steps
    .flatMap(({ findings, doubts = [] }) => [
      ...findings,
      ...doubts.filter((doubt) => fateOf(doubt, answers) === 'confirmed'),
    ])
    .sort((a, b) => a.action - b.action)
    .map((finding) => ({
      ...findingOf(finding),
      decisive: whatIfs.isDecisive(finding),
      ...(fates.has(finding.action) && { ruled: true as const }),
    }));

  const notes = (wanted: Remark['kind']) =>
    steps.flatMap(({ number, remarks }) =>
      remarks.filter(({ kind }) => kind === wanted).map(({ rule, message }) => ({ action: number, rule, message })),
    );
  const byRules = byRulesWithReadings(ruleset, history);
  const valued = steps.filter(({ workings }) => workings.length > 0);
  return {
    ruleset: ruleset.id,
    rulesetVersion: ruleset.version,
    engineVersion: engineVersionOf(history.setup),
    actions: steps.length,
    findings,
    doubts: steps.flatMap((step) => openDoubtsOf(step, answers)).filter(({ action }) => !fates.has(action)),
    warnings: notes('warning'),
    discretion: notes('discretion'),
    unchecked: notes('unchecked'),
    readings: byRules.readings,
    values: Object.fromEntries(valued.map((step) => [step.number, valuesOf(step)])),
    asPlayed: stateOf(lastMoment(whatIfs.asPlayed)),
    byRules: stateOf(byRules.fight),
    ...(rulings.length > 0 && { asRuled: stateOf(history.fight) }),
  };
}
