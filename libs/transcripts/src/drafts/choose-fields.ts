import { sameData, type ActionRule, type Data, type Judged } from '#engine';
import { mentions } from '../scene/names';
import type { Throw } from './beats';
import type { Desk } from './desk';
import type { Choice, Turn } from './games/game-reader';
import type { Declaration } from './proposals';

export function choicesFor(desk: Desk, type: string, turn: Turn): Choice[] {
  const rule = desk.proposals.rules[type];
  const choices = desk.game.choices?.(type, turn) ?? (rule ? [offered(desk, rule, turn)] : []);
  // People keep to one way of fighting, so what they did last is the likeliest.
  const earlier: Data =
    desk.proposals.all.findLast(({ declaration }) => declaration.type === type && declaration.actor === turn.actor.id)
      ?.declaration ?? {};
  const isAsBefore = (option: Data) =>
    Object.keys(option).length > 0 && Object.entries(option).every(([name, value]) => sameData(value, earlier[name]));
  const habitFirst = (options: Data[]) => options.toSorted((a, b) => Number(isAsBefore(b)) - Number(isAsBefore(a)));
  return choices
    .filter(({ options }) => options.length > 0)
    .map((choice) => ({ ...choice, options: habitFirst(choice.options), cued: habitFirst(choice.cued) }));
}

/** In a game with no reader of its own, the ruleset's offers are the options, and a post cues those that it names. */
function offered(desk: Desk, rule: ActionRule, { actor, words }: Turn): Choice {
  const offers = (rule.offers?.(desk.proposals.fight, actor) ?? []).map(({ target, ...fields }): Data => fields);
  const options = [...new Map(offers.map((fields) => [JSON.stringify(fields), fields])).values()];
  const isNamed = (fields: Data) =>
    Object.values(fields).some((value) => typeof value === 'string' && mentions(words, value));
  return { about: 'how this is done', options, cued: options.filter(isNamed) };
}

export const likeliest = ({ cued, options }: Choice): Data => cued[0] ?? options[0] ?? {};

/**
 * Of the options that the words allow, takes the one that best fits the numbers posted, which gives players the
 * benefit of the doubt. It asks unless words and numbers agree on one, or the options all come to the same.
 */
export function choose(desk: Desk, choice: Choice, beat: Throw, build: (option: Data) => Declaration): Data {
  const weigh = (option: Data) => {
    const judged = desk.proposals.trial(build(option));
    return { option, faults: judged?.step.findings.length ?? Infinity, upshot: judged && upshotOf(judged) };
  };
  const allowed = (choice.cued.length > 0 ? choice.cued : choice.options).map(weigh);
  const [best, ...others] = allowed.toSorted((a, b) => a.faults - b.faults || 0);
  if (!best) return {};
  const rest = choice.options.filter((option) => !allowed.some((each) => sameData(each.option, option)));

  const isTied = others.some(({ faults, upshot }) => faults === best.faults && upshot !== best.upshot);
  const wentByNumbers = choice.cued.length === 0 && best !== allowed[0];
  const numbersDisagree = best.faults > 0 && rest.some((option) => weigh(option).faults < best.faults);
  if (!isTied && !wentByNumbers && !numbersDisagree) return best.option;

  const options = [best.option, ...others.map(({ option }) => option), ...rest];
  const why = numbersDisagree ? 'The words and the numbers posted disagree on' : 'The log does not make clear';
  const choices = options.map((option) => [describe(option), describe(option)] as const);
  const answer = desk.questions.ask(
    `${beat.key}:${Object.keys(choice.options[0] ?? {}).join('-')}`,
    `${why} ${choice.about}.`,
    [beat.place],
    choices,
  );
  return options.find((option) => describe(option) === answer) ?? best.option;
}

const upshotOf = ({ step }: Judged): string =>
  JSON.stringify(step.workings.map(({ value, expected }) => expected ?? value));

function describe(option: Data): string {
  const parts = Object.entries(option).map(([name, value]) => `${name}: ${[value].flat().join(' and ') || 'none'}`);
  return parts.join(', ') || 'none';
}
