export {
  castOf,
  disputeStateOf,
  foremostDisputeOf,
  isDecided,
  isStruckOut,
  isUnvouched,
  openDoubtsIn,
  resultStateOf,
  complaintIn,
  tags,
  tagsOf,
  verdictOn,
  openDisputeOf,
} from './derived';
export { dateOf, withResult, type FightRecord } from './fight-record';
export { fights } from './fights';
export type { Period, ResultEntry, Results } from './results';
export type { Rolled, Throw } from './rolls';
export { phrasesIn, type Search } from './search';
export { firstKeyAt } from './search-index';
export { settles } from './fights-writer';
