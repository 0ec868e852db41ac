import { Ban } from 'lucide-react';
import { useState } from 'react';
import type { Named } from '#access';
import type { CharacterSummary } from '#characters';
import { post, remove } from '../api/client';
import { useGet, useWrite } from '../api/queries';
import { useMe } from '../api/session';
import { CharacterPicker } from '../forms/CharacterPicker';
import { Button, Card, ConfirmButton, DialogButton, ErrorNotice, Form, Loaded } from '../ui';

const BLOCKS = '/v1/me/blocks';
const WHAT_FOLLOWS =
  'Neither of you can challenge the other, and the open challenges between you end. They are not told, unless they try.';

export function BlockButton({ player }: { player: Named }) {
  const blocked = useGet(BLOCKS).data?.blocked;
  if (!blocked || blocked.some(({ id }) => id === player.id)) return null;
  return (
    <ConfirmButton
      label="Block"
      title={`Block ${player.name}`}
      variant="quiet"
      icon={Ban}
      compact
      send={() => post(BLOCKS, { member: player.id })}
    >
      {WHAT_FOLLOWS}
    </ConfirmButton>
  );
}

export function Blocked() {
  const query = useGet(BLOCKS);
  const unblock = useWrite((member: string) => remove(`${BLOCKS}/${member}`));
  const add = (
    <DialogButton label="Block a player" icon={Ban} compact>
      {(close) => <BlockByCharacter close={close} />}
    </DialogButton>
  );
  return (
    <Card title="Blocked players" actions={add}>
      <ErrorNotice error={unblock.error} />
      <Loaded query={query}>
        {({ blocked }) =>
          blocked.length === 0 ? (
            <p className="muted">Nobody. Only you see this list.</p>
          ) : (
            <ul className="list">
              {blocked.map(({ id, name }) => (
                <li key={id} className="row spread">
                  <bdi>{name}</bdi>
                  <Button compact aria-label={`Unblock ${name}`} onClick={() => unblock.mutate(id)}>
                    Unblock
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

/** Players know each other by their characters, and cannot list the members. */
function BlockByCharacter({ close }: { close: () => void }) {
  const me = useMe();
  const [character, setCharacter] = useState<CharacterSummary>();
  const block = useWrite(() => post(BLOCKS, { member: character?.owner?.id }), close);
  return (
    <Form write={block} onSubmit={block.mutate} submit="Block" disabled={!character}>
      <CharacterPicker
        label="One of their characters"
        offers={({ owner }) => owner !== null && owner.id !== me?.id}
        onPick={setCharacter}
      />
      {character && (
        <p>
          <bdi>{character.name}</bdi> is played by <strong>{character.owner?.name}</strong>. {WHAT_FOLLOWS}
        </p>
      )}
    </Form>
  );
}
