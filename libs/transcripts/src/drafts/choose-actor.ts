import { foesOf, isActive, type Combatant } from '#engine';
import { isPost, type Throw } from './beats';
import { LOOK_AROUND, type Desk } from './desk';

/** Whose roll this is: the roller's, or for a GM's or an unnamed roll, by its label, the posts before it and the order of play. */
export function chooseActor(desk: Desk, beat: Throw): string | undefined {
  if (beat.fighter) return beat.fighter;
  const { proposals, questions, cast } = desk;
  const labelled = desk.namedIn(beat.roll.label ?? '')[0];
  if (labelled) return labelled;

  const fighters = proposals.fight.combatants.filter(isActive).map(({ id }) => id);
  const offer = (ids: string[]) => [...new Set([...ids, ...fighters])].map((id) => [id, cast.nameOf(id)] as const);
  const nobody = ['', 'Nobody: leave it out'] as const;
  if (cast.speaker(beat.roll.roller)?.role === 'bystander') {
    const text = `${beat.roll.roller} rolls, but is matched to no fighter. For whom is this roll?`;
    return questions.ask(`${beat.key}:actor`, text, [beat.place], [nobody, ...offer([])]) || undefined;
  }

  const due = proposals.due();
  const waiting = announcers(desk, beat);
  const likely = [...waiting.filter((id) => due.includes(id)), ...waiting, ...due];
  const isInitiative = proposals.fight.order.length === 0;
  const isSure = waiting.length > 0 ? likely[0] === due[0] || waiting.length === 1 : !isInitiative || due.length === 1;
  if (isSure || proposals.fight.result) return likely[0] ?? fighters[0];
  return (
    questions.ask(
      `${beat.key}:actor`,
      'The log does not say whose roll this is.',
      [beat.place],
      [...offer(likely), nobody],
    ) || undefined
  );
}

/** Those who have posted since the last roll, or whom an unsigned post names first. */
function announcers(desk: Desk, beat: Throw): string[] {
  const recent = desk.beats.slice(Math.max(0, desk.at - LOOK_AROUND), desk.at);
  const since = new Set(recent.slice(recent.findLastIndex(({ kind }) => kind === 'throw') + 1));
  const fresh = desk.announced.filter(({ passage }) => since.has(passage) && isPost(passage));
  // A post with its numbers outranks a reaction to the last blow.
  const declared = fresh.filter(({ claims }) => claims.length > 0);
  const signed = (declared.length > 0 ? declared : fresh).flatMap(({ fighter }) => fighter ?? []);
  if (signed.length > 0 || beat.entry.message.speaker !== null) return [...new Set(signed)];
  return desk
    .namedIn(
      desk.announced
        .filter(({ passage }) => passage.entry === beat.entry)
        .map(({ passage }) => passage.text)
        .join('\n'),
    )
    .slice(0, 1);
}

/** The only foe, or the one whom the post names. */
export function chooseTarget(desk: Desk, beat: Throw, actor: Combatant, words: string): string | undefined {
  const { fight } = desk.proposals;
  const rivals = fight.combatants.filter(({ side }) => side !== actor.side).map(({ id }) => id);
  const standing = foesOf(fight, actor).map(({ id }) => id);
  if (standing.length <= 1) return standing[0] ?? rivals[0];
  const named = desk.namedIn(words).filter((id) => standing.includes(id));
  if (named.length === 1) return named[0];

  const last = desk.proposals.all.findLast(({ step }) => step.action.actor === actor.id && step.action.target)?.step
    .action.target;
  const likely = new Set([...named.toReversed(), ...standing.filter((id) => id === last), ...standing]);
  const text = `${actor.name}'s post names ${named.length === 0 ? 'no foe' : 'several foes'}. Who is the target?`;
  return desk.questions.ask(
    `${beat.key}:target`,
    text,
    [beat.place],
    [...likely].map((id) => [id, desk.cast.nameOf(id)] as const),
  );
}
