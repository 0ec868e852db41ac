import type { DraftAnswer } from '@application/imports/imports.types';
import { useState } from 'react';
import type { Speaker, SpeakerRole } from '#transcripts';
import { counted } from '../lib/words';
import { Card, Select } from '../ui';
import { withMatch } from './plan';
import { UnlistedFighter } from './UnlistedFighter';
import { useWork } from './use-work';

const UNLISTED = 'unlisted';

const OTHER_ROLES = [
  [UNLISTED, 'A fighter who is not listed…'],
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

export function Speakers({ draft }: { draft: DraftAnswer }) {
  const { change, isOwn } = useWork();
  const [unlisted, setUnlisted] = useState<string>();
  const { speakers, basis } = draft;
  const fighters = basis.fighters.map(({ id, name }) => [FIGHTER + id, name] as const);
  const match = (speaker: string, value: string) => {
    if (value === UNLISTED) return setUnlisted(speaker);
    const who = value.startsWith(FIGHTER)
      ? { role: 'fighter' as const, fighter: value.slice(FIGHTER.length) }
      : { role: value as SpeakerRole };
    change((plan) => withMatch(plan, { speaker, ...who }));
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
            hint={[
              counted(messages, 'message'),
              rolls > 0 && counted(rolls, 'roll'),
              isOwn && how === 'chosen' ? 'as you say' : HOW[how],
            ]
              .filter(Boolean)
              .join(', ')}
            choices={[...fighters, ...OTHER_ROLES]}
            value={fighter === undefined ? role : FIGHTER + fighter}
            onChange={(value) => match(speaker, value)}
          />
        ))}
      </div>
      {unlisted !== undefined && (
        <UnlistedFighter speaker={unlisted} draft={draft} onClose={() => setUnlisted(undefined)} />
      )}
    </Card>
  );
}
