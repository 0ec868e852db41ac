import type { Draft, Match, Speaker, SpeakerRole } from '#transcripts';
import { counted } from '../lib/words';
import { Card, Select } from '../ui';

interface SpeakersProps {
  readonly draft: Draft;
  readonly chosen: readonly Match[];
  readonly onChange: (chosen: Match[]) => void;
}

const OTHER_ROLES = [
  ['gm', 'The GM'],
  ['dice', 'A dice bot'],
  ['bystander', 'A bystander'],
] as const;

const HOW: Record<Speaker['how'], string | undefined> = {
  chosen: 'will be remembered',
  remembered: 'remembered',
  name: 'by name',
  'similar-name': 'by a similar name',
  renamed: 'after a rename',
  inferred: 'from what they say',
  unmatched: undefined,
};

const FIGHTER = 'fighter:';

export function Speakers({ draft: { speakers, state }, chosen, onChange }: SpeakersProps) {
  const fighters = Object.entries(state.combatants).map(([id, { name }]) => [FIGHTER + id, name] as const);
  const match = (speaker: string, value: string) => {
    const who = value.startsWith(FIGHTER)
      ? { role: 'fighter' as const, fighter: value.slice(FIGHTER.length) }
      : { role: value as SpeakerRole };
    onChange([...chosen.filter((each) => each.speaker !== speaker), { speaker, ...who }]);
  };
  return (
    <Card title="Who is who">
      {speakers.length === 0 && (
        <p className="muted">This log names no speakers, so actors follow from the order of play.</p>
      )}
      <div className="fields draft-speakers">
        {speakers.map(({ speaker, role, fighter, how, messages, rolls }) => (
          <Select
            key={speaker}
            label={speaker}
            hint={[counted(messages, 'message'), rolls > 0 && counted(rolls, 'roll'), HOW[how]]
              .filter(Boolean)
              .join(', ')}
            choices={[...fighters, ...OTHER_ROLES]}
            value={fighter === undefined ? role : FIGHTER + fighter}
            onChange={(value) => match(speaker, value)}
          />
        ))}
      </div>
    </Card>
  );
}
