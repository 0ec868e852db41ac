import { figure, verdict } from '../claims';
import { CHANCE, FAILED, MELEE, RANGED, SPELL, SUCCEEDED } from './common';
import { choiceByWords, type GameReader } from './game-reader';

export const imarel: GameReader = {
  claims: [
    figure('totalHit', 'declared', /\btotal (?:(?:melee|ranged|spell) )?hit:? ?([+−–-]? ?\d{1,3})/i),
    figure('attacksPerRound', 'declared', /\b(\d\d?) attacks?(?: per | a | ?\/ ?)(?:round|rnd)/i),
    figure('armorRating', 'declared', /\b(?:armou?r rating|AR):? ?([+−–-]? ?\d{1,3})/i),
    CHANCE,
    verdict('result', 'outcome', 'perfect', 'perfect(?: hit)?'),
    verdict('result', 'outcome', 'fumble', 'fumble[sd]?|crit(?:ical)? (?:fail(?:ure)?|miss)'),
    verdict('result', 'outcome', 'critical', 'crit(?:ical)?(?: hit)?'),
    verdict('result', 'outcome', 'miss', 'miss(?:es|ed)?'),
    verdict('result', 'outcome', 'hit', 'hits?'),
    verdict('success', 'outcome', true, SUCCEEDED),
    verdict('success', 'outcome', false, FAILED),
  ],
  // Posts dodge and sneak all the time; only the roll's own label or a tag makes it a check.
  typeOf({ roll, words }) {
    const tags = `${roll.label ?? ''} ${words.match(/\[[^[\]]{1,40}\]/g)?.join(' ') ?? ''}`;
    if (/\b(?:dodge|evasion)\b/i.test(tags)) return 'dodge';
    return /\b(?:sneak|stealth|skulk|camouflage)\b/i.test(tags) ? 'sneak' : undefined;
  },
  // A critical is a hit, and a fumble a miss, so the plainer word is not wrong.
  sift({ result, ...claims }, face = 50) {
    const isPlainer =
      (result === 'hit' && face <= 5) || (result === 'critical' && face === 1) || (result === 'miss' && face === 100);
    return result === undefined || isPlainer ? claims : { ...claims, result };
  },
  choices: (type, { words }) =>
    type === 'attack'
      ? [choiceByWords('with', 'what kind of attack this is', { melee: MELEE, ranged: RANGED, spell: SPELL }, words)]
      : [],
};
