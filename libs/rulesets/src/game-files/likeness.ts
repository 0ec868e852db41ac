import { entryOf, fieldOf, folded, isData, quoted, spelledAs, type Data, type Path } from '#engine';
import type { ActionText, GameText } from './format/game';
import { oneOf, refuse, type Mistakes } from './mistakes';

/** The words by which a change says which step it means. */
const SUBJECTS = ['roll', 'value', 'let', 'hurt', 'heal', 'give', 'remove'];
const NESTS = ['then', 'else', 'each', 'unanswered'];
/** What a log and a menu call an action is its own. */
const NOT_TAKEN_OVER = ['words', 'hints', 'usual', 'verb', 'summary'];

/** The game's actions, with each that is `like` another written out in full. */
export function writtenOut({ actions, rules }: GameText, mistakes: Mistakes): GameText['actions'] {
  const ruleNamed = (type: string) => spelledAs(Object.keys(rules), type);
  const inFull = (type: string, within: readonly string[]): ActionText => {
    const { changes, ...own } = entryOf(actions, type) ?? {};
    const path = ['actions', type];
    if (own.like === undefined)
      return changes ? refuse([...path, 'changes'], '"changes" needs "like": the action whose steps it changes.') : own;
    const like = oneOf(Object.keys(actions), own.like, 'action', [...path, 'like']);
    if ([...within, type].includes(like)) refuse([...path, 'like'], `In the end, "${type}" is like itself.`);
    const model = inFull(like, [...within, type]);
    const taken = (changes ?? []).reduce<readonly unknown[]>(
      (steps, change, index) => changed(steps, change, [...path, 'changes', index]),
      model.steps ?? [],
    );
    const { steps = [] } = own;
    return {
      ...Object.fromEntries(Object.entries(model).filter(([key]) => !NOT_TAKEN_OVER.includes(key))),
      ...own,
      rule: own.rule ?? ruleNamed(type) ?? model.rule ?? ruleNamed(like),
      steps: [...steps.filter(isCondition), ...taken, ...steps.filter((step) => !isCondition(step))],
    };
  };
  return Object.fromEntries(Object.keys(actions).map((type) => [type, mistakes.attempt(() => inFull(type, [])) ?? {}]));
}

const isCondition = (step: unknown) => isData(step) && fieldOf(step, 'require') !== undefined;

function subjectOf(step: Data): string | undefined {
  const verb = SUBJECTS.find((each) => fieldOf(step, each) !== undefined);
  return verb && `${verb}: ${String(fieldOf(step, verb))}`;
}

/** Gives the change's fields to every step, however deep, that does the same to the same thing. */
function changed(steps: readonly unknown[], change: unknown, path: Path): unknown[] {
  const subject = isData(change) ? subjectOf(change) : undefined;
  if (!isData(change) || subject === undefined)
    return refuse(path, `A change names its step by one of ${SUBJECTS.join(', ')}, as in "hurt: target".`);
  let matches = 0;
  const alter = (step: unknown): unknown => {
    if (!isData(step)) return step;
    const isMeant = folded(subjectOf(step) ?? '') === folded(subject);
    if (isMeant) matches++;
    const kept = Object.entries(step)
      .filter(([key]) => !isMeant || fieldOf(change, key) === undefined)
      .map(([key, part]) => [key, spelledAs(NESTS, key) && Array.isArray(part) ? part.map(alter) : part] as const);
    return { ...Object.fromEntries(kept), ...(isMeant && change) };
  };
  const altered = steps.map(alter);
  return matches > 0 ? altered : refuse(path, `The other action has no step ${quoted(subject)}. Add it under "steps".`);
}
