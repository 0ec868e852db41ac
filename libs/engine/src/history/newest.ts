import { sameData } from '../data';
import type { State } from '../fight/state';
import { InputError } from '../input/input-error';
import { judge, openFight } from '../judge/judge';
import { serverRollsOf, type Finding } from '../judge/step';
import type { Action } from '../rules/action';
import type { Ruleset } from '../rules/ruleset';
import { ENGINE_VERSION, engineVersionOf } from '../versions';
import type { AuditReport } from './audit-report';
import { FightHistory } from './fight-history';
import { decideRuling } from './decide-ruling';
import { presumingInnocence } from './doubts';
import type { Ruling } from './ruling';

/** A pinned report, with what the newest rules say wherever that is something else. */
export function besideTheNewest(pinned: AuditReport, newest: AuditReport): AuditReport {
  const [then, now] = [new Set(pinned.findings.map(breachOf)), new Set(newest.findings.map(breachOf))];
  if (sameData(essenceOf(pinned), essenceOf(newest))) return pinned;
  const { engineVersion, rulesetVersion, asPlayed, byRules } = newest;
  const findings = newest.findings.map((each) => (then.has(breachOf(each)) ? each : { ...each, added: true as const }));
  // A breach that has only come under another rule is a breach still.
  const renamed = new Set(findings.filter((each) => 'added' in each).map(placeOf));
  const stands = (finding: Finding) => now.has(breachOf(finding)) || renamed.has(placeOf(finding));
  return {
    ...pinned,
    findings: pinned.findings.map((each) => (stands(each) ? each : { ...each, cleared: true })),
    newest: { engineVersion, rulesetVersion, findings, asPlayed, byRules },
  };
}

function placeOf({ action, value }: Finding): string {
  return JSON.stringify([action, value]);
}

function breachOf({ action, rule, value, expected }: Finding): string {
  return JSON.stringify([action, rule, value, expected]);
}

/** What staff would act on. Wording, and whose turn it is, are no difference. */
function essenceOf({ findings, asPlayed, byRules }: AuditReport) {
  const standing = ({ winner, draw, undeterminedFrom, combatants }: State) => [
    [winner, draw, undeterminedFrom],
    Object.values(combatants).map(({ status, hp, wounds, tallies }) => [status, hp, wounds, tallies]),
  ];
  return [findings.map((each) => [breachOf(each), each.decisive]), standing(asPlayed), standing(byRules)];
}

/**
 * The same actions, dice and rulings as a record under the newest rules. There is none where those are the pinned ones,
 * or cannot take its actions at all.
 */
export function underNewestRules(newest: Ruleset, played: FightHistory): FightHistory | undefined {
  const { setup } = played;
  if (setup.version >= newest.version && engineVersionOf(setup) >= ENGINE_VERSION) return undefined;
  // A house rule that is newer than the fight has its default.
  const options = { ...newest.houseRules.parse({}), ...setup.options };
  const history = new FightHistory(
    openFight(newest, { ...setup, options, version: newest.version, engineVersion: ENGINE_VERSION }),
  );
  try {
    playAgain(newest, played, history);
    return history;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function playAgain(ruleset: Ruleset, { steps, rulings }: FightHistory, history: FightHistory): void {
  const rule = ({ id, changes }: Ruling) => history.addRuling(decideRuling(ruleset, history, id, changes));
  rulings.filter(({ after }) => after === 0).forEach(rule);
  for (const step of steps) {
    const { number } = step;
    const hear = (action: Action) => {
      const judged = judge({ ruleset, sheets: history.sheets }, history.fight, number, action, {
        mode: 'record',
        quiet: true,
      });
      if ('refusal' in judged) throw new Error(`Action ${number} of a record was refused.`);
      return judged;
    };
    const serverRolls = serverRollsOf(step);
    const judged = hear(serverRolls ? { ...step.action, rolls: serverRolls } : step.action);
    history.addStep(
      presumingInnocence(judged.step, (rival) => hear(rival).step.findings),
      judged.fight,
    );
    rulings.filter(({ after }) => after === number).forEach(rule);
  }
}
