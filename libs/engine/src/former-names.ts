// Programs that were written against these names keep working.
export { FightHistory as Chronicle } from './history/fight-history';
export type { JudgeContext as Bench, Judging as Stance } from './judge/judging';
export type { CarryOver as Toll } from './rules/action';
export { carryOverOf as tollOf, NO_CARRY_OVER as NO_TOLL } from './rules/sheets';
