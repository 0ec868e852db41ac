import { inQuotes } from '../fight/quoting';
import type { Combatant } from '../fight/fight';
import { findCombatant, isActive } from '../fight/queries';
import { InputError } from '../input/input-error';
import { quoted } from '../input/names';
import { settingOf } from '../rules/ruleset';
import { joining } from '../rules/sheets';
import { signed } from '../rules/sum';
import { tellPurpose } from '../rules/terms';
import { untilHalted, type Halt } from './halt';
import { seat } from './order';
import type { Referee } from './referee';

/** Runs an action's own rule, and says why it stopped if it did. */
export function resolve(referee: Referee): Halt | undefined {
  const { rule, action } = referee.heard;
  if (!referee.awaited && settingOf(rule.timing, action, referee.fight) === 'response') return undefined;

  const start = referee.bookmark();
  const foundBefore = referee.verdicts.findings.length;
  let halt = untilHalted(() => perform(referee));
  if (halt?.kind === 'missing-die') {
    const attempt = (standIn: number) => {
      referee.rewindTo(start);
      referee.verdicts.findings.length = foundBefore;
      referee.standIn = standIn;
      return untilHalted(() => perform(referee));
    };
    halt = attempt(bestStandIn(referee, attempt));
  }

  if (halt === undefined) remarkOnTheRest(referee);
  else if (halt.kind === 'abandoned' && referee.awaited) referee.ruleset.onUnanswered?.(referee, referee.awaited);
  else if (halt.kind === 'void') referee.rewindTo(start);
  return halt;
}

function perform(referee: Referee): void {
  const { rule, action } = referee.heard;
  const { awaited, ruleset } = referee;
  if (awaited) referee.record({ type: 'ResponseSettled', action: awaited.action, from: awaited.from });
  const returning = findCombatant(referee.fight, action.combatant?.id);
  if (returning) return comeBack(referee, returning);

  const running = referee.fight.result === null;
  rule.resolve(referee, action);
  if (running && referee.fight.result) ruleset.onEnd?.(referee);
  if (!action.combatant) return;

  referee.record(joining(ruleset, referee.options, action.combatant));
  ruleset.onEnter?.(referee, referee.who(action.combatant));
  seat(referee, referee.who(action.combatant));
}

/** As played they are back, as they left, so that what they go on to do is no further breach. */
function comeBack(referee: Referee, returning: Combatant): void {
  const { id, name } = returning;
  if (isActive(returning) && referee.heard.judging.mode !== 'rejudge') {
    throw InputError.at(['combatant', 'id'], `${quoted(id)} is in this fight already. (action ${referee.number})`);
  }
  referee.require(
    'core.out-of-fight',
    false,
    () => `${name} has been in this fight already, and cannot join it again.`,
  );
  referee.record({ type: 'CombatantRose', combatant: id });
}

/**
 * A record that lacks a die still has claims that the table went on from. To follow them, the rule is run with the
 * most ordinary face that fits them best. That face is never shown or stored as a roll.
 */
function bestStandIn(referee: Referee, attempt: (face: number) => unknown): number {
  const sides = Math.max(...Object.values(referee.heard.rule.rolls ?? {}));
  const middle = (sides + 1) / 2;
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  let best = { face: 1, misfits: Infinity };
  for (const face of faces.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))) {
    attempt(face);
    const misfits = (referee.verdicts.misfits ?? 0) + referee.verdicts.openClaims().length;
    if (misfits < best.misfits) best = { face, misfits };
    if (misfits === 0) break;
  }
  return best.face;
}

function remarkOnTheRest(referee: Referee): void {
  const { action, rule, judging } = referee.heard;
  for (const { name, amount, to = rule.modifies?.[0] } of action.modifiers ?? []) {
    const effect = to === undefined ? 'which changes no value of this action' : `on ${to}`;
    referee.discretion(
      'core.discretion',
      `Modifier ${inQuotes(name)}: ${amount > 0 ? '+' : ''}${signed(amount)}, ${effect}.`,
    );
  }
  if (judging.mode === 'rejudge') return;
  if (action.rolls) {
    for (const purpose of referee.cup.leftovers()) {
      referee.warn(
        'core.discretion',
        `A ${tellPurpose(referee.fight, purpose)} roll was reported that the rules do not call for here.`,
      );
    }
  }
  if (action.claims) {
    for (const name of referee.verdicts.openClaims()) {
      referee.unchecked(
        'core.discretion',
        `${referee.wording(name).subject} was claimed, but the action never came to it.`.replace(/^the /, 'The '),
      );
    }
  }
}
