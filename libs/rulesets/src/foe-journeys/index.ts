import { defineRuleset } from '#engine';
import { useItem, usePerk, useSkill } from './abilities';
import { attack } from './attack';
import { career, checkSheet, vitals } from './career';
import { throwExplosive } from './explosive';
import { fall } from './fall';
import { flee } from './flee';
import { houseRules, type FoeJourneys } from './game';
import { getUp, move, takeCover } from './movement';
import { remember } from './notes';
import { initiative, rollOff, swap } from './order';
import { pickpocket } from './pickpocket';
import { noteDistancesOnEntry } from './range';
import { callReinforcements, join } from './reinforcements';
import { rules, terms } from './rules';
import { sheet, tables } from './sheet';
import { consent, escalate, noteStartOfSpar, resumeSpar, undoSpar } from './sparring';
import { detect, hide } from './stealth';
import { turns } from './turns';
import { words } from './words';

export const foeJourneys = defineRuleset<FoeJourneys>({
  id: 'foe-journeys',
  version: 2,
  name: 'FoE Journeys',
  summary: 'A wasteland game played in Second Life: levels set the d100 roll to reach, and gear tiers the damage.',
  credit: 'The system is by Imperious and the Roanoak staff.',
  rules,
  terms,
  sheet,
  tables,
  exampleSheet: { level: 20, weaponTier: 4, armorTier: 2, ap: 10 },
  houseRules,
  words,
  actions: {
    initiative,
    attack,
    throw: throwExplosive,
    move,
    'take-cover': takeCover,
    'get-up': getUp,
    'use-item': useItem,
    'use-skill': useSkill,
    'use-perk': usePerk,
    detect,
    flee,
    fall,
    'call-reinforcements': callReinforcements,
    pickpocket,
    swap,
    'roll-off': rollOff,
    consent,
    escalate,
    join,
  },
  turns,
  career,
  checkSheet,
  vitals,
  onEnter(stage, fighter) {
    if (stage.fight.order.length > 0) remember(stage, fighter, 'joinedLate', true);
    if (fighter.sheet.startHidden) hide(stage, fighter);
    noteDistancesOnEntry(stage, fighter);
    noteStartOfSpar(stage, fighter);
  },
  onEnd: undoSpar,
  onResume: resumeSpar,
});
