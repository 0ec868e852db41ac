import { findCombatant, isActive } from '#engine';
import type { Beat, Passage } from './beats';
import type { Desk } from './desk';

const SPENDS_THE_TURN =
  /\b(?:pass(?:es)?|skips?|waits|holds (?:back|position|(?:his|her|their) (?:action|ground))|drinks?|heals?|bandages?|injects?|reloads?|takes cover)\b/i;
const YIELDS =
  /(?<!\b(?:never|not|until|unless|if|before|nor) (?:\w{1,12} )?)\b(?:yields|surrenders|concedes|I (?:yield|surrender|concede))\b(?! (?:no|nothing|to no))/i;
const FALLS =
  /\b(?:(?:falls|drops|collapses|slumps),? (?:unconscious|senseless|dead)|is (?:down|defeated|knocked out|out of the fight))\b/i;
const FLEES = /\bflees\b/i;

/** An attack that is not defended lands: by the answer that needs no roll, where the game has one. */
export function takeTheBlow({ proposals }: Desk, beat: Beat | undefined): void {
  for (const { action, from, responses } of proposals.fight.awaiting) {
    const type = responses.find((response) => !proposals.rules[response]?.rolls);
    const attack = proposals.all[action - 1];
    const isOwn = beat?.kind === 'passage' && beat.author === from;
    const sources = {
      key: `${attack?.key}:${from}:taken`,
      throws: [],
      passages: isOwn ? [beat] : [],
    };
    if (type) proposals.add({ type, actor: from }, sources);
  }
}

/** Chat has no "end turn". A fighter who was due, and posted something that needs no roll, has had their turn. */
export function passIfDue(desk: Desk, actor: string): void {
  const { proposals, questions, cast } = desk;
  for (let left = proposals.fight.combatants.length; left > 0; left--) {
    const due = proposals.due();
    const [skipped] = due;
    const isWaiting =
      proposals.fight.order.length === 0 || proposals.fight.awaiting.length > 0 || proposals.fight.result;
    if (
      isWaiting ||
      skipped === undefined ||
      skipped === actor ||
      (proposals.trial({ type: 'end-turn', actor })?.step.findings.length === 0 &&
        !findCombatant(proposals.fight, actor)?.acted)
    )
      return;

    const post = desk.announced.findLast(
      ({ fighter, passage }) => fighter === skipped && !passage.isAside && SPENDS_THE_TURN.test(passage.text),
    )?.passage;
    if (!post) return;
    const text = `${cast.nameOf(skipped)} is due, and posts without a roll. Did that use up their turn?`;
    desk.announced = desk.announced.filter(({ fighter }) => fighter !== skipped);
    if (!questions.confirm(`${post.key}:passes`, text, [post.place], true)) return;
    proposals.add({ type: 'end-turn', actor: skipped }, { key: post.key, throws: [], passages: [post] });
  }
}

/** Yielding, and in a game that leaves them to the story, falling or fleeing. */
export function readExit(desk: Desk, passage: Passage): void {
  const { proposals, questions } = desk;
  const cue = [YIELDS, FALLS, FLEES].find((pattern) => pattern.test(passage.text));
  if (!cue || passage.isAside || proposals.fight.result || proposals.all.length === 0) return;
  const sentence =
    passage.text
      .slice(0, passage.text.search(cue))
      .split(/[.!?] /)
      .at(-1) ?? '';
  const who = findCombatant(proposals.fight, passage.author ?? desk.namedIn(sentence).at(-1));
  const fightsOn = () =>
    desk.beats.slice(desk.at).some((beat) => beat.kind === 'throw' && (beat.fighter ?? who?.id) === who?.id);
  const isTheStorys =
    cue === YIELDS || (cue === FALLS ? who?.hp === null : proposals.rules.flee && !proposals.rules.flee.rolls);
  if (!who || !isActive(who) || !isTheStorys || fightsOn()) return;

  takeTheBlow(desk, passage);
  const verb = cue === YIELDS ? 'yield' : cue === FLEES ? 'flee' : 'fall';
  if (
    proposals.fight.result ||
    !questions.confirm(`${passage.key}:exit`, `Does ${who.name} ${verb} here?`, [passage.place], true)
  )
    return;
  const declaration =
    verb === 'fall'
      ? { type: 'adjust', target: who.id, status: 'down', reason: 'Fell, as the log tells it.' }
      : { type: verb, actor: who.id };
  proposals.add(declaration, { key: `${passage.key}:exit`, throws: [], passages: [passage] });
}
