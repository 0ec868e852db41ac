import { isData, type Data } from '#engine';
import { figure, verdict, type ClaimKind } from '../claims';

/** The number must close its phrase: "need 5 minutes" claims nothing. */
export const NEEDED = figure(
  'needed',
  'declared',
  /\b(?:need(?:s|ed|ing)?|to hit|dc):? (?:to roll )?(?:an? )?(\d{1,3})(?:\+|$| (?:to (?:hit|flee)|or|and|rolled|got|vs|against|for \d)\b)|(?<![\d+-])(\d{1,3})\+? (?:needed|to hit)\b/i,
);

export const CHANCE = figure(
  'chance',
  'declared',
  /\bchance(?: (?:of|to) \w{1,10})?(?: is| of|:| =)? ?(-?\d{1,3})\b|(-?\b\d{1,3}) ?% (?:chance|to hit)/i,
);

export const DAMAGE = figure(
  'damage',
  'outcome',
  /(?<![\d/,])(\d[\d,]{0,8}) (?:points? (?:of )?)?(?:lethal )?(?:damage|dmg)\b|^(?:damage|dmg)(?: dealt)?(?::| =)? ?(\d[\d,]{0,8})$|\bhits?(?: \S{1,30}){0,2} for (\d[\d,]{0,8})$/i,
);

export const HEALTH = figure(
  'targetHp',
  'health',
  /\b(?:hp|health)(?: left)?(?::| =)? ?(-?\d[\d,]{0,8})(?: ?\/ ?\d|$)|(?<![\d/,])(-?\d[\d,]{0,8})(?: ?\/ ?\d[\d,]{0,8} ?hp\b| hp (?:left|remaining))|\b(?:down to|at) (\d[\d,]{0,8}) ?hp\b/i,
);

export const hitOrMiss = (kind: ClaimKind) => [
  verdict('hit', kind, false, 'miss(?:es|ed)?|no hit'),
  verdict('hit', kind, true, '(?:crit(?:ical)? )?hits?'),
];

export const SUCCEEDED = 'success(?:ful)?|succeed(?:s|ed)?';
export const FAILED = 'fail(?:s|ed|ure)?';

export const MELEE =
  /\b(?:melee|sw[iu]ng\w{0,3}|slash\w{0,3}|stab\w{0,4}|thrust\w{0,3}|lung(?:es?|ing)|punch\w{0,3}|kick\w{0,3}|bucks?|cleav\w{1,3}|charges)\b/i;
export const RANGED =
  /\b(?:ranged|shoot\w{0,3}|fir(?:es|ing)|loos(?:es|ing)|throws(?! \w{2,4}sel[fv])|trigger|takes aim)\b/i;
export const SPELL = /\b(?:spell|cast(?:s|ing)?|chant\w{0,3}|incant\w{0,5}|conjur\w{1,3}|hex(?:es)?)\b/i;

/** The entries of a list on a sheet, such as its skills or its attacks. */
export function namedEntries(list: unknown): (Data & { name: string })[] {
  const entries: unknown[] = Array.isArray(list) ? list : [];
  return entries.filter((entry): entry is Data & { name: string } => isData(entry) && typeof entry.name === 'string');
}
