import type { DraftAnswer } from '@application/imports/imports.types';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Data } from '#engine';
import { useRuleset } from '../api/rulesets';
import { CharacterPicker } from '../forms/CharacterPicker';
import { sideLabel } from '../lib/sides';
import { AddCombatant } from '../play/CombatantCard';
import { Dialog, Loaded, Select } from '../ui';
import { withFighter } from './plan';
import { useWork } from './use-work';

interface UnlistedFighterProps {
  readonly speaker: string;
  readonly draft: DraftAnswer;
  readonly onClose: () => void;
}

/** Lists a speaker among the fighters, as for someone who joined late. */
export function UnlistedFighter({ speaker, draft: { audit, basis }, onClose }: UnlistedFighterProps) {
  const { change, isOwn } = useWork();
  const [, setAddress] = useSearchParams();
  const ruleset = useRuleset(audit.ruleset, audit.rulesetVersion);
  const [side, setSide] = useState('');
  const sides = [...new Set(basis.fighters.map((fighter) => fighter.side))];
  const add = (combatant: Data) => {
    change((plan) => withFighter(plan, speaker, { name: speaker, ...combatant, ...(side && { side }) }));
    onClose();
    // Someone unregistered has no sheet yet.
    if ('sheet' in combatant) setAddress({ step: 'fighters' });
  };
  return (
    <Dialog title={`Who is ${speaker}?`} onClose={onClose}>
      <Select
        label="On the side of"
        blank="Nobody else"
        choices={sides.map((each) => [each, sideLabel(basis.fighters, each)])}
        value={side}
        onChange={setSide}
      />
      <Loaded query={ruleset}>
        {(game) =>
          isOwn ? (
            <CharacterPicker
              approved
              ruleset={game.id}
              except={basis.fighters.map(({ character }) => character)}
              onPick={({ id, name }) => add({ character: id, name })}
            />
          ) : (
            <AddCombatant
              sheet={{}}
              ruleset={game}
              except={basis.fighters.map(({ character }) => character)}
              onAdd={add}
            />
          )
        }
      </Loaded>
    </Dialog>
  );
}
