import { isData, type Combatant, type Data } from '#engine';
import { mentions } from '../../scene/names';
import { figure, verdict } from '../claims';
import { CHANCE, DAMAGE, FAILED, HEALTH, SUCCEEDED } from './common';
import type { Choice, GameReader, Turn } from './game-reader';

const ATTACKS = ['brawl', 'melee', 'firearms', 'archery'];
const DEFENCES = ['dodge', 'athletics', 'survival'];
const CALL =
  /(?<caller>[^.!?\n]{0,40}?)\b(?:[Cc]alls?|[Cc]alled|[Cc]alling)(?: the)?(?: negative)?:? ["“]?(?<negative>\p{Lu}\p{L}{2,30})/gu;

export const traitChallenge: GameReader = {
  claims: [
    CHANCE,
    DAMAGE,
    HEALTH,
    figure('damageTaken', 'damage-taken', /\S damage(?: taken)?: (\d\d?)$/i),
    verdict('result', 'outcome', 'botch', 'botch(?:es|ed)?'),
    verdict('result', 'outcome', 'failure', FAILED),
    verdict('result', 'outcome', 'success', SUCCEEDED),
  ],
  typeOf: ({ words }) => (/\b(?:simple test|static difficulty)\b/i.test(words) ? 'test' : undefined),
  choices(type, turn) {
    if (type !== 'challenge') return [];
    const category = /\b(social|mental)(?: challenge| traits?|[\])])/i.exec(turn.words)?.[1]?.toLowerCase();
    const calls = callsIn(turn);
    return [
      category ? { about: 'the category', options: [{ category }], cued: [{ category }] } : abilities(turn),
      ...(calls ? [{ about: 'whether a negative is called', options: [calls, {}], cued: [calls] }] : []),
    ];
  },
  // The damage written beside a botch or a failure is the challenger's own, and the value is the target's.
  sift: ({ damage, ...claims }) =>
    damage === undefined || ['botch', 'failure'].includes(String(claims.result)) ? claims : { ...claims, damage },
};

function abilities({ actor, target, words }: Turn): Choice {
  const pairs = (attacks: string[], defences: string[]) =>
    attacks.flatMap((ability) => defences.map((against) => ({ ability, against })));
  const options = [...pairs(strongestFirst(actor, ATTACKS), strongestFirst(target, DEFENCES)), {}];
  const every = pairs(ATTACKS, DEFENCES);
  const stated = every.filter(({ ability, against }) =>
    new RegExp(`${ability}[ \\d()]{1,6}(?:vs\\.?|versus|against)[ \\d]{1,4}${against}`, 'i').test(words),
  );
  const named = every.filter(({ ability, against }) => mentions(words, ability) && mentions(words, against));
  return { about: 'which abilities are compared', options, cued: stated.length > 0 ? stated : named };
}

/** Those in which they have dots, or else the first. */
function strongestFirst(combatant: Combatant | undefined, names: string[]): string[] {
  const sheet = Object.entries(isData(combatant?.sheet.abilities) ? combatant.sheet.abilities : {});
  const dots = (name: string) => Number(sheet.find(([ability]) => ability.toLowerCase() === name)?.[1] ?? 0);
  const trained = names.filter((name) => dots(name) > 0).sort((a, b) => dots(b) - dots(a));
  return trained.length > 0 ? trained : names.slice(0, 1);
}

function callsIn(turn: Turn): Data | undefined {
  const found = [...turn.words.matchAll(CALL)].flatMap(({ groups: { caller = '', negative = '' } = {} }) =>
    turn.namedIn(negative).length > 0 ? [] : [{ negative, isTargets: turn.namedIn(caller)[0] === turn.target?.id }],
  );
  const by = (isTargets: boolean) => [
    ...new Set(found.filter((call) => call.isTargets === isTargets).map((call) => call.negative)),
  ];
  return found.length === 0 ? undefined : { calls: by(false), targetCalls: by(true) };
}
