import type { KeyView } from '#community';
import { remove } from '../api/client';
import { ConfirmButton, When } from '../ui';

/** `path` is the route that holds these keys. */
export function KeyList({
  keys,
  path,
}: {
  keys: readonly KeyView[];
  path: '/v1/me/keys' | `/v1/members/${string}/keys`;
}) {
  if (keys.length === 0) return <p className="muted">No keys.</p>;
  return (
    <ul className="list">
      {keys.map(({ id, label, issuedAt }) => (
        <li key={id} className="row">
          <div className="grow">
            <strong>{label}</strong>
            <p className="muted small">
              Issued <When time={issuedAt} />
            </p>
          </div>
          <ConfirmButton
            compact
            variant="danger"
            label="Revoke"
            title={`Revoke ${label}?`}
            send={() => remove(`${path}/${id}`)}
          >
            Whatever uses this key is signed out at once. Someone with no key left needs a new invitation.
          </ConfirmButton>
        </li>
      ))}
    </ul>
  );
}
