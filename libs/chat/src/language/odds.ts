import type { ViewedFight } from '#encounters';
import { asName, type Data, nameIn, type Odds, type Spread, wordingOf } from '#engine';
import { Refusal } from '#refusal';
import { moveCalled } from '../moves/verbs';
import { leadOf } from '../telling/values';
import type { Handler } from './call';
import { misread } from './line';
import { actionMeant } from './play';

const MOST_OUTCOMES = 5;

export const odds: Handler = async (call, line) => {
  const viewed = await call.readAsSender((viewed) => viewed);
  const [first = 'attack', ...words] = line.words;
  const [verb, rest] = [first.toLowerCase(), { ...line, words }];
  const action = moveCalled(viewed.ruleset(), viewed.encounter.history.fight, verb, rest)
    ? actionMeant(call, viewed, verb, rest)
    : actionMeant(call, viewed, 'attack', line);
  try {
    return { text: tellOdds(viewed, action, await call.useCases.work.odds(viewed, action)) };
  } catch (error) {
    if (!(error instanceof Refusal) || error.kind !== 'against-rules') throw error;
    throw misread(`There are no odds for a move that cannot be made now: ${error.message}`);
  }
};

const percent = (chance: number) => (chance < 0.001 ? 'under 0.1%' : `${Number((chance * 100).toFixed(1))}%`);

function tellSpread({ ruleset, encounter }: ViewedFight, spread: Spread): string[] {
  return Object.entries(spread).map(([name, outcomes]) => {
    const { fight } = encounter.history;
    const [lead, { tell }] = [leadOf(ruleset(), fight, name), wordingOf(ruleset(), fight, name)];
    const numbers = outcomes.flatMap(({ value }) => (typeof value === 'number' ? value : []));
    if (numbers.length > MOST_OUTCOMES) return `${lead}${Math.min(...numbers)} to ${Math.max(...numbers)}`;
    const told = outcomes.map(({ value, chance }) => tell(value) + (chance === 1 ? '' : ` (${percent(chance)})`));
    return lead + told.join(', ');
  });
}

function tellOdds(viewed: ViewedFight, { type, target }: Data, { values, response, down, assumptions }: Odds): string {
  const { fight } = viewed.encounter.history;
  const parts = [
    ...tellSpread(viewed, values),
    ...(response ? [`if answered with ${response.action.type}`, ...tellSpread(viewed, response.values)] : []),
    ...Object.entries(down).map(([id, chance]) => `${asName(nameIn(fight, id))} goes down (${percent(chance)})`),
  ];
  if (parts.length === 0) throw misread('That move has no odds: nothing in it is left to chance.');
  const whom = typeof target === 'string' ? ` on ${asName(nameIn(fight, target))}` : '';
  return [`Odds: ${String(type)}${whom}; ${parts.join('; ')}.`, ...assumptions].join('\n');
}
