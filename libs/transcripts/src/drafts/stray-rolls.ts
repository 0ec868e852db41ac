import type { Throw } from './beats';
import type { Desk } from './desk';
import { placesOf, type Declaration } from './proposals';

const OUT_OF_PLACE = ['core.turn', 'core.action-spent', 'core.initiative', 'core.result'];

/** A roll out of its place is an action if a post announces it. With no post it is one roll too many. */
export function counts(desk: Desk, beat: Throw, declaration: Declaration, hasPost: boolean): boolean {
  const { proposals, questions } = desk;
  const rule = proposals.rules[declaration.type];
  const name = desk.cast.nameOf(declaration.actor);
  const judged = beat.roll.faces.length > 0 ? proposals.trial(declaration) : undefined;
  if (!judged) {
    const why =
      beat.roll.faces.length > 0
        ? `needs more than the log tells for a "${declaration.type}"`
        : 'shows no dice that can be read';
    questions.point(`${beat.key}:unreadable`, `${name}'s roll ${why}, so it was left out. Add the action by hand.`, [
      beat.place,
    ]);
    return false;
  }
  const sides = Object.values(rule?.rolls ?? {});
  if (beat.roll.sides !== null && !sides.includes(beat.roll.sides)) {
    const message = `${name} rolled a d${beat.roll.sides}, where the game calls for a d${sides[0]}.`;
    const isPlayed = questions.confirm(
      `${beat.key}:counts`,
      `${message} Is it part of the fight?`,
      [beat.place],
      hasPost,
    );
    if (isPlayed) desk.warnings.push({ code: 'rigged-expression', message, places: [beat.place] });
    return isPlayed;
  }

  const breach = judged.step.findings.find((finding) => OUT_OF_PLACE.includes(finding.rule));
  if (!breach) return true;
  const previous = proposals.all.findLast(
    (each) => each.declaration.actor === declaration.actor && each.throws.length > 0,
  );
  const isRepeat =
    proposals.isAnswer(declaration.type) ||
    (rule?.timing === 'initiative' && proposals.all.at(-1)?.declaration.type === declaration.type);
  const isAction =
    breach.rule !== 'core.result' && !isRepeat && (hasPost || !previous || rule?.timing === 'initiative');
  const isPlayed = questions.confirm(
    `${beat.key}:counts`,
    `${breach.message} Does this roll count as an action?`,
    [beat.place],
    isAction,
  );
  if (!isPlayed && previous && breach.rule !== 'core.result') {
    const faces = (each: Throw | undefined) => each?.roll.faces.join(', ') ?? '';
    const message = `${name} has more rolls than actions: ${faces(previous.throws[0])}, then ${faces(beat)}. The draft keeps the first. This can be fishing for a good roll.`;
    desk.warnings.push({
      code: 'extra-rolls',
      message,
      places: placesOf({ throws: [...previous.throws, beat], passages: [] }),
    });
  }
  return isPlayed;
}
