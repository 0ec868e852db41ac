import { defineRuleset, MAIN, type TurnRules } from '#engine';
import { check, dodge, sneak } from './agility';
import { attack } from './attack';
import { houseRules, type Imarel } from './game';
import { catastrophe, DEAD, partialHit, wound } from './harm';
import { recall } from './notes';
import { rules, terms } from './rules';
import { sheet, tables } from './sheet';
import { words } from './words';

const turns: TurnRules<Imarel> = {
  // A tag that claims more attacks stands as played for its turn, so making them is no second finding.
  slots(fighter, { round }) {
    const tagged = recall(fighter, 'taggedAttacks');
    return { [MAIN]: tagged?.round === round ? tagged.attacks : fighter.sheet.attacksPerRound };
  },
  arrange: (fighters, { options }) =>
    options.order === 'listed' ? fighters : fighters.toSorted((a, b) => Number(a.npc) - Number(b.npc)),
};

export const imarel = defineRuleset<Imarel>({
  id: 'imarel',
  version: 2,
  name: 'World of Imarel',
  summary: 'A fantasy game played on IRC: a d100 under total hit less armor lands, and the GM names the wound.',
  credit: 'World of Imarel and its rules are by T. A. Saunders.',
  rules,
  terms,
  sheet,
  tables,
  exampleSheet: { hit: { melee: 90, ranged: 70 }, armorRating: -30, mysticDefense: -10, armor: 'light' },
  needsGm: 'name the wound that each blow leaves',
  houseRules,
  words,
  actions: { attack, dodge, sneak, check, wound, 'partial-hit': partialHit, catastrophe },
  rollsLow: ['hit', 'dodge', 'stealth', 'check', 'survival'],
  turns,
  career: { statuses: [DEAD], barring: [DEAD] },
  vitals: () => ({ tallies: { perfect: 0, critical: 0, hit: 0, partial: 0 } }),
});
