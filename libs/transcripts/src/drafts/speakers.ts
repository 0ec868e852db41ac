import { LIMITS } from '#engine';
import type { Cast } from '../scene/cast';
import type { Entry } from '../scene/scene';
import type { Beat } from './beats';
import { readClaims } from './claims';
import type { Desk } from './desk';
import type { GameReader } from './games/game-reader';

/**
 * A GM is someone who rolls where the fighters never do, or who keeps stating results. Returns those who stated
 * only one, whose words are left unread.
 */
export function inferGms(entries: readonly Entry[], cast: Cast, game: GameReader): string[] {
  const fightersRoll = cast.speakers.some(({ role, rolls }) => role === 'fighter' && rolls > 0);
  const [busiest] = cast.speakers.filter(({ rolls }) => rolls > 0).sort((a, b) => b.rolls - a.rolls);
  // Two unmatched rollers are more likely the players themselves.
  const rollers = cast.speakers.filter(({ rolls }) => rolls > (busiest?.rolls ?? 0) / 3);
  if (busiest && !fightersRoll && rollers.length === 1) cast.infer(busiest.speaker, 'gm');

  const results = new Map<string, number>();
  for (const [index, { message }] of entries.entries()) {
    const speaker = cast.speaker(message.speaker);
    if (speaker?.how !== 'unmatched' || speaker.rolls > 0) continue;
    const text = message.text.slice(0, LIMITS.postCharacters);
    const claims = readClaims(text, game.claims);
    const isAfterARoll =
      entries[index - 1]?.rolls.length &&
      claims.some(({ value, said }) => typeof said === 'number' && value !== 'needed');
    if (isAfterARoll || (claims.length > 0 && cast.namedIn(text).length > 0))
      results.set(speaker.speaker, (results.get(speaker.speaker) ?? 0) + 1);
  }
  for (const [speaker, count] of results) if (count > 1) cast.infer(speaker, 'gm');
  return [...results.keys()].filter((speaker) => results.get(speaker) === 1);
}

/** Where unsigned posts all lead with one name, as in "Challenger vs Challenged", it is a part and not a person. */
export function namesTell(beats: readonly Beat[], cast: Cast): boolean {
  const unsigned = beats.filter((beat) => beat.kind === 'throw' && beat.roll.roller === null && !beat.isByBot);
  const leading = unsigned.flatMap(({ entry }) => cast.namedIn(entry.message.text.slice(0, 500))[0] ?? []);
  return leading.length < 2 || new Set(leading).size > 1;
}

export function askAboutSpeakers({ cast, questions, beats }: Desk, unheard: string[]): void {
  for (const speaker of unheard) {
    questions.point(
      `speaker:${speaker}`,
      `${speaker} states a result, which was not read. If they are the GM, match them as such.`,
      [],
    );
  }
  for (const { speaker, how, role, fighter } of cast.speakers) {
    const guess =
      how === 'similar-name'
        ? `${cast.nameOf(fighter)}, by the likeness of the names`
        : how === 'inferred' && role === 'gm'
          ? 'the GM'
          : undefined;
    if (guess)
      questions.point(
        `speaker:${speaker}`,
        `${speaker} is taken to be ${guess}. Match the speaker if that is wrong.`,
        [],
      );
  }
  const absent = cast.fighters.filter(({ id }) => !cast.speakers.some(({ fighter }) => fighter === id));
  if (absent.length === 0) return;
  const names = absent.map(({ name }) => name).join(' or ');
  const first = beats.find((beat) => beat.kind === 'throw');
  questions.point(
    'speakers',
    `No speaker is matched to ${names}, so their rolls are told by the order of play.`,
    first ? [first.place] : [],
  );
}
