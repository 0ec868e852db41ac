import { figure, type ClaimWording } from '../claims';
import { HEALTH, hitOrMiss } from './common';
import { choiceByWords, type GameReader } from './game-reader';

/** "A minor wound" is this blow's; "2 minor wounds" is a tally. */
const wound: ClaimWording = {
  value: 'wound',
  kind: 'exchange',
  read(clause) {
    if (/\bno wound\b/i.test(clause)) return 'none';
    return /(?<!\d )\b(minor|moderate|major) wound\b/i.exec(clause)?.[1]?.toLowerCase();
  },
};

const DEFENCE = /\b(?:athletics|dexterity)\b/i;

export const sonder: GameReader = {
  claims: [
    figure('successes', 'outcome', /\b(\d\d?) success(?:es)?\b|\bsuccesses:? (\d\d?)\b/i),
    wound,
    HEALTH,
    ...hitOrMiss('exchange'),
  ],
  typeOf({ roll: { label = '' }, words, isAwaited }) {
    if (/\b(?:melee|ranged|unarmed)\b/i.test(label) && !(isAwaited && /\b(?:defend|parr|block)/i.test(label))) {
      return /\bgrappl/i.test(words) && /unarmed/i.test(label) ? 'grapple' : 'attack';
    }
    if (!isAwaited && /athletics/i.test(label) && /\b(?:push|shov)/i.test(words)) return 'push';
    return DEFENCE.test(label) ? 'defend' : undefined;
  },
  choices(type, { roll: { label = '' }, words }) {
    if (type === 'defend') {
      const defence = choiceByWords(
        'with',
        'how this attack is defended',
        { dexterity: /dexterity/i, athletics: /athletics/i, shield: /shield/i },
        label,
      );
      const hasShield = /athletics/i.test(label) && /\b(?:shield|buckler)\b/i.test(words);
      return [hasShield ? { ...defence, cued: [{ with: 'shield' }, { with: 'athletics' }] } : defence];
    }
    // A weapon deals its own kind of damage unless the post names another outright.
    const named = /[[(][^[\]()]{0,40}\b(slash|pierce|blunt|magic)\b/i.exec(words)?.[1]?.toLowerCase();
    const options = [{ damageType: named }];
    return type === 'attack' && named ? [{ about: 'the type of damage', options, cued: options }] : [];
  },
};
