import { stems, type Token } from './tokens';

/** Words that leave a claim as it is, wherever they stand. */
const FILLER =
  stems(`a the be that this it so and but then too also just only still for to on of at in with from vs as now again
  another both all have do get take make give put go there here i me my we you your he him his she her they them its
  well ok okay yeah yep yup yes nope nah oh ah aw ha hah haha lol lmao ugh oof ow ouch argh damn dang yay woo phew sadly alas sorry
  finally barely exactly straight flat clean clear solid good nice big narrow easy bad total roll which means think right look want
  per because bc cuz even wtf omg`);

/** Words by which a clause tells of another time, of what might have been, or of a part and not the whole. */
const HEDGES =
  stems(`would could should might if unless when until before earlier last ago usually never always almost nearly close
  short far much nothing zero can will plus minus less extra`);

export const isFiller = ({ stem, fighter }: Token): boolean => fighter !== undefined || FILLER.has(stem);

/** "Missed that" and "hit me" are said of other things than a roll. */
export const isSmallTalk = ({ stem }: Token, next: Token | undefined): boolean =>
  ['hit', 'miss'].includes(stem) && ['me', 'it', 'that', 'this'].includes(next?.word ?? '');

export const isHedge = ({ stem, word }: Token): boolean => HEDGES.has(stem) || word === 'zero';
