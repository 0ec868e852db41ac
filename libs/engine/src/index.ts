export { z } from 'zod';
export * from './data';
export * from './former-names';
export * from './in-words';
export * from './limits';
export * from './versions';

export * from './fight/evolve';
export * from './fight/facts';
export * from './fight/fight';
export * from './fight/narration';
export * from './fight/versus';
export * from './fight/queries';
export * from './fight/quoting';
export * from './fight/state';

export * from './rules/action';
export * from './rules/common-actions';
export * from './rules/core-rules';
export * from './rules/house-rules';
export * from './rules/notes';
export * from './rules/fitting';
export * from './rules/registry';
export * from './rules/ruleset';
export * from './rules/sheets';
export * from './rules/sum';
export type * from './rules/table';
export * from './rules/terms';
export type * from './rules/vocabulary';

export { actionSchemaOf, actionTypeOf, fieldOf, parseAction, parseValues } from './input/action';
export {
  combatantSchema,
  parseSheet,
  type CharacterOnRecord,
  type CombatantInput,
  type FindCharacter,
} from './input/combatant';
export * from './input/fields';
export * from './input/fight-file';
export * from './input/input-error';
export * from './input/names';
export * from './input/new-names';
export * from './input/own-words';
export * from './input/parse';
export * from './input/sameness';
export * from './input/timestamp';
export * from './input/unpasted';

export * from './tables/read-sheet';
export * from './tables/read-tables';
export * from './tables/references';
export * from './tables/table';

export { owingInitiative } from './judge/initiative';
export { judge, type Judged, type Opening, type Refused } from './judge/judge';
export type * from './judge/judging';
export * from './judge/step';
export { hasPosted, mayBePassed } from './judge/table-notes';

export * from './history/as-ruled';
export * from './history/audit';
export type * from './history/audit-report';
export * from './history/chat-line';
export { cutTo, inBytes, type Medium } from './history/medium';
export * from './history/fight-history';
export * from './history/decide-ruling';
export { fateOf, openDoubtsOf, type AskedDoubt } from './history/doubts';
export { ASSUMED } from './history/unanswered';
export * from './history/export';
export type { OtherReading } from './history/other-readings';
export * from './history/parting';
export * from './history/play';
export * from './history/read-changes';
export * from './history/recap';
export * from './history/ruling';
export * from './history/timeline';
export * from './history/views';
export * from './history/slips';
export * from './history/weight';

export { contextFor, type Knows, type Standpoint, standpointOf } from './ask/asker';
export * from './ask/discovery';
export * from './ask/due';
export { movesOf, type Move } from './ask/moves';
export * from './ask/odds';
export * from './ask/usual-attack';
export * from './stepwise';
