import { hasStatus, isActive, MAIN, mayBePassed, statusOf, type Counts, type Fight, type TurnRules } from '#engine';
import { gameHas } from '../versions';
import type { Fighter, FoeJourneys } from './game';
import { recall, remember } from './notes';
import type { ExtraAction } from './sheet';
import { mayRollAnew } from './sparring';
import { setUsualDurations, suffer } from './statuses';

export const SCENE_PERK = 'once-per-scene';

/** Movement may be split at will, so meters limit it and slots do not. */
const USUAL_SLOTS = { [MAIN]: 1, skill: 1, chem: 1, perk: 1, food: 1, detect: 1, [SCENE_PERK]: 1, movement: Infinity };

export function extraStatus(action: ExtraAction): string {
  return `extra:${action}`;
}

export function extraActions(fighter: Fighter, action: ExtraAction): number {
  const status = statusOf(fighter, extraStatus(action));
  return status ? (status.level ?? 1) : 0;
}

function slots(fighter: Fighter): Counts {
  if (fighter.statuses.length === 0) return USUAL_SLOTS;
  const allowed = (action: ExtraAction) => 1 + extraActions(fighter, action);
  return {
    ...USUAL_SLOTS,
    [MAIN]: allowed('major'),
    skill: allowed('skill'),
    chem: allowed('chem'),
    perk: allowed('perk'),
  };
}

/** Whether anybody has made a major action or finished a turn. */
export function isUnderWay({ round, combatants, turn, order }: Fight<FoeJourneys>): boolean {
  return round > 1 || (order.length > 0 && combatants.some(({ id, acted, gone }) => acted || (gone && id !== turn)));
}

/** A round ends only when someone opens the next, so what comes between two rounds belongs to the later one. */
export function comingRound(fight: Fight<FoeJourneys>): number {
  const { round, combatants, turn } = fight;
  const isDone = (one: Fighter) =>
    (one.id === turn ? one.acted : one.gone || one.early) ||
    (gameHas(fight, 'foe-journeys.reinforcements') && mayBePassed(fight, one));
  return combatants.filter(isActive).every(isDone) ? round + 1 : round;
}

/** Those who used an ability to go first, by their roll-off, and then the rest as they were. */
export function arrange(fighters: readonly Fighter[]): Fighter[] {
  return fighters.toSorted((a, b) => {
    const [ours, theirs] = [recall(a, 'onTop'), recall(b, 'onTop')];
    if (!ours || !theirs) return Number(theirs !== undefined) - Number(ours !== undefined);
    const parting = ours.findIndex((roll, at) => roll !== theirs[at]);
    return parting === -1 ? theirs.length - ours.length : (theirs[parting] ?? 0) - (ours[parting] ?? 0);
  });
}

export const turns: TurnRules<FoeJourneys> = {
  initiative: 'once',
  mayRollAnew,
  slots,
  arrange,
  onTurnStart(stage, fighter) {
    if (fighter.statuses.length === 0) return undefined;
    setUsualDurations(stage, fighter);
    suffer(stage, fighter, 'turn-start');
    if (!hasStatus(fighter, 'paralysed')) return undefined;
    stage.announce(`${fighter.name} is paralysed, and loses the turn`);
    return 'lost';
  },
  onStrayTurn(stage, fighter) {
    for (const note of ['movement', 'shotIn'] as const) remember(stage, fighter, note, null);
  },
  onTurnEnd(stage, fighter) {
    if (fighter.statuses.length > 0) suffer(stage, fighter, 'turn-end');
  },
};
