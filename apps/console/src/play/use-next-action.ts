import type { Moves } from '#encounters';
import type { Data } from '#engine';
import { ApiError, freshKey, post } from '../api/client';
import { queryClient, useWrite } from '../api/queries';
import { useFight } from '../fight/context';
import { asText } from '../forms/schema';
import { useFormDraft } from '../forms/use-form-draft';

/** The GM's own actions have no actor. */
export const GM = '';

/** An action that has been sent and not refused. It may have been stored, so only the very same may be sent again. */
interface Sent {
  readonly body: Data;
  readonly headers: Readonly<Record<string, string>>;
}

interface Begun {
  readonly action?: Data;
  readonly text: string;
  readonly sent?: Sent;
}

/** What others do meanwhile cannot make one of these a breach. */
const IN_ANY_ORDER = ['post', 'initiative', 'yield'];

export const useBegunAction = () => useFormDraft<Begun>(`action.${useFight().fight.id}`, { text: '' });

/**
 * The action in the form. Untouched, it follows the fight: the move that is due or, while it is someone else's, a post.
 * Once it is touched, typed beside or sent, it stays as it is until it is stored or discarded.
 */
export function useNextAction({ moves, due, revision }: Moves) {
  const { path, fight } = useFight();
  const draft = useBegunAction();
  const { text, sent } = draft.value;
  const movesOf = (actor: string) => {
    const theirs = moves.filter((move) => move.yours && ((move.actor ?? GM) === actor || move.type === 'post'));
    // The rules still accept the end of a turn that is spent and has passed, but it would do nothing.
    const hasPassed =
      !due.includes(actor) && theirs.every(({ type }) => type === 'end-turn' || IN_ANY_ORDER.includes(type));
    return hasPassed ? theirs.filter(({ type }) => type !== 'end-turn') : theirs;
  };
  const startOf = (actor: string, type?: string): Data => {
    const move = movesOf(actor).find((one) => (type ? one.type === type : one.due));
    return { type: type ?? move?.type ?? 'post', actor: actor || undefined, ...move?.examples[0] };
  };

  const { actsFor } = fight.you;
  const action = draft.value.action ?? startOf(due.find((id) => actsFor.includes(id)) ?? actsFor[0] ?? GM);
  const [actor, type] = [asText(action['actor']), asText(action['type'])];
  const legal = movesOf(actor);
  const choose = (chosen: Data) => draft.set({ action: chosen });

  const write = useWrite(async ({ body, headers }: Sent) => {
    try {
      await post(`${path}/actions`, body, headers);
    } catch (error) {
      if (!(error instanceof ApiError) || error.isPassing) throw error;
      draft.set({ sent: undefined });
      if (error.status !== 412) throw error;
      await queryClient.invalidateQueries();
      throw new Error('Someone else acted just before you. See what they did, then send this again if it still fits.', {
        cause: error,
      });
    }
  }, draft.drop);
  const send = () => {
    // Where the rules are enforced, they refuse what no longer fits. A record would hold it against its sender.
    const pin = fight.mode === 'record' && !IN_ANY_ORDER.includes(type) && { 'if-match': `"${revision}"` };
    const body = { ...action, text: text || undefined };
    const sending = sent ?? { body, headers: { 'idempotency-key': freshKey(), ...pin } };
    draft.set({ action, sent: sending });
    write.mutate(sending);
  };

  return {
    ...{ action, actor, type, legal, choose, text, write, send },
    examples: legal.find((move) => move.type === type)?.examples ?? [],
    isSent: sent !== undefined,
    draft: { isBegun: draft.isBegun, drop: draft.dropThen<void>(write.reset) },
    setText: (typed: string) => draft.set({ action, text: typed }),
    startOver: (who: string, what?: string) => choose(startOf(who, what)),
  };
}

export type NextAction = ReturnType<typeof useNextAction>;
