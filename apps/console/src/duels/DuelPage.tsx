import { Swords } from 'lucide-react';
import { Link } from 'react-router';
import type { DuellistView, DuelView } from '#duels';
import { useGet } from '../api/queries';
import { useRulesetName } from '../api/rulesets';
import { useMe } from '../api/session';
import { useIdInPath } from '../lib/use-id-in-path';
import { Badge, Card, LinkButton, Loaded, Notice, Page, When } from '../ui';
import { BlockButton } from './Blocked';
import { DuelCommands } from './DuelCommands';
import { awaitedIn, DuelBadge } from './DuelRows';

const LOOK_AGAIN_MS = 3_000;

export default function DuelPage() {
  const query = useGet(`/v1/duels/${useIdInPath()}`, {
    refetchInterval: ({ state: { data } }) => (data?.state === 'open' || data?.state === 'agreed') && LOOK_AGAIN_MS,
  });
  return <Loaded query={query}>{(duel) => <Duel duel={duel} />}</Loaded>;
}

function Duel({ duel }: { duel: DuelView }) {
  const { title, ruleset, kind, challenger, opponents, gm, state, encounter } = duel;
  const lead = (
    <div className="row">
      {useRulesetName()(ruleset)} · {kind === 'sparring' ? 'a spar' : 'a duel'}
      <DuelBadge state={state} />
    </div>
  );
  return (
    <Page title={title} lead={lead} back={{ to: '/duels', label: 'Challenges' }} narrow>
      <Standing duel={duel} />
      <Card>
        <ul className="list">
          <Duellist {...challenger} standing="Challenger" />
          {opponents.map((one) => (
            <Duellist key={one.character.id} {...one} standing={one.accepted ? 'Has accepted' : undefined} />
          ))}
          {gm && (
            <li className="row spread">
              <span>GM: {gm.member?.name ?? 'any who will run it'}</span>
              {gm.agreed && <Badge tone="good">Has agreed</Badge>}
            </li>
          )}
        </ul>
        <p className="muted small">
          The server rolls the dice and keeps to the rules, with the sheets that staff have approved.{' '}
          {kind === 'sparring' ? 'A spar leaves no harm, and is not rated.' : 'The result is rated.'}
        </p>
        {duel.may.length > 0 && <DuelCommands duel={duel} />}
        {encounter && (
          <LinkButton variant="primary" icon={Swords} to={`/fights/${encounter}/play`}>
            Go to the fight
          </LinkButton>
        )}
      </Card>
    </Page>
  );
}

function Standing({ duel }: { duel: DuelView }) {
  const me = useMe();
  if (duel.declinedBy) return <Notice>{duel.declinedBy.name} declined.</Notice>;
  if (duel.reason) return <Notice tone="warn">{duel.reason}</Notice>;
  if (duel.state !== 'open') return null;
  return (
    <Notice>
      It waits for {awaitedIn(duel, me?.id)}, until <When time={duel.expiresAt} />.
    </Notice>
  );
}

function Duellist({ character, player, standing }: DuellistView & { standing: string | undefined }) {
  const isMine = useMe()?.id === player.id;
  return (
    <li className="row spread">
      <div>
        <Link className="plain" to={`/characters/${character.id}`}>
          {character.name}
        </Link>
        <p className="muted small">played by {isMine ? 'you' : player.name}</p>
      </div>
      <div className="row">
        {standing && <Badge>{standing}</Badge>}
        {!isMine && <BlockButton player={player} />}
      </div>
    </li>
  );
}
