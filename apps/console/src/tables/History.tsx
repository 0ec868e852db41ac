import type { TableView } from '#tables';
import { usePages } from '../api/queries';
import { Empty, Loaded, ShowMore, When } from '../ui';
import { Change } from './Change';
import { type Address, pathOf } from './queries';

export function History({ address, table }: { address: Address; table: TableView }) {
  const query = usePages(`/v1${pathOf(address)}/history`, 'offset');
  const changes = query.data?.pages.flatMap((page) => page.changes) ?? [];
  return (
    <>
      <Loaded query={query}>
        {() =>
          changes.length === 0 ? (
            <Empty title="Nothing has been changed yet" />
          ) : (
            <ol className="list" aria-label="History">
              {changes.map((change, index) => (
                <li key={index} className="stack tight">
                  <Change change={change} schema={table.schema} />
                  <p className="muted small">
                    {change.correction ? 'A correction by' : 'By'} {change.author.name}, <When time={change.time} />
                  </p>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}
