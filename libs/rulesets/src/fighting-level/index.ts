import { defineRuleset } from '#engine';
import { activate } from './activate';
import { attack } from './attack';
import { landUndefended } from './blow';
import { CHIONS } from './chions';
import { defend, take } from './defense';
import { houseRules, sheet, tables, type FightingLevel } from './game';
import { move } from './move';
import { endTurn, initiative, SLOTS, turns } from './period';
import { rules, terms } from './rules';
import { words } from './words';

export const fightingLevel = defineRuleset<FightingLevel>({
  id: 'fighting-level',
  version: 2,
  name: 'Fighting Level',
  summary: 'A percentile game of action slots: every attack and every defence spends one, until the period is over.',
  credit: 'The authors of the "Combat Steps" rules. The text names neither them nor its game.',
  rules,
  terms,
  sheet,
  tables,
  exampleSheet: {
    fightingLevel: 90_000,
    actions: 4,
    hp: 120,
    attacks: [
      { name: 'strike', form: 'physical', toHit: 85, damage: 20 },
      { name: 'blast', form: 'emission', toHit: 70, damage: 35, cost: 5_000 },
      { name: 'daze', form: 'special', status: 'dazed', duration: 1 },
    ],
    defenses: { dodge: 55, block: 60, reversal: 35, save: 50 },
    movementRate: 100,
    chions: 60_000,
  },
  houseRules,
  words,
  actions: { initiative, attack, defend, take, move, activate, 'end-turn': endTurn },
  rollsLow: ['hit', 'check'],
  turns,
  career: { carriesResource: (name) => name === CHIONS },
  vitals: ({ hp, actions, chions }) => ({
    hp,
    resources: { [SLOTS]: actions, ...(chions !== undefined && { [CHIONS]: chions }) },
  }),
  onUnanswered: landUndefended,
});
