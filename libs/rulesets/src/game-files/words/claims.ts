import { entryOf, type ClaimWords, type Phrase, type Value } from '#engine';
import { FAILS, SUCCEEDS } from '../../words';
import type { PlannedValue } from '../steps/plan';
import { numberCalled, phraseOf } from './phrases';

const HITS = ['=hit|=hits|connect', 'it|that|one|this? =lands|=landed'];
const MISSES = ['miss|whiff', 'not a? hit|land|connect'];
const CRITS = ['crit|critical hit|success?'];
const FUMBLES = ['fumble|botch', 'crit|critical fail|failure|miss'];

/** What any table says for the results that many games have. */
const USUAL: Readonly<Record<string, readonly Phrase[]>> = {
  hit: HITS,
  miss: MISSES,
  success: SUCCEEDS,
  fail: FAILS,
  failure: FAILS,
  crit: CRITS,
  critical: CRITS,
  'critical hit': CRITS,
  'critical success': CRITS,
  fumble: FUMBLES,
  botch: FUMBLES,
  'critical failure': FUMBLES,
};
const GOES_WRONG = /miss|fail|fumble|botch|none|nothing|dodge|parr|block/;

export interface Setting {
  /** The sheet has something of the value's name, which players may mean instead. */
  readonly isAStat: boolean;
  /** What the game calls health, as one place of a phrase: `hp|grit`. */
  readonly health: string;
}

/** How players state one value. */
export function claimsOf(value: string, planned: PlannedValue, setting: Setting): ClaimWords[] {
  const { kind, words = [] } = planned;
  const given = (result: string) => (Array.isArray(words) ? undefined : entryOf(words, result))?.map(phraseOf);
  if (kind.is === 'number') return [numberClaim(value, planned, Array.isArray(words) ? words : [], setting)];
  if (kind.is === 'word') return gradeClaims(value, kind.choices ?? [], given);
  const own = phraseOf(value);
  return [
    { value, is: true, says: given('yes') ?? entryOf(USUAL, own) ?? [own] },
    { value, is: false, says: given('no') ?? [`not a? ${own}`] },
  ];
}

const HEALS = 'heal|regain|restore|recover|gain me|myself|him|her|you|@? for|back? #';

/** "Loses 4 hp" and "heals 4 hp" must be longer than the "4 hp" that is a total. */
const EFFECT_WORDS = {
  hurt: (health: string) => [
    '# more? point? of? damage',
    'damage deal? be|of? #',
    'deal #',
    '=hit|=hits|crit|land .. for #',
    `lose|take|deal|for|cost # ${health}`,
  ],
  heal: (health: string) => [HEALS, `${HEALS} ${health}`, `# ${health} heal|restore|regain|back`],
};

function numberClaim(
  value: string,
  planned: PlannedValue,
  words: readonly string[],
  { isAStat, health }: Setting,
): ClaimWords {
  const { source, effect, isBeforeDice, implies, isTotal } = planned;
  const own = isAStat || isTotal ? [] : numberCalled(value);
  const usual = [
    ...(effect ? EFFECT_WORDS[effect](health) : []),
    ...(source === 'successes' ? ['# =successes|=success|=hits'] : []),
    ...(isTotal && !effect ? ['total be|of? #', '# total'] : []),
  ];
  const isHarm = effect === 'hurt';
  return {
    value,
    says: [...words.flatMap(numberCalled), ...own, ...usual],
    hints: isHarm ? ['take|eat|lose|for #'] : isTotal && !isAStat ? numberCalled(value) : [],
    ...((isHarm || isTotal) && { bare: true }),
    ...(isHarm && { implies }),
    ...((effect ?? (source !== 'successes' && !isBeforeDice)) && { loose: true }),
    ...(isBeforeDice && !effect && !['needed', 'chance'].includes(value) && { known: 'beforehand' }),
  };
}

/** A word that several grades share is true of each: "hit" of a critical hit, and "miss" of a fumble. */
function gradeClaims(
  value: string,
  grades: readonly string[],
  given: (grade: string) => Phrase[] | undefined,
): ClaimWords[] {
  const kindred = (grade: string): Value[] => {
    const own = phraseOf(grade);
    const isBroad = ['hit', 'success', 'miss', 'fail', 'failure'].includes(own);
    const covers = (other: string) =>
      ` ${other} `.includes(` ${own} `) || (isBroad && GOES_WRONG.test(own) === GOES_WRONG.test(other));
    return grades.filter((other) => other !== grade && covers(phraseOf(other)));
  };
  const own = grades.map((grade): ClaimWords => ({
    value,
    is: grade,
    covers: kindred(grade),
    says: entryOf(USUAL, phraseOf(grade)) ?? [phraseOf(grade)],
  }));
  const listed = grades.flatMap((grade) =>
    (given(grade) ?? []).flatMap((phrase): ClaimWords[] => {
      const sharing = grades.filter((other) => given(other)?.includes(phrase));
      // The last is the least, and so the smallest slip to suppose.
      return sharing.at(-1) === grade
        ? [{ value, is: grade, covers: [...sharing.slice(0, -1), ...kindred(grade)], says: [phrase] }]
        : [];
    }),
  );
  return [...own, ...listed];
}
