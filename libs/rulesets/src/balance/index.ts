export { BLOWS_TO_LOSE, type Match, playBout } from './bout';
export { type Bouts, type Chance, type Outlook, outlookOf, playBouts, type Shift, shiftsBetween } from './outlook';
export { usualActionsOf } from './players';
