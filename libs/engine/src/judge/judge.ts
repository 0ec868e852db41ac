import { entryOf } from '../data';
import type { Fight } from '../fight/fight';
import type { Fact } from '../fight/facts';
import { findCombatant } from '../fight/queries';
import { fightUnder, targetsOf, type Action, type Setup } from '../rules/action';
import { actionRulesOf } from '../rules/common-actions';
import type { Ruleset } from '../rules/ruleset';
import { joining } from '../rules/sheets';
import { admit } from './admission';
import { lapse } from './answers';
import { admitArrivals } from './arrivals';
import { Draft } from './draft';
import { halt, untilHalted } from './halt';
import { establishOrder } from './initiative';
import { notePost } from './own-turn';
import { Referee } from './referee';
import { resolve } from './resolution';
import type { JudgeContext, Judging } from './judging';
import type { Finding, Standing, Step } from './step';
import { settle } from './turn-taking';

export interface Judged {
  readonly step: Step;
  /** After the step. */
  readonly fight: Fight;
}

export interface Refused {
  readonly refusal: Finding;
}

/** How a fight began: what it pinned, and the facts that set it up. Only `setup` can hold a secret. */
export interface Opening {
  readonly setup: Setup;
  readonly facts: readonly Fact[];
}

export function openFight(ruleset: Ruleset, setup: Setup): Opening {
  const draft = new Draft(ruleset, fightUnder(setup));
  for (const entrant of setup.combatants) draft.record(joining(ruleset, setup.options, entrant));
  for (const entrant of setup.combatants) ruleset.onEnter?.(draft, draft.who(entrant));
  establishOrder(draft);
  return { setup, facts: draft.facts };
}

/** Decides what comes of one action. It changes nothing: the step is for the caller to store. */
export function judge(
  context: JudgeContext,
  fight: Fight,
  number: number,
  action: Action,
  judging: Judging,
): Judged | Refused {
  const rule = entryOf(actionRulesOf(context.ruleset), action.type);
  if (!rule) throw new Error(`${context.ruleset.id} has no action "${action.type}".`);
  const heard = { context, number, action, rule, judging };
  const referee = new Referee(heard, fight);
  const judged = decide(referee);
  if (!referee.mayOpenTurn || isLegal(judged)) return judged;
  // A move that is too much for the turn which it follows may be the start of the next, if that is due.
  const inNextTurn = decide(new Referee({ ...heard, asNextTurn: true }, fight));
  return isLegal(inNextTurn) ? inNextTurn : judged;
}

function isLegal(judged: Judged | Refused): boolean {
  if ('refusal' in judged) return false;
  const { number, because, findings } = judged.step;
  return !because && findings.every(({ action }) => action !== number);
}

function decide(referee: Referee): Judged | Refused {
  const start = referee.bookmark();

  let standing: Standing = 'played';
  const halted = untilHalted(() => (standing = hear(referee)));
  if (halted?.kind === 'refused') return { refusal: halted.finding };
  if (halted?.kind !== 'undetermined') return conclude(referee, standing, referee.verdicts.voidedBy);

  referee.rewindTo(start);
  referee.record({ type: 'FightUndetermined', action: halted.finding.action });
  return conclude(referee, 'undetermined', halted.finding);
}

function hear(referee: Referee): Standing {
  const { action, rule, judging, number } = referee.heard;
  const { verdicts } = referee;
  const voidedByStaff = judging.mode === 'rejudge' && judging.voided === true;
  if (action.type === 'post') {
    if (!voidedByStaff) notePost(referee);
    return voidedByStaff ? 'void' : 'played';
  }
  if (judging.mode !== 'rejudge' && judging.dice && Object.keys(action.rolls ?? {}).length > 0) {
    const message = 'The server rolls the dice in this fight: leave out "rolls".';
    halt({ kind: 'refused', finding: { action: number, rule: 'core.no-peeking', message } });
  }
  if (namesAStranger(referee)) return 'void';

  const placing = admit(referee);
  if (placing === 'moot' || verdicts.voidedBy?.rule === 'core.result') return 'moot';
  if (placing === 'overtaken') {
    referee.warn('core.turn', `${referee.headline()}, but their turn never came: what it began with came first.`);
    return 'moot';
  }

  const admitted = !voidedByStaff && !verdicts.voidedBy;
  if (placing === 'idle') {
    settle(referee);
    return admitted ? 'played' : 'void';
  }
  if (admitted || placing === 'placed') rule.pay?.(referee, action);
  const halted = admitted ? resolve(referee) : undefined;
  if (halted?.kind === 'refused' || halted?.kind === 'undetermined') halt(halted);
  const played = admitted && halted?.kind !== 'void';
  // A void answer was still the one chance to answer. Where a roll is required, its lack is found when play goes on.
  if (!played && referee.awaited?.required === false) lapse(referee, referee.awaited);
  admitArrivals(referee);
  settle(referee);
  return played ? 'played' : 'void';
}

/** Only a what-if can come to this: one in which a `join` did not happen. */
function namesAStranger({ heard: { action, number }, fight, verdicts }: Referee): boolean {
  const isStranger = (id?: string) => id !== undefined && !findCombatant(fight, id);
  const stranger = isStranger(action.actor) ? action.actor : targetsOf(action).find(isStranger);
  if (stranger === undefined) return false;
  verdicts.voidedBy = { action: number, rule: 'core.out-of-fight', message: `"${stranger}" never joined the fight.` };
  return true;
}

function conclude(referee: Referee, standing: Standing, because: Finding | undefined): Judged {
  const { number, action, judging } = referee.heard;
  const { facts, remarks, secretsUsed, verdicts } = referee;
  const step: Step = {
    number,
    action,
    standing,
    headline: judging.quiet ? '' : referee.headline(),
    workings: verdicts.workings,
    findings: verdicts.findings,
    remarks,
    facts,
    because: standing === 'moot' ? undefined : because,
    secretsUsed: secretsUsed.length > 0 ? secretsUsed : undefined,
  };
  return { step, fight: referee.fight };
}
