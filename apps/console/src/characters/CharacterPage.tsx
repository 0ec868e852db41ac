import { Pencil, Swords } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { hasRole } from '#access';
import type { CharacterState } from '#characters';
import { patch } from '../api/client';
import { useGet, useWrite } from '../api/queries';
import { useRulesetName } from '../api/rulesets';
import { useMe } from '../api/session';
import { RatingStory } from '../boards/RatingStory';
import { DiceReports } from '../charts/DiceReports';
import { CharacterPicker } from '../forms/CharacterPicker';
import { OwnerSelect } from '../forms/OwnerSelect';
import { useFormDraft } from '../forms/use-form-draft';
import { useIdInPath } from '../lib/use-id-in-path';
import { FightRows } from '../search/FightRows';
import { Card, DialogButton, Figures, Form, LinkButton, Loaded, Notice, Page, TextField } from '../ui';
import { ConditionCard } from './ConditionCard';
import { Flags } from './Flags';
import { HeldOut } from './HeldOut';
import { PendingSheet, RejectedSheet, SheetCard } from './SheetCard';

const LATEST_FIGHTS = 6;

export default function CharacterPage() {
  const query = useGet(`/v1/characters/${useIdInPath()}`);
  return <Loaded query={query}>{(character) => <Character key={character.id} character={character} />}</Loaded>;
}

function Character({ character }: { character: CharacterState }) {
  const { id, name, ruleset, owner, faction, formerNames, record, flags, notes } = character;
  const me = useMe();
  const mayEdit = hasRole(character.you, 'staff') || owner?.id === me?.id;
  const fights = useGet(`/v1/encounters?character=${id}&limit=${LATEST_FIGHTS}`);
  const dice = useGet(`/v1/characters/${id}/dice`);
  const lead = [
    useRulesetName()(ruleset),
    faction,
    owner && `played by ${owner.name}`,
    formerNames.length > 0 && `formerly ${formerNames.join(', ')}`,
  ];
  const edit = mayEdit && (
    <DialogButton icon={Pencil} label="Edit" title={name}>
      {(close) => <Profile {...{ character, close }} />}
    </DialogButton>
  );
  const challenge = owner && owner.id !== me?.id && !character.playerHasLeft && character.sheet && (
    <LinkButton icon={Swords} to={`/duels/new?opponent=${id}`}>
      Challenge
    </LinkButton>
  );
  return (
    <Page
      title={name}
      back={{ to: '/characters', label: 'Characters' }}
      lead={lead.filter(Boolean).join(' · ')}
      actions={
        (edit || challenge) && (
          <>
            {challenge}
            {edit}
          </>
        )
      }
    >
      {character.you.recusedBy && (
        <Notice>
          You are a party to <Link to={`/fights/${character.you.recusedBy}`}>a fight</Link> with {name} in it, or your
          decision on it is under appeal. While it can be played, contested or appealed, you have a player's powers over
          this character.
        </Notice>
      )}
      <Flags flags={flags} notes={notes} />
      <PendingSheet character={character} />
      <RejectedSheet character={character} />
      <div className="with-aside">
        <div className="stack">
          <Card title="Rating">
            <RatingStory path={`/v1/leaderboards/${ruleset}/characters/${id}`} />
            <HeldOut fights={fights.data?.encounters ?? []} />
          </Card>
          <Card title="Fights" actions={<Link to={`/fights?character=${id}`}>See them all</Link>}>
            <Figures
              of={{
                Wins: record.wins,
                Losses: record.losses,
                Draws: record.draws,
                'Times down': record.timesDown,
                'Damage taken': record.damageTaken,
              }}
            />
            <Loaded query={fights}>
              {({ encounters }) =>
                encounters.length > 0 ? (
                  <FightRows fights={encounters} />
                ) : (
                  <p className="muted">None that you can read.</p>
                )
              }
            </Loaded>
            <Rivalry character={character} />
          </Card>
          <Card title="Dice">
            <Loaded query={dice}>{(report) => <DiceReports dice={report} />}</Loaded>
          </Card>
        </div>
        <div className="stack">
          <ConditionCard {...{ character, mayEdit }} />
          <SheetCard {...{ character, mayEdit }} />
        </div>
      </div>
    </Page>
  );
}

function Rivalry({ character: { id, ruleset } }: { character: CharacterState }) {
  const [opponent, setOpponent] = useState<string>();
  const query = useGet(opponent ? `/v1/characters/${id}/head-to-head/${opponent}` : undefined);
  return (
    <details>
      <summary>Head to head</summary>
      <div className="stack">
        <CharacterPicker label="Against" ruleset={ruleset} except={[id]} onPick={(picked) => setOpponent(picked.id)} />
        {opponent && (
          <Loaded query={query}>
            {(record) => (
              <>
                <h3>
                  Against {record.opponent.name}: won {record.wins}, lost {record.losses}, drew {record.draws}
                </h3>
                <FightRows fights={record.encounters} />
              </>
            )}
          </Loaded>
        )}
      </div>
    </details>
  );
}

function Profile({ character, close }: { character: CharacterState; close: () => void }) {
  const isStaff = hasRole(character.you, 'staff');
  const saved = { name: character.name, owner: character.owner?.id ?? '', faction: character.faction ?? '' };
  const draft = useFormDraft(`profile.${character.id}`, saved);
  const { name, owner, faction } = draft.value;
  const changes = {
    name,
    ...(owner !== saved.owner && { owner: owner || null }),
    ...(faction !== saved.faction && { faction: faction || null }),
  };
  const save = useWrite(() => patch(`/v1/characters/${character.id}`, changes), draft.dropThen(close));
  return (
    <Form draft={draft} write={save} onSubmit={save.mutate} submit="Save">
      <TextField label="Name" hint="A renamed character keeps its record." required {...draft.field('name')} />
      {isStaff && <TextField label="Faction" {...draft.field('faction')} />}
      {isStaff && <OwnerSelect {...draft.field('owner')} />}
    </Form>
  );
}
