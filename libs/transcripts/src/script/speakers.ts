import type { Nicknames } from '../english/nicknames';
import { tokensOf } from '../english/tokens';
import type { Cast } from '../scene/cast';
import { plainName } from '../scene/names';
import type { SceneMessage } from '../scene/scene';
import { PLAINNESS } from '../search/costs';
import { figuresIn } from './figures';
import type { Lexicon } from './lexicon';
import { plainActionsIn, subjectOf, type Sentence } from './sentences';

export interface Post {
  readonly entry: SceneMessage;
  readonly sentences: readonly Sentence[];
}

const GM_TITLE =
  /\b(?:gm|dm|st|a?storyteller|narrator|referee|ref|judge|keeper|arbiter|game ?master|mod|moderator|staff)\b/;
const VOTES = { inName: 3, subject: 2, besideRoll: 1, enough: 3 };
const RESULTS_OF_A_GM = 2;

const tellsAStory = ({ sentences }: Post) => sentences.some(({ register }) => register === 'prose');

/** Works out, from what they write and roll, who the speakers are whose names do not say. */
export function inferSpeakers(posts: readonly Post[], cast: Cast, nicknames: Nicknames, lexicon: Lexicon): void {
  const fighterOf = (name: string | null) => cast.speaker(name)?.fighter;
  const voiced = new Set(posts.filter(tellsAStory).map(({ entry }) => fighterOf(entry.message.speaker)));
  const unmatched = () => cast.speakers.filter(({ how }) => how === 'unmatched');

  // Whoever plays an NPC runs the fight.
  const plays = (speaker: string, fighter: string) =>
    cast.fighters.some(({ id, npc }) => id === fighter && npc)
      ? cast.infer(speaker, 'gm')
      : cast.infer(speaker, 'fighter', fighter);

  // A match for a roller's name may tell who posts beside those rolls, so everyone is looked at twice.
  for (const { speaker } of [...unmatched(), ...unmatched()]) {
    if (GM_TITLE.test(plainName(speaker))) cast.infer(speaker, 'gm');
    const votes = votesFor(speaker, posts, fighterOf);
    const labelled = posts.flatMap(({ entry }) =>
      entry.rolls.flatMap(
        ({ roller, label }) =>
          (roller === speaker && label && nicknames.mark(tokensOf(label), false)[0]?.fighter) || [],
      ),
    );
    if (new Set(labelled).size === 1) votes.set(labelled[0] ?? '', (votes.get(labelled[0] ?? '') ?? 0) + VOTES.inName);
    const inName = nicknames.within(speaker);
    const isNamesake = speaker.includes(' ') && voiced.has(inName);
    if (inName !== undefined && !isNamesake) votes.set(inName, (votes.get(inName) ?? 0) + VOTES.inName);
    const [[fighter, most] = ['', 0], [, next] = ['', 0]] = [...votes].sort((a, b) => b[1] - a[1]);
    const isTheirs = fighter === inName || !voiced.has(fighter);
    if (isTheirs && most >= VOTES.enough && most >= 2 * next) plays(speaker, fighter);
  }

  const rollers = unmatched().filter(({ rolls }) => rolls > 1);
  const absent = cast.fighters.filter(({ id }) => !cast.speakers.some(({ fighter }) => fighter === id));
  const nobodyRolls = !cast.speakers.some(({ role, rolls }) => role === 'fighter' && rolls > 0);
  const [only, another] = rollers;
  // One who rolls for everybody, or for several who never speak, runs the fight.
  if (only && !another && (nobodyRolls || absent.length > 1)) cast.infer(only.speaker, 'gm');
  else if (only && !another && absent[0]) plays(only.speaker, absent[0].id);

  const results = resultsStated(posts, lexicon);
  for (const { speaker, rolls } of unmatched()) {
    const playsSomeone = rolls > 1 && absent.length > 1 && rollers.length > 1;
    if (!playsSomeone && (results.get(speaker) ?? 0) >= RESULTS_OF_A_GM) cast.infer(speaker, 'gm');
  }
}

/** A player writes their own fighter in the third person, and posts beside that fighter's rolls. */
function votesFor(speaker: string, posts: readonly Post[], fighterOf: (name: string | null) => string | undefined) {
  const votes = new Map<string, number>();
  const vote = (fighter: string | undefined, amount: number) =>
    fighter && votes.set(fighter, (votes.get(fighter) ?? 0) + amount);
  const heard = posts.filter(({ entry, sentences }) => entry.rolls.length + sentences.length > 0);
  for (const [index, post] of heard.entries()) {
    if (post.entry.message.speaker !== speaker) continue;
    const opening = post.sentences.find(({ register }) => register === 'prose' || register === 'plain');
    if (opening?.register === 'prose') vote(subjectOf(opening), VOTES.subject);
    const beside = heard[index + 1]?.entry.rolls[0] ?? heard[index - 1]?.entry.rolls.at(-1);
    if (tellsAStory(post) && beside) vote(fighterOf(beside.roller), VOTES.besideRoll);
  }
  return votes;
}

/** How often each speaker gave a result soon after a roll, or declared what only a GM may. */
function resultsStated(posts: readonly Post[], lexicon: Lexicon): Map<string | null, number> {
  const counts = new Map<string | null, number>();
  for (const [index, { entry, sentences }] of posts.entries()) {
    const isAfterARoll = posts.slice(Math.max(0, index - 3), index).some((post) => post.entry.rolls.length > 0);
    const states = (sentence: Sentence) =>
      figuresIn(sentence, lexicon).some(({ weight }) => weight >= PLAINNESS.hinted) ||
      plainActionsIn(sentence).some(({ type }) => lexicon.rules[type]?.impersonal);
    if (isAfterARoll && sentences.some(states))
      counts.set(entry.message.speaker, (counts.get(entry.message.speaker) ?? 0) + 1);
  }
  return counts;
}
