import { useMe } from '../api/session';
import { useKept } from '../lib/kept';
import { forgetKeptFiles } from '../lib/kept-files';
import { filesOf, useIsOwnFight } from './errand';
import { NO_PLAN, withGame, type Plan } from './plan';
import { NO_WORK } from './work';

export const useMember = (): string => useMe()?.id ?? '';

/** The import in hand. Every part of the page reads and changes the same one. */
export function useWork() {
  const member = useMember();
  const isOwn = useIsOwnFight();
  // Its number changes with the shape of `Work`, so that no release reads what another kept.
  const [work, update] = useKept(member, isOwn ? 'submission.1' : 'import.1', NO_WORK);
  return {
    isOwn,
    work,
    plan: work.plan,
    update,
    change: (to: (plan: Plan) => Plan) => update((before) => ({ ...before, plan: to(before.plan) })),
    /** The next log is most likely of the same game. */
    finish: () => {
      update(({ plan }) => ({ ...NO_WORK, plan: withGame(NO_PLAN, plan.setup.ruleset) }));
      void forgetKeptFiles(filesOf(member, isOwn));
    },
  };
}
