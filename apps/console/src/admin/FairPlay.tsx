import { useMutation } from '@tanstack/react-query';
import { Link } from 'react-router';
import { post } from '../api/client';
import { useGet } from '../api/queries';
import { useRulesets } from '../api/rulesets';
import { counted, labelOf } from '../lib/words';
import { FightRows } from '../search/FightRows';
import { Badge, Button, Card, ConfirmButton, ErrorNotice, Loaded, Notice } from '../ui';
import { Recused } from './Recused';
import { Unreviewed } from './Unreviewed';

export default function FairPlay() {
  const rulesets = useRulesets().data?.rulesets ?? [];
  return (
    <div className="columns halves">
      <Unreviewed />
      <Luck />
      <Duplicates />
      <Unconfirmed />
      <Card title="Farming">
        <p className="muted">
          Patterns that may be someone feeding a rating. They are a reason to look, and prove nothing.
        </p>
        <ul className="list">
          {rulesets.map(({ id, name }) => (
            <Farming key={id} {...{ id, name }} />
          ))}
        </ul>
      </Card>
      <Chains />
    </div>
  );
}

function Luck() {
  const query = useGet('/v1/dice/flags');
  return (
    <Card title="Unlikely dice">
      <Loaded query={query}>
        {({ tested, flagged }) =>
          flagged.length === 0 ? (
            <Notice tone="good">
              {tested === 0
                ? 'Nobody has rolled enough dice to be judged yet.'
                : `Nothing stands out among ${counted(tested, 'sample')}.`}
            </Notice>
          ) : (
            <ul className="list">
              {flagged.map(({ character, source, report }) => (
                <li key={character.id + source}>
                  <Link className="plain" to={`/characters/${character.id}`}>
                    {character.name}
                  </Link>{' '}
                  <Badge>{labelOf(source)} dice</Badge>
                  <p className="small">{report.summary}</p>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

function Duplicates() {
  const query = useGet('/v1/duplicates');
  return (
    <Card title="Likely duplicates">
      <Loaded query={query}>
        {({ duplicates }) =>
          duplicates.length === 0 ? (
            <Notice tone="good">No fight seems to have been entered twice.</Notice>
          ) : (
            <>
              <p className="muted">These are held out of the ratings. If one is a copy, annul it on its Rulings tab.</p>
              <ul className="list">
                {duplicates.map(({ encounter, title, of, recusal }) => (
                  <li key={encounter} className="row">
                    <span className="grow">
                      <Link to={`/fights/${encounter}`}>{title ?? 'A fight'}</Link> repeats{' '}
                      <Link to={`/fights/${of}`}>an earlier one</Link>
                    </span>
                    {recusal ? (
                      <Recused why={recusal} />
                    ) : (
                      <ConfirmButton
                        compact
                        label="Not a duplicate"
                        row={encounter}
                        reason="Reason"
                        send={(reason) => post(`/v1/encounters/${encounter}/not-duplicate`, { reason })}
                      >
                        Both fights will count.
                      </ConfirmButton>
                    )}
                  </li>
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

function Unconfirmed() {
  const query = useGet('/v1/unconfirmed');
  return (
    <Card title="Entered by their own players">
      <Loaded query={query}>
        {({ encounters }) =>
          encounters.length === 0 ? (
            <Notice tone="good">None is waiting for a second word.</Notice>
          ) : (
            <>
              <p className="muted">
                Open each to confirm or annul it. Those that await confirmation do not count yet; the others do.
              </p>
              <FightRows fights={encounters} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

function Farming({ id, name }: { id: string; name: string }) {
  const query = useGet(`/v1/leaderboards/${id}/farming`);
  return (
    <li className="stack tight">
      <div className="row spread">
        <h3>{name}</h3>
        {query.data?.patterns.length === 0 && <Badge tone="good">None</Badge>}
      </div>
      <ErrorNotice error={query.error} retry={query.refetch} />
      {query.data?.patterns.map(({ kind, character, why }, index) => (
        <p key={index} className="small">
          <Badge tone="warn">{labelOf(kind)}</Badge> {why}{' '}
          <Link to={`/fights?character=${character.id}`}>See the fights</Link>
        </p>
      ))}
    </li>
  );
}

function Chains() {
  const sweep = useMutation({ mutationFn: () => post('/v1/evidence/sweep') });
  return (
    <Card title="The whole record">
      <p className="muted">Reads every event in the store, and checks that none has been changed or removed.</p>
      <div className="row">
        <Button busy={sweep.isPending} onClick={() => sweep.mutate()}>
          Check every chain
        </Button>
      </div>
      <ErrorNotice error={sweep.error} />
      <div role="status" className="stack tight">
        {sweep.data?.damage.length === 0 && (
          <Notice tone="good">
            All sound: {counted(sweep.data.events, 'event')} in {counted(sweep.data.streams, 'chain')}.
          </Notice>
        )}
        {sweep.data?.damage.map(({ stream, revision, reason }) => (
          <Notice key={stream} tone="bad">
            {stream}, event {revision}: {reason}
          </Notice>
        ))}
      </div>
    </Card>
  );
}
