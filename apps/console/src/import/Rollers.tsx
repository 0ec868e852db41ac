import { useQueries } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type Data, isNear, looksSame, type RulesetDescription } from '#engine';
import { withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { asText } from '../forms/schema';
import { Badge, Button } from '../ui';
import { logQuery } from './queries';
import { useWork } from './use-work';

const MOST_OFFERED = 12;

interface OfferProps {
  readonly ruleset: RulesetDescription;
  readonly onAdd: (combatant: Data) => void;
}

/** Offers those who roll in the chosen lines as fighters, so that no name needs typing. */
export function Rollers(props: OfferProps) {
  const { sources, setup } = useWork().plan;
  const logs = useQueries({ queries: sources.map(logQuery) });
  const rollers = sources.flatMap(({ from = 1, to = Infinity }, index) =>
    (logs[index]?.data?.summary?.fights ?? [])
      .filter((run) => run.to >= from && run.from <= to)
      .flatMap((run) => run.rollers),
  );
  const offered = [...new Set(rollers)]
    .filter((roller) => !setup.combatants.some(({ name }) => isNear(asText(name), roller)))
    .slice(0, MOST_OFFERED);
  if (offered.length === 0) return null;
  return (
    <div className="row" role="group" aria-label="Those who roll in the log">
      <span className="muted small">Rolling in the log:</span>
      {offered.map((name) => (
        <Offer key={name} name={name} {...props} />
      ))}
    </div>
  );
}

function Offer({ name, ruleset, onAdd }: OfferProps & { name: string }) {
  const { isOwn } = useWork();
  const found = useGet(withQuery('/v1/characters', { q: name, ruleset: ruleset.id }));
  const near = found.data?.characters.filter((each) => isNear(each.name, name)) ?? [];
  const same = near.filter((each) => looksSame(each.name, name));
  const [character, namesake] = same.length > 0 ? same : near;
  // Of two with one name, staff must pick the right one themselves.
  if (found.isPending || namesake || (isOwn && !character)) return null;
  const combatant = character ? { character: character.id, name: character.name } : { name, sheet: {} };
  return (
    <Button icon={Plus} onClick={() => onAdd(combatant)}>
      Add <bdi>{character?.name ?? name}</bdi> {character && <Badge tone="accent">Registered</Badge>}
    </Button>
  );
}
