import { BETWEEN_FIGHTS, defineRuleset, named } from '#engine';
import { attack } from './attack';
import { budgeted } from './budget';
import { grapple, push, sneak } from './contests';
import { defend, save } from './defend';
import { letRunnersEscape } from './flight';
import { houseRules, type Sonder } from './game';
import { draw, pickUp, stow } from './hands';
import { dualWield, sweep } from './melee-options';
import { dash, disengage, flee, move } from './movement';
import { rapidShot, siegeShot, wind } from './ranged-options';
import { opportunity, pursuit } from './reactions';
import { rules, terms } from './rules';
import { sheet, tables } from './sheet';
import { spell } from './spell';
import { AMMUNITION } from './strike';
import { assist, drink, improvise, lightTorch, potionResource, prepare } from './support';
import { adjust, HIT_POINTS, matchWounds } from './tally';
import { landUndefended } from './threat';
import { turns } from './turns';
import { words } from './words';

export const sonder = defineRuleset<Sonder>({
  id: 'sonder',
  version: 2,
  name: 'Sonder',
  summary: 'A fantasy game played in Minecraft: pools of d10 are set against each other, and wounds escalate.',
  credit: 'The Sonder Fantasy staff.',
  rules,
  terms,
  sheet,
  tables,
  exampleSheet: {
    stats: { body: 3, mind: 1, general: 2 },
    skills: { melee: 3, unarmed: 1, athletics: 2, dexterity: 2, perception: 1 },
    weapon: 'shortsword',
    armor: { slash: 1, pierce: 1, blunt: 0 },
    shield: { slash: 1, pierce: 1, blunt: 1 },
  },
  houseRules,
  words,
  actions: {
    attack: budgeted(attack),
    defend,
    move,
    sneak,
    grapple: budgeted(grapple),
    push: budgeted(push),
    spell: budgeted(spell),
    dash: budgeted(dash),
    disengage: budgeted(disengage),
    prepare: budgeted(prepare),
    assist: budgeted(assist),
    flee: budgeted(flee),
    'dual-wield': budgeted(dualWield),
    sweep: budgeted(sweep),
    'rapid-shot': budgeted(rapidShot),
    wind: budgeted(wind),
    'siege-shot': budgeted(siegeShot),
    draw: budgeted(draw),
    stow,
    'pick-up': budgeted(pickUp),
    drink: budgeted(drink),
    'light-torch': budgeted(lightTorch),
    opportunity: budgeted(opportunity),
    pursuit: budgeted(pursuit),
    save,
    improvise: budgeted(improvise),
    adjust,
  },
  turns,
  career: {
    carriesResource: () => true,
    woundPoints: HIT_POINTS,
    remedy({ potions = [] }, item) {
      const potion = named(potions, item, BETWEEN_FIGHTS);
      return potion?.heals && { uses: potionResource(potion.name), hp: HIT_POINTS[potion.heals] };
    },
  },
  vitals: ({ ammunition, potions = [] }, { lethalMajors }) => ({
    hp: lethalMajors * HIT_POINTS.major,
    wounds: { minor: 0, moderate: 0, major: 0 },
    resources: {
      ...(ammunition !== undefined && { [AMMUNITION]: ammunition }),
      ...Object.fromEntries(potions.map(({ name, count }) => [potionResource(name), count])),
    },
  }),
  onEnter: matchWounds,
  onUnanswered: landUndefended,
  onSettled: letRunnersEscape,
});
