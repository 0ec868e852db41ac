import { registry } from '#rulesets';

const example = (ruleset: string) => registry.all.findLast(({ id }) => id === ruleset)?.exampleSheet;

/** A sheet for each game with which a duel is soon over. */
export const SHEETS: Record<string, object> = {
  'foe-journeys': {
    level: 20,
    weaponTier: 8,
    armorTier: 0,
    ap: 10,
    skills: [{ name: 'Aim', ap: 2, needed: 1, effects: { hitBonus: 10 } }],
  },
  imarel: { hit: { melee: 90 } },
  sonder: { stats: { body: 3, mind: 1, general: 2 }, skills: { melee: 5 }, weapon: 'longsword' },
  'fighting-level': { ...example('fighting-level'), hp: 30 },
  'trait-challenge': { traits: { physical: 10, social: 8, mental: 8 }, health: 1 },
};

const HABITS = ['initiative', 'defend', 'attack', 'challenge', 'take', 'end-turn'];

/** What a player who reads the bot's last line would type, and who that is. Undefined once the fight is over. */
export function nextMoveAfter(text: string): { fighter: string; command: string } | undefined {
  const [, fighter, offered] = /(?:Next|To answer): (\w+)[^.]*\. (.*)/s.exec(text) ?? [];
  if (fighter === undefined) return undefined;
  return { fighter, command: HABITS.find((habit) => offered.includes(`!${habit}`)) ?? 'end-turn' };
}
