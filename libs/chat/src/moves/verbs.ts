import { type ViewedFight, viewMoves } from '#encounters';
import { actionRulesOf, BETWEEN_FIGHTS, type Fight, type Ruleset, spelledAs, usualAttackOf } from '#engine';
import { Refusal } from '#refusal';
import type { Line } from '../language/line';

export const moveTypesOf = (ruleset: Ruleset): string[] => Object.keys(actionRulesOf(ruleset));

export const SHORTEST_PREFIX = 3;

/** The move that a verb is the start of. None is made by mistake when the fight waits for nothing else, as with initiative. */
export function dueMoveStarting(viewed: ViewedFight, verb: string): string | undefined {
  const [type, other] = moveTypesOf(viewed.ruleset()).filter((one) => one.startsWith(verb));
  if (verb.length < SHORTEST_PREFIX || other !== undefined) return undefined;
  const due = viewMoves(viewed).moves.filter((one) => one.due);
  return due.length > 0 && due.every((one) => one.type === type) ? type : undefined;
}

export const nothingToAnswer = () => new Refusal('against-rules', 'No attack is waiting for an answer.');

/** The type of action that a verb names in this game, and the rest of the line. `end turn` is `end-turn`. */
export function moveCalled(ruleset: Ruleset, fight: Fight, verb: string, line: Line): [string, Line] | undefined {
  const [next, ...words] = line.words;
  const long = next === undefined ? undefined : spelledAs(moveTypesOf(ruleset), verb + next);
  if (long !== undefined) return [long, { ...line, words }];
  const type = spelledAs(moveTypesOf(ruleset), verb) ?? (verb === 'attack' ? usualAttackOf(ruleset) : undefined);
  if (type !== undefined) return [type, line];

  const responses = fight.awaiting.flatMap((awaited) => awaited.responses);
  if (verb === 'defend') {
    if (responses[0] === undefined) throw nothingToAnswer();
    return [responses[0], line];
  }
  // A defence may be called by its manner alone: `dodge`.
  const isManner = (response: string) =>
    fight.combatants.some((one) =>
      ruleset.actions[response]
        ?.offers?.(fight, one)
        .some((offer) =>
          Object.values(offer).some((value) => typeof value === 'string' && spelledAs([value], verb, BETWEEN_FIGHTS)),
        ),
    );
  const response = responses.find(isManner);
  return response === undefined ? undefined : [response, { ...line, words: [verb, ...line.words] }];
}

/** The move for which tables use this word, where its own name is another: `parry`, `shoot`. */
export function moveHintedBy({ words }: Ruleset, verb: string): string | undefined {
  const uses = Object.entries(words?.actions ?? {}).find(([, { says = [], hints = [] }]) =>
    [...says, ...hints].some((phrase) => !phrase.includes(' ') && phrase.split('|').includes(verb)),
  );
  return uses?.[0];
}
