import { useGet } from '../api/queries';
import { useFight } from '../fight/context';
import { Card, Empty, Loaded, When } from '../ui';
import { AddCopy } from './AddCopy';
import { Comparison } from './Comparison';

export default function CopiesTab() {
  const { path, fight } = useFight();
  const query = useGet(`${path}/copies`);
  return (
    <Loaded query={query}>
      {({ copies }) => (
        <>
          {copies.map((copy) => (
            <Card key={copy.file} title={`The copy from the player of ${copy.fighters.join(', ') || 'a fighter'}`}>
              <p className="muted small">
                Added <When time={copy.time} />. It is evidence only, and has changed no action.
              </p>
              <Comparison copy={copy} isKept />
            </Card>
          ))}
          {fight.you.copies && <AddCopy />}
          {copies.length === 0 && !fight.you.copies && <Empty title="Nobody has added a copy of this fight's log" />}
        </>
      )}
    </Loaded>
  );
}
