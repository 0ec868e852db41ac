import { figure, type ClaimWording } from '../claims';
import { HEALTH, hitOrMiss } from './common';
import { choiceByWords, isTagged, type Choice, type GameReader, type Turn } from './game-reader';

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
    if (!isAwaited && /^mind\b/i.test(label)) return 'spell';
    if (!isAwaited && /stealth/i.test(label)) return 'sneak';
    if (!isAwaited && /athletics/i.test(label) && /\b(?:push|shov)/i.test(words)) return 'push';
    return DEFENCE.test(label) ? 'defend' : undefined;
  },
  choices(type, turn) {
    const edges = ['advantage', 'disadvantage']
      .filter((edge) => isTagged(turn, edge))
      .map((edge) => ({ [edge]: true }));
    const edge =
      edges.length > 0 ? [{ about: 'whether there is an advantage', options: [...edges, {}], cued: edges }] : [];
    return [...(type === 'defend' ? [defence(turn)] : type === 'attack' ? damageType(turn) : []), ...edge];
  },
};

/** A shield is rolled for with Athletics, so only the post tells the two apart. */
function defence({ roll: { label = '' }, words }: Turn): Choice {
  const skills = { dexterity: /dexterity/i, athletics: /athletics/i, shield: /shield/i };
  const choice = choiceByWords('with', 'how this attack is defended', skills, label);
  const hasShield = skills.athletics.test(label) && /\b(?:shield|buckler)\b/i.test(words);
  return hasShield ? { ...choice, cued: [{ with: 'shield' }, { with: 'athletics' }] } : choice;
}

/** A weapon deals its own kind of damage unless a tag names another. */
function damageType(turn: Turn): Choice[] {
  const options = ['slash', 'pierce', 'blunt', 'magic']
    .filter((name) => isTagged(turn, name))
    .map((name) => ({ damageType: name }));
  return options.length > 0 ? [{ about: 'the type of damage', options, cued: options }] : [];
}
