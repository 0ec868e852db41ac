import type { Moves } from '#encounters';
import { useFight } from '../fight/context';
import { nameIn } from '../fight/outcome';
import { Notice } from '../ui';

const LIST = new Intl.ListFormat('en');

export function WhoseMove({ due, leftToStaff }: Pick<Moves, 'due' | 'leftToStaff'>) {
  const { state, you, suspendedFrom } = useFight().fight;
  const isYours = !you.runs && !leftToStaff && due.some((id) => you.actsFor.includes(id));
  const names = due.map((id) => nameIn(state, id));
  const theirs = names.length === 1 ? `It is ${names[0]}'s move.` : `It is for ${LIST.format(names)} to move.`;
  const inWords = () => {
    if (state.over) return 'The fight is over, but you can still post.';
    if (suspendedFrom !== undefined) return 'Nobody can move until staff rule, but you can still post.';
    if (leftToStaff)
      return 'This fight was read from a submitted log, so staff must record the rest of it. You can post, or yield.';
    if (isYours) return 'It is your move.';
    if (names.length === 0) return 'Nobody has a move to make.';
    return you.runs ? theirs : `${theirs} You can post meanwhile, and this page updates by itself.`;
  };
  return (
    <div role="status">
      <Notice tone={isYours ? 'accent' : 'neutral'}>{inWords()}</Notice>
    </div>
  );
}
