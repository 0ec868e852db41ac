import { Link } from 'react-router';
import type { Use } from '#tables';
import { usePages } from '../api/queries';
import { Badge, Empty, Figures, Loaded, Notice, ShowMore } from '../ui';
import { FieldChanges } from './EntryFacts';
import { type Address, pathOf } from './queries';

const LOOKS = {
  differs: ['Differs from the table', 'bad'],
  removed: ['Removed from the table', 'warn'],
  same: ['Spelled out alike', 'neutral'],
  named: ['Follows the table', 'good'],
} as const;

/** How the approved sheets stand to one table. */
export function Sheets({ address }: { address: Address }) {
  const query = usePages(`/v1${pathOf(address)}/sheets`, 'offset');
  const uses = query.data?.pages.flatMap((page) => page.uses) ?? [];
  return (
    <>
      <Loaded query={query}>
        {({ pages: [first] }) =>
          !first || uses.length === 0 ? (
            <Empty title="No approved sheet has any of these" />
          ) : (
            <>
              <Figures
                of={{
                  Differ: first.counts.differs,
                  Removed: first.counts.removed,
                  'Spelled out alike': first.counts.same,
                  'Follow the table': first.counts.named,
                }}
              />
              <p className="muted small">
                What a sheet spells out follows no change here. Each difference goes from the sheet's value to the
                table's.
              </p>
              <ul className="list" aria-label="Sheets">
                {uses.map(({ character, name, how, differences }, index) => (
                  <li key={index} className="stack tight">
                    <div className="row">
                      <Link to={`/characters/${character.id}`}>{character.name}</Link>
                      <strong>{name}</strong>
                      <Badge tone={LOOKS[how][1]}>{LOOKS[how][0]}</Badge>
                    </div>
                    <FieldChanges changes={differences} />
                  </li>
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}

/** On a character's page: whatever on its sheet is not as the tables have it. */
export function TableNotices({ ruleset, uses }: { ruleset: string; uses: readonly Use[] }) {
  return uses.map(({ table, name, written, how, differences }, index) => {
    const link = <Link to={pathOf({ ruleset, table })}>the table of {table}</Link>;
    if (how === 'same' || (how === 'named' && name === written)) return null;
    return (
      <Notice key={index} tone={how === 'named' ? 'neutral' : 'warn'}>
        {how === 'named' && (
          <p>
            {written} is now called {name} in {link}.
          </p>
        )}
        {how === 'removed' && (
          <p>
            {name} was removed from {link}. It stays on this sheet as it last stood.
          </p>
        )}
        {how === 'differs' && (
          <p>
            {written} is spelled out here, and fights take it so. Following {link} would change:
          </p>
        )}
        <FieldChanges changes={differences} />
      </Notice>
    );
  });
}
