const SKILLS = { melee: 1, ranged: 1, unarmed: 1, athletics: 1, dexterity: 1, stealth: 1, perception: 1, fire: 1 };

/** Every pool of this sheet has 3 dice, until `more` says otherwise. */
export const sheet = ({ skills = {}, ...more } = {}) => ({
  stats: { body: 2, mind: 2, general: 2 },
  skills: { ...SKILLS, ...skills },
  weapon: 'shortsword',
  ...more,
});

/** Ash and Bo, and Cy on Bo's side when `cy` is given. `at` places them, in that order, along one line. */
export const fight = (actions, { ash = {}, bo = {}, cy = undefined, at = [], ...file } = {}) => ({
  ...file,
  combatants: Object.entries({ ash, bo, ...(cy && { cy }) }).map(([id, more], index) => ({
    id,
    side: id === 'ash' ? 'ash' : 'bo',
    sheet: sheet(more),
    ...(at.length > 0 && { at: [at[index], 0] }),
  })),
  actions,
});

export const does = (actor, type, more = {}) => ({ type, actor, ...more });

/** Three dice with this many successes. */
export const dice = (successes) =>
  [
    [3, 2, 1],
    [7, 2, 1],
    [7, 7, 1],
    [7, 7, 7],
    [10, 7, 7],
  ][successes];

const poolOf = (roll) => ({ rolls: { pool: typeof roll === 'number' ? dice(roll) : roll } });
const actionsOf =
  (actor, target) =>
  (type, roll, more = {}) => ({
    type,
    actor,
    ...(!('targets' in more) && { target }),
    ...poolOf(roll),
    ...more,
  });

export const [ash, bo, cy] = [actionsOf('ash', 'bo'), actionsOf('bo', 'ash'), actionsOf('cy', 'ash')];

export const defends = (actor, roll, more = {}) => ({ type: 'defend', actor, ...poolOf(roll), ...more });

/** Ash attacks Bo, who defends. */
export const exchange = (attack, defence, onAttack = {}, onDefence = {}) => [
  ash('attack', attack, onAttack),
  defends('bo', defence, onDefence),
];

export const passes = (...actors) => actors.map((actor) => does(actor, 'end-turn'));

export const values = (byAction) => ({ values: byAction });
export const wound = (severity, action = 2) => values({ [action]: { wound: severity } });
export const state = (combatants, more = {}) => ({ asPlayed: { combatants, ...more } });
export const armor = (ac) => ({ slash: ac, pierce: ac, blunt: ac });

export const wielding = (weapon, more = {}) => ({ ash: { weapon, ...more } });
export const shielded = { armor: armor(2), shield: armor(2) };
export const pve = { kind: 'pve' };
export const nimble = { skills: { dexterity: 3 } };
export const strong = { skills: { athletics: 3 } };
export const spells = [
  { name: 'spark', skill: 'fire', range: 12 },
  { name: 'inferno', skill: 'fire', kind: 'save', area: true, save: { stat: 'general', skill: 'perception' } },
  { name: 'lull', skill: 'fire', kind: 'save', harmless: true, status: 'drowsy', duration: 1 },
  { name: 'familiar', skill: 'fire', kind: 'summons' },
];
export const steps = (actor, x) => does(actor, 'move', { to: [x, 0] });
