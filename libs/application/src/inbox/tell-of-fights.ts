import { awaitsConfirmation, confirmationIn, type Encounter, titleOf, type ViewedFight, viewMoves } from '#encounters';
import type { FightNoticeKind } from '#projections';
import { registry } from '#rulesets';
import { askerOf, type Encounters } from '../encounters/encounters';
import { listOf, type Teller } from './telling';

/** Those whom the fight waits for and the reader moves: their own or, as its GM, those without a player. */
function namesDue(fight: ViewedFight, reader: string): string[] {
  const { encounter, viewer } = fight;
  if (encounter.result || encounter.opened.imported || registry.lacks(encounter.opened)) return [];
  const gm = viewer.runs ? encounter.openedBy : undefined;
  const theirs = encounter.combatants.filter(({ owner = gm }) => owner === reader);
  const due = theirs.length > 0 ? viewMoves(fight).due : [];
  return theirs.filter(({ id }) => due.includes(id)).map(({ name }) => name);
}

function endingOf({ result, combatants }: Encounter): string {
  if (result?.how === 'annulled') return 'has been annulled';
  const winners = combatants.filter(({ side }) => side === result?.winner).map(({ name }) => name);
  return winners.length === 0 ? 'is over: it was a draw' : `is over: ${listOf(winners)} won`;
}

const PAGES: Partial<Record<FightNoticeKind, string>> = {
  turn: '/play',
  'fight-to-finish': '/play',
  undo: '/play',
  ruling: '/rulings',
};

export function tellOfFights(encounters: Encounters): Teller<'fight'> {
  return (id, { member, nameOf }) =>
    encounters.read(id, askerOf(member), (fight) => {
      const { encounter, viewer } = fight;
      const [title, due, ending] = [`“${titleOf(encounter)}”`, namesDue(fight, member.id), endingOf(encounter)];
      const isOver = encounter.result !== undefined;
      const entered = encounter.isSubmitted ? 'submitted the log of' : 'recorded';
      const confirms =
        awaitsConfirmation(confirmationIn(encounter)) &&
        viewer.vouches &&
        encounter.result?.how !== 'annulled' &&
        (isOver || encounter.opened.imported);

      return ({ kind, author: authorId, waits, time }) => {
        if (kind === 'turn' && due.length === 0) return undefined;
        if (kind === 'fight-to-confirm' && (!confirms || !viewer.judges)) return undefined;
        if (kind === 'fight-to-finish' && !viewer.judges) return undefined;
        const author = nameOf(authorId);
        const sentences: Record<FightNoticeKind, string> = {
          'fight-opened':
            time === encounter.openedAt
              ? `Your fight ${title} ${isOver ? 'began' : 'has begun'}.`
              : `${author} brought you into ${title}.`,
          'fight-recorded': `${author} ${entered} your fight ${title}.`,
          turn: `It is your turn as ${listOf(due)} in ${title}.`,
          result: `${title} ${ending}.`,
          ruling: `${author} made a ruling on ${title}.`,
          undo: `${author} took an action back in ${title}.`,
          'taken-out': `${author} took back your joining ${title}, which put you out of that fight.`,
          confirmed: `${author} confirmed the record of ${title}.`,
          'copy-added': `${author} added their own copy of the log of ${title}.`,
          'fight-to-confirm': `${title} was entered by one of its players, and nobody has confirmed it.`,
          'fight-to-finish': `${title} is open again, and its players cannot play on in a submitted log. Record the rest, or declare a result.`,
        };
        const isAsked = confirms && waits === 1 && (kind === 'fight-opened' || kind === 'fight-recorded');
        const page = kind === 'fight-opened' && !isOver ? '/play' : (PAGES[kind] ?? '');
        return {
          text: sentences[kind] + (isAsked ? ' Confirm it, or contest it.' : ''),
          path: `/fights/${id}${page}`,
          waiting: isAsked || kind === 'turn' || kind === 'fight-to-confirm' || kind === 'fight-to-finish',
          encounter: id,
        };
      };
    });
}
