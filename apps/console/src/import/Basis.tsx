import type { DraftAnswer } from '@application/imports/imports.types';
import { Link } from 'react-router';
import { counted } from '../lib/words';
import { Notice, When } from '../ui';
import { requestOf } from './plan';
import { useWork } from './use-work';

/** A verdict is only as good as the sheets and the rules that it was reached under. */
export function Basis({ draft: { basis, logs } }: { draft: DraftAnswer }) {
  const { plan, isOwn } = useWork();
  const setAside = Object.keys(plan.mends.edits).length - Object.keys(requestOf(plan).edits).length;
  const hasCharacters = basis.fighters.some(({ character }) => character !== undefined);
  const isPacific = logs.some(({ format }) => format.startsWith('second-life'));
  return (
    <>
      {basis.playedAt === null ? (
        <Notice tone={hasCharacters ? 'warn' : 'neutral'}>
          The log gives no date, so it is judged by today's {hasCharacters && 'sheets, health and '}house rules.{' '}
          <Link to="?step=fighters">Say when it ended</Link>
        </Notice>
      ) : (
        <p className="muted small">
          Judged by the {hasCharacters && 'sheets, health and '}house rules of <When time={basis.playedAt} />.
          {isPacific && " A Second Life log's times are taken as US Pacific, and converted to your own time zone."}
          {basis.houseRulesChanged && ' The house rules have changed since.'}
        </p>
      )}
      {basis.lacksSecrets && !isOwn && (
        <Notice tone="warn">
          You may not see the secret parts of these characters' sheets. The record is judged with them and this draft is
          not, so the two differ wherever a secret was called on.
        </Notice>
      )}
      {setAside > 0 && (
        <Notice>Set aside, for naming someone who is no longer listed: {counted(setAside, 'edit')}.</Notice>
      )}
    </>
  );
}
