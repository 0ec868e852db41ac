import { InputError } from '../input/input-error';
import { parseAction } from '../input/action';
import type { FindCharacter } from '../input/combatant';
import type { FightFile } from '../input/fight-file';
import { judge, openFight, type Judged, type Opening, type Refused } from '../judge/judge';
import type { Playing } from '../judge/judging';
import { LIMITS } from '../limits';
import { entryOf } from '../data';
import type { Fight } from '../fight/fight';
import { findCombatant } from '../fight/queries';
import type { Action, Setup } from '../rules/action';
import { actionRulesOf } from '../rules/common-actions';
import { settingOf, type Ruleset } from '../rules/ruleset';
import { atOnce, type Stepwise } from '../stepwise';
import type { Tables } from '../tables/table';
import { FightHistory } from './fight-history';
import { presumingInnocence } from './doubts';

export type PlayOptions = Playing & { readonly quiet?: boolean };

export function open(ruleset: Ruleset, setup: Setup): Opening {
  const opening = openFight(ruleset, setup);
  const fallen = new FightHistory(opening).fight.combatants.findIndex(({ hp }) => hp === 0);
  if (fallen !== -1) throw InputError.at(['combatants', fallen], 'With no hit points left, they cannot start a fight.');
  return opening;
}

/** Reads the next action of a fight, as people type it. */
export function readAction(
  ruleset: Ruleset,
  history: FightHistory,
  input: unknown,
  findCharacter?: FindCharacter,
  tables?: Tables,
): Action {
  const { options, combatants: cast } = history.fight;
  return parseAction(input, { ruleset, options, cast, findCharacter, tables, fight: history.fight });
}

/** Decides the next action of a fight. Nothing changes until the caller adds the step. */
export function act(ruleset: Ruleset, history: FightHistory, action: Action, options: PlayOptions): Judged | Refused {
  const number = history.steps.length + 1;
  if (number > LIMITS.actions && !closes(action, history.fight)) {
    const message = `A fight has at most ${LIMITS.actions} actions. After them, it can only be yielded, ended or ruled on.`;
    throw InputError.at([], message);
  }
  const { suspendedFrom } = history;
  if (suspendedFrom !== undefined && action.type !== 'post') {
    const message = `A ruling left this fight open from action ${suspendedFrom}. Staff must declare a result or resume play.`;
    return { refusal: { action: number, rule: 'core.result', message } };
  }
  const hear = (heard: Action) => judge({ ruleset, sheets: history.sheets }, history.fight, number, heard, options);
  const judged = hear(action);
  // Only a record of reported dice can have come from a log.
  if (!action.assumptions || options.mode !== 'record' || options.dice || 'refusal' in judged) return judged;
  const step = presumingInnocence(judged.step, (rival) => {
    const otherwise = hear(rival);
    return 'step' in otherwise ? otherwise.step.findings : [];
  });
  return { step, fight: judged.fight };
}

/** None of these can be sent twice without a ruling in between. */
function closes({ type, actor, ...fields }: Action, fight: Fight): boolean {
  if (fight.result || fight.undeterminedFrom !== null) return false;
  if (type === 'yield') return findCombatant(fight, actor)?.status === 'active';
  return type === 'end' && !('winner' in fields && 'draw' in fields);
}

export interface PlayedFile extends Partial<Refused> {
  readonly history: FightHistory;
  /** @deprecated Another name for `history`. */
  readonly chronicle: FightHistory;
}

/** Plays a whole file, up to the first refusal. `optionsFor` is asked once for each action, in order. */
export function playFile(file: FightFile, optionsFor?: (action: number) => PlayOptions): PlayedFile {
  return atOnce(playingFile(file, optionsFor));
}

export function* playingFile(
  { ruleset, setup, actions = [] }: FightFile,
  optionsFor: (action: number) => PlayOptions = () => ({ mode: 'record' }),
): Stepwise<PlayedFile> {
  const history = new FightHistory(open(ruleset, setup));
  for (const [index, action] of actions.entries()) {
    const judged = act(ruleset, history, action, optionsFor(index + 1));
    if ('refusal' in judged) return { history, chronicle: history, refusal: judged.refusal };
    history.addStep(judged.step, judged.fight);
    yield;
  }
  return { history, chronicle: history };
}

/** What an action does that only a GM may, to complete "Only a GM may …". */
export function needsGm(ruleset: Ruleset, history: Pick<FightHistory, 'fight'>, action: Action): string | undefined {
  const rule = entryOf(actionRulesOf(ruleset), action.type);
  const own = rule?.gmOnly && settingOf(rule.gmOnly, action, history.fight);
  if (own !== undefined) return own;
  if (action.modifiers?.length) return 'grant modifiers';
  if (action.assumptions?.length) return 'say how a log was read';
  if (action.actor === undefined) return 'act without a combatant';
  const placed = history.fight.combatants.every(({ at }) => at !== null);
  const overrules =
    action.distance !== undefined && placed && (action.target !== undefined || action.targets !== undefined);
  return overrules ? 'state a distance where positions are known' : undefined;
}
