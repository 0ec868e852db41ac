import { Users, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import type { CharacterSummary } from '#characters';
import { type DuelKind, MAX_OPPONENTS } from '#duels';
import { ApiError, post } from '../api/client';
import { useGet, useWrite } from '../api/queries';
import { useRuleset, useRulesetName } from '../api/rulesets';
import { useMe } from '../api/session';
import { CharacterPicker } from '../forms/CharacterPicker';
import { useFormDraft } from '../forms/use-form-draft';
import { useFilters } from '../lib/use-filters';
import { Button, Card, Empty, Form, LinkButton, Loaded, Loading, Page, Segments, Select } from '../ui';
import { StillDown, useDown } from './StillDown';

const KINDS = [
  ['pvp', 'A duel'],
  ['sparring', 'A spar'],
] as const;

type Opponent = Pick<CharacterSummary, 'id' | 'name' | 'ruleset' | 'owner'>;

export default function NewDuelPage() {
  const [{ opponent }] = useFilters();
  const own = useGet('/v1/characters?owner=me&approved=true&limit=500');
  const named = useGet(opponent ? `/v1/characters/${encodeURIComponent(opponent)}` : undefined);
  return (
    <Page title="Challenge someone" back={{ to: '/duels', label: 'Challenges' }} narrow>
      <Card>
        <Loaded query={own}>
          {({ characters }) => {
            if (named.isLoading) return <Loading />;
            const fit = characters.filter((one) => one.ruleset === (named.data ?? one).ruleset);
            return fit.length > 0 ? <Challenge own={fit} named={named.data} /> : <NobodyToFightWith />;
          }}
        </Loaded>
      </Card>
    </Page>
  );
}

function NobodyToFightWith() {
  const action = <LinkButton to="/characters/new">New character</LinkButton>;
  return (
    <Empty icon={Users} title="You have no character for this" action={action}>
      A duel needs a character of the same game, whose sheet staff have approved. Your inbox tells you when they have.
    </Empty>
  );
}

function Challenge({ own, named }: { own: readonly CharacterSummary[]; named: CharacterSummary | undefined }) {
  const [me, navigate, gameOf] = [useMe(), useNavigate(), useRulesetName()];
  const brief = ({ id, name, ruleset, owner }: CharacterSummary): Opponent => ({ id, name, ruleset, owner });
  const blank = { character: '', opponents: named ? [brief(named)] : [], kind: 'pvp' as DuelKind, gm: '' };
  const draft = useFormDraft(`challenge.${named?.id ?? ''}`, blank);
  // A challenge that cannot be made stays on show, but is not kept for the next one.
  const [refused, setRefused] = useState<typeof blank>();
  const value = refused ?? draft.value;
  const { kind } = value;
  const character = own.find(({ id }) => id === value.character) ?? own[0];
  const opponents = value.opponents.filter(({ ruleset }) => ruleset === character?.ruleset);

  const fighters = [...(character ? [character] : []), ...opponents].map(({ id }) => id);
  const down = useDown(kind === 'sparring' ? [] : fighters);
  const { needsGm, harmLasts } = useRuleset(character?.ruleset).data ?? {};
  const players = [me?.id, ...opponents.map(({ owner }) => owner?.id)];
  const gms = useGet('/v1/gms').data?.gms.filter(({ id }) => !players.includes(id)) ?? [];
  const gm = gms.find(({ id }) => id === value.gm)?.id;

  const body = { character: character?.id, opponents: opponents.map(({ id }) => id), kind, gm };
  const write = useWrite(
    () => post('/v1/duels', body, draft.once),
    draft.dropThen(({ id }) => navigate(`/duels/${id}`)),
  );
  const isRefused = down.length > 0 || (write.error instanceof ApiError && !write.error.isPassing);
  useEffect(() => {
    if (!isRefused || !draft.isBegun) return;
    setRefused(draft.value);
    draft.drop();
  }, [isRefused, draft]);
  const change = (changes: Partial<typeof blank>) => {
    write.reset();
    setRefused(undefined);
    draft.set({ ...refused, ...changes });
  };

  return (
    <Form
      write={write}
      onSubmit={write.mutate}
      submit="Send the challenge"
      disabled={opponents.length === 0 || down.length > 0}
      draft={draft}
    >
      <Select
        label="Your character"
        choices={own.map(({ id, name, ruleset }) => [id, `${name} (${gameOf(ruleset)})`])}
        onChange={(id) => change({ character: id })}
        value={character?.id ?? ''}
      />
      {opponents.length > 0 && (
        <ul className="list" aria-label="Opponents">
          {opponents.map(({ id, name, owner }) => (
            <li key={id} className="row spread">
              <span className="grow">
                Against <strong>{name}</strong> <span className="muted">played by {owner?.name}</span>
              </span>
              <Button
                variant="quiet"
                compact
                icon={X}
                aria-label={`Remove ${name}`}
                onClick={() => change({ opponents: opponents.filter((other) => other.id !== id) })}
              />
            </li>
          ))}
        </ul>
      )}
      {opponents.length < MAX_OPPONENTS && (
        <CharacterPicker
          label={opponents.length === 0 ? 'Opponent' : 'Another opponent, on the same side'}
          ruleset={character?.ruleset}
          except={body.opponents}
          approved
          offers={({ owner }) => owner !== null && owner.id !== me?.id}
          onPick={(picked) => change({ opponents: [...opponents, brief(picked)] })}
        />
      )}
      <div className="stack tight">
        <Segments label="Kind" choices={KINDS} value={kind} onChange={(chosen) => change({ kind: chosen })} />
        <span className="hint">
          {kind === 'sparring'
            ? 'It leaves no harm, and is not rated.'
            : `It is rated${harmLasts ? ', and harm lasts into later fights' : ''}.`}
        </span>
      </div>
      {down.map((one) => (
        <StillDown key={one.id} character={one} />
      ))}
      {(needsGm || gms.length > 0) && (
        <Select
          label="GM"
          blank={needsGm ? 'Any who will run it' : 'None'}
          hint={needsGm ? `In this game a GM must ${needsGm}.` : 'This game needs none. One can make calls, and undo.'}
          choices={gms.map(({ id, name }) => [id, name])}
          onChange={(id) => change({ gm: id })}
          value={gm ?? ''}
        />
      )}
    </Form>
  );
}
