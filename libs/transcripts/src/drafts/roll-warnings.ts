import { diceOf } from '#engine';
import { speakerWarnings, rollWarnings, type DiceBots } from '../scene/dice-evidence';
import { placeOf, type SceneMessage, type Warning } from '../scene/scene';
import { wallClock } from '../scene/times';
import { isSameVoice, type Throw } from '../script/script';
import { NOTHING } from '../search/candidate';
import type { Search } from '../search/read-script';
import type { Played } from '../search/rehearsal';
import { tableWarnings } from './table-warnings';

/** What looks wrong with the rolls and posts, now that it is known what each was for. */
export function warningsOf(
  search: Search,
  actions: readonly Played[],
  entries: readonly SceneMessage[],
  bots: DiceBots,
): Warning[] {
  return [
    ...noRolls(search, actions, entries),
    ...speakerWarnings(entries, bots),
    ...entries.flatMap((entry) => entry.rolls.flatMap((roll) => rollWarnings(roll, entry))),
    ...actions.flatMap((played) => wrongDice(search, played)),
    ...extraRolls(search, actions),
    ...editedPosts(actions),
    ...tableWarnings(search.stage.rehearsal.file, search.stage.script),
  ];
}

/** With no roll there is next to nothing to check, and an audit that finds nothing would pass for an all-clear. */
function noRolls({ stage }: Search, actions: readonly Played[], entries: readonly SceneMessage[]): Warning[] {
  const hasRolls = actions.some(({ throws = [], declaration }) => throws.length > 0 || declaration.rolls);
  if (hasRolls || stage.lexicon.sides.length === 0) return [];
  const cause = entries.some(({ rolls }) => rolls.length > 0)
    ? 'The log has rolls, but none fits a fighter and an action: check who rolled them, and with which dice.'
    : 'None was found in the log: if it has some, write a template for their wording.';
  const message = `NO ROLL IS IN THIS DRAFT, though the game is played with dice, so an audit of it clears nobody. ${cause}`;
  return [{ code: 'no-rolls', message, places: entries.slice(0, 1).map(placeOf) }];
}

function wrongDice({ stage }: Search, { declaration, step, throws = [] }: Played): Warning[] {
  const { rolls = {}, variedRolls = [] } = stage.lexicon.rules[declaration.type] ?? {};
  const calledFor = (purpose: string) => diceOf(step).find((dice) => dice.purpose === purpose)?.sides;
  const sidesOf = ([purpose, largest]: [string, number]) =>
    !variedRolls.includes(purpose) ? largest : (calledFor(purpose) ?? stage.lexicon.sides);
  const sides = Object.entries(rolls).flatMap(sidesOf);
  const wanted = ({ roll }: Throw) =>
    diceOf(step).find(({ faces }) => faces.join() === roll.faces.join())?.sides ?? sides[0];
  return throws
    .filter(({ roll }) => roll.sides !== null && !sides.includes(roll.sides))
    .map((thrown) => ({
      code: 'rigged-expression',
      message: `${stage.nameOf(declaration.actor)} rolled a d${thrown.roll.sides}, where the game calls for a d${wanted(thrown)}.`,
      places: [thrown.place],
    }));
}

/** Only a second roll for one action, for which nobody gave a reason, can be fishing. */
function extraRolls({ beats, best, stage }: Search, actions: readonly Played[]): Warning[] {
  const throws = stage.script.filter((line) => line.kind === 'throw');
  const used = new Set(actions.flatMap((played) => played.throws ?? []));
  const faces = ({ roll }: Throw) => roll.faces.join(', ');
  return beats.flatMap(({ line }, index): Warning[] => {
    const { value, isLooseEnd, last } = best[index + 1]?.choice ?? {};
    if (line.kind !== 'throw' || value !== NOTHING || !isLooseEnd || line.voice !== 'fighter' || last?.fight.result)
      return [];
    const at = throws.indexOf(line);
    const kept = [throws[at - 1], throws[at + 1]].find((other) => other && used.has(other) && isSameVoice(other, line));
    if (!kept) return [];
    const both = kept.at < line.at ? [kept, line] : [line, kept];
    const message = `${stage.nameOf(line.fighter)} has more rolls than actions: ${both.map(faces).join(', then ')}. The draft keeps the ${kept === both[0] ? 'first' : 'second'}. This can be fishing for a good roll.`;
    return [{ code: 'extra-rolls', message, places: both.map(({ place }) => place) }];
  });
}

/** A post that was changed once its roll was known can have been fitted to it. */
function editedPosts(actions: readonly Played[]): Warning[] {
  const warned = new Set<SceneMessage>();
  return actions.flatMap(({ sentences = [], throws: [first] = [] }) =>
    (first ? [...sentences, first] : []).flatMap(({ entry }): Warning[] => {
      const { edited, speaker, line } = entry.message;
      const rolledAt = first?.entry.message.time;
      const isKnown = typeof edited === 'string' && typeof rolledAt === 'string';
      if (!first || !edited || warned.has(entry) || (isKnown && wallClock(edited) < wallClock(rolledAt))) return [];
      warned.add(entry);
      const when = isKnown
        ? `at ${edited}, after its roll at ${rolledAt}`
        : 'at a time that the log does not give, so perhaps after its roll';
      return [
        {
          code: 'edited-after-roll',
          message: `${speaker ?? 'Someone'} edited this post ${when}.`,
          places: [{ log: entry.log, line }, first.place],
        },
      ];
    }),
  );
}
