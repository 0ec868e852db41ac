import { isActive, isData, problemAt, type Awaited, type Stage } from '#engine';
import type { Meaning } from '../formulas/scope';
import { oneOf, refuse } from '../mistakes';
import { playOn, type Run, type Site, type Workshop } from './plan';
import { at, roleOf } from './site';

/** Leaves an attack for its target to answer. What has been worked out so far goes with it. */
export function awaitStep(typed: readonly string[], unanswered: Run | undefined, site: Site): Run {
  const { game } = site;
  const path = at(site, 'await');
  roleOf('target', site, path);
  const responses = typed.map((each) => oneOf(Object.keys(game.text.actions), each, 'action', path));
  for (const type of responses) {
    if (game.text.actions[type]?.when !== 'answer') refuse(path, `To be an answer, "${type}" needs "when: answer".`);
    const known = game.incoming.get(type) ?? new Map<string, Meaning>();
    game.incoming.set(type, new Map([...known, ...site.scopes.flatMap((scope) => scope.own())]));
  }
  const { field: step } = problemAt(site.path, '');
  if (unanswered) game.unanswered.set(step, unanswered);

  return ({ turn, target, known, stage }) => {
    if (target === undefined || !isActive(stage.who(target))) return;
    const details = { step, known: Object.fromEntries(known) };
    turn?.table.awaitResponse(target, { responses, required: !unanswered, details });
  };
}

export function knownTo({ details }: Awaited): Map<string, unknown> {
  return new Map(Object.entries(isData(details.known) ? details.known : {}));
}

export function landUnanswered({ unanswered }: Workshop, stage: Stage, awaited: Awaited): void {
  const run = unanswered.get(String(awaited.details.step));
  run?.(playOn(stage, awaited.by, { target: awaited.from, known: knownTo(awaited) }));
}
