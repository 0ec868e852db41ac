import type { RuleText, Term } from '#engine';

export const rules: Record<string, RuleText> = {
  health: { says: 'Full health is one hit point for every two levels, an odd level counting too, and any bonus HP.' },
  hit: {
    says:
      "A d100 hits when it reaches 40, moved up by the defender's level and any penalties, and down by the " +
      "attacker's level and hit bonus. What is needed stays between 1 and 90.",
  },
  damage: { says: 'A hit deals 1 more than weapon tier and bonus damage exceed armor tier, and never less than 1.' },
  critical: {
    says:
      'A roll of 100, or as much lower as the critical bonus allows, always hits. Its damage after armor is doubled, ' +
      'and so is any status that it gives.',
  },
  skill: {
    says:
      'A skill costs its AP and is rolled for before the attack. If it fails, the AP and the attack are both gone, ' +
      'also when an attack skill is used by itself.',
  },
  actions: {
    says:
      'A turn has a major action, movement, and one minor action of each type, unless an effect adds more. ' +
      'A once-per-scene perk works once in a fight, and never in the same turn as another.',
  },
  movement: {
    says:
      'Someone engaged may cover 10 m in a turn, in as many parts as they like, or 5 m if they also shoot, cast or ' +
      'throw. The snared and the knocked down stay where they are.',
  },
  cover: {
    says:
      "Getting into cover ends the turn's movement. It stops shots and bolts from anyone who has not flanked it, " +
      'though some skills pass light cover. Spells and thrown explosives go over it unless they fall short. An ' +
      'explosive totalling 75 destroys it, if it is light or the explosive is at least tier 4. A rocket is fired at the cover itself.',
  },
  range: {
    says:
      'When players start a fight from outside chat range, every 10 m past it adds 5 to the roll needed. ' +
      'Distance that is gained later costs nothing, and nor does any against an NPC.',
  },
  explosive: {
    says:
      'An explosive is used up and deals its own damage, to its thrower too. It reaches 40 m, as do spells that are not bolts. ' +
      'From tier 5 it needs a clear line, and reaches an NPC at any distance.',
  },
  fall: {
    says:
      'A fall of more than 10 m costs a fifth of full health for each whole 10 m, and one of 40 m knocks out. ' +
      "A leap made with one's own attack skill is harmless.",
  },
  flee: { says: 'From round 2, a roll of 65 gets away for good. Each failure makes the next try 5 easier.' },
  order: {
    says:
      'The highest d100 goes first, and two who agree may trade places before the first turn. Latecomers go last. ' +
      'An ability can put anyone else first; those who both use one roll off.',
  },
  stealth: {
    says: 'Someone hidden rolls initiative, but cannot be acted against until detected. Everyone has one try at that.',
  },
  reinforcements: { says: 'A faction with a radio can call for help during a fight. It arrives 5 rounds later.' },
  bounty: {
    says: 'A player over level 10 earns a bounty by attacking a player under level 10 who has not attacked them.',
    unbreakable: true,
  },
  sparring: {
    says:
      'A spar needs the consent of all, and costs nothing: when it ends or turns real, everyone has the HP that ' +
      'they began it with, and their AP back. A real fight may open with new initiative.',
  },
  pickpocket: {
    says:
      'Outside combat, a hit roll steals d100 caps and ends stealth. Unless a hidden thief succeeded, ' +
      'the victim notices by beating that roll.',
  },
  recovery: {
    says: 'Each day gives back a fifth of full HP and AP. Healing items and food give back their own amounts.',
  },
  status: {
    says:
      'Snared: cannot move. Knocked down: 5 easier to hit until they spend their movement to get up, and 5 worse ' +
      'at hitting in that turn. Paralysed: misses a turn. Poisoned: 10 worse at hitting and 1 HP a turn, twice. ' +
      'Blinded: 25 worse at hitting for a turn. Burning: 1 HP a turn, a turn for each tier. Bleeding: wastes 5 HP of healing.',
  },
};

export const terms: Record<string, Term> = {
  needed: 'the roll needed',
  hit: ['a hit', 'a miss'],
  critical: ['a critical hit', 'no critical hit'],
  damage: 'the damage',
  targetHp: 'the HP left',
  skillNeeded: 'the roll needed for the skill',
  skillWorked: ['the skill working', 'the skill failing'],
  healed: 'the healing',
  apRestored: 'the AP restored',
  coverDestroyed: ['the cover destroyed', 'the cover holding'],
  fled: ['an escape', 'no escape'],
  detected: ['detection', 'no detection'],
  caps: 'the haul of caps',
  noticed: ['the theft noticed', 'the theft unnoticed'],
  total: 'the total',
};
