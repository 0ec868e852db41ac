import { Link } from 'react-router';
import type { Named } from '#access';
import type { DuelState, DuelView } from '#duels';
import { useRulesetName } from '../api/rulesets';
import { useMe } from '../api/session';
import { Badge, type Tone, When } from '../ui';
import { DuelCommands } from './DuelCommands';

const STATES: Record<DuelState, readonly [string, Tone]> = {
  open: ['Open', 'warn'],
  agreed: ['About to begin', 'accent'],
  begun: ['Accepted', 'good'],
  declined: ['Declined', 'neutral'],
  withdrawn: ['Withdrawn', 'neutral'],
  expired: ['Expired', 'neutral'],
  'called-off': ['Called off', 'bad'],
};

export function DuelBadge({ state }: Pick<DuelView, 'state'>) {
  const [label, tone] = STATES[state];
  return <Badge tone={tone}>{label}</Badge>;
}

export function awaitedIn({ opponents, gm }: DuelView, reader: string | undefined): string {
  const nameOf = ({ id, name }: Named) => (id === reader ? 'you' : name);
  const players = new Map(
    opponents.filter(({ accepted }) => !accepted).map(({ player }) => [player.id, nameOf(player)]),
  );
  const names = [...players.values(), ...(gm && !gm.agreed ? [gm.member ? nameOf(gm.member) : 'a GM'] : [])];
  return new Intl.ListFormat('en-GB').format(names);
}

export function DuelRows({ duels }: { duels: readonly DuelView[] }) {
  const [me, gameOf] = [useMe(), useRulesetName()];
  return (
    <ul className="list">
      {duels.map((duel) => (
        <li key={duel.id} className="row spread">
          <div>
            <Link className="plain" to={`/duels/${duel.id}`}>
              {duel.title}
            </Link>
            <p className="muted small">
              {gameOf(duel.ruleset)} · {duel.kind === 'sparring' && 'a spar · '}
              {duel.state === 'open' ? `waits for ${awaitedIn(duel, me?.id)}` : <When time={duel.issuedAt} dayOnly />}
            </p>
          </div>
          {duel.may.length > 0 ? <DuelCommands duel={duel} compact /> : <DuelBadge state={duel.state} />}
        </li>
      ))}
    </ul>
  );
}
