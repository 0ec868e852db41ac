import { mentions } from '../../scene/names';
import { verdict } from '../claims';
import { DAMAGE, FAILED, HEALTH, hitOrMiss, MELEE, namedEntries, NEEDED, RANGED, SPELL, SUCCEEDED } from './common';
import { choiceByWords, type GameReader } from './game-reader';

const FLEES =
  /\b(?:(?:tries|attempts|trying|turns|roll(?:s|ing)?) to (?:flee|escape|run)|flees|fleeing)\b|(?:^|[[(])flee\b/im;

export const foeJourneys: GameReader = {
  claims: [
    NEEDED,
    DAMAGE,
    HEALTH,
    ...hitOrMiss('outcome'),
    verdict('critical', 'outcome', true, 'crit(?:ical)?(?: hit)?'),
    verdict('fled', 'outcome', true, `fled|escaped|${SUCCEEDED}`),
    verdict('fled', 'outcome', false, FAILED),
  ],
  typeOf: ({ words }) => (FLEES.test(words) ? 'flee' : undefined),
  choices(type, { actor, words }) {
    if (type !== 'attack') return [];
    const skills = namedEntries(actor.sheet.skills).map(({ name }) => ({ skill: name }));
    const used = skills.filter(({ skill }) => mentions(words, skill));
    return [
      choiceByWords(
        'with',
        'what kind of attack this is',
        { melee: MELEE, ranged: RANGED, spell: SPELL, bolt: /\bbolt spell\b/i },
        words,
      ),
      ...(used.length > 0 ? [{ about: 'which skill is used', options: [...used, {}], cued: used }] : []),
    ];
  },
  purposes: (type, { skill }) => (type === 'attack' ? [...(skill ? ['skill'] : []), 'hit'] : undefined),
};
