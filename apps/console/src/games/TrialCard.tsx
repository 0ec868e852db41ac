import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { RulesetDescription } from '#engine';
import { post } from '../api/client';
import { Card, Form, Notice } from '../ui';
import { TwoSheets } from './TwoSheets';

export function TrialCard({ definition, game }: { definition: string; game: RulesetDescription }) {
  const [sheets, setSheets] = useState([game.exampleSheet, game.exampleSheet]);
  const trial = useMutation({
    mutationFn: (seed: number) => post('/v1/games/trial', { definition, sheets, seed }),
  });
  // Without its `ruleset`, a sheet's form asks for no tables, which a game that is not published cannot have.
  const spelledOut = { ...game, sheet: { ...game.sheet, ruleset: undefined } };
  return (
    <Card title="Try a fight">
      <p className="muted">
        Two fighters pick their actions at random. Read each line against your rulebook. Nothing is stored.
      </p>
      <Form
        write={trial}
        onSubmit={() => trial.mutate((trial.variables ?? 0) + 1)}
        submit={trial.data ? 'Try another' : 'Try a fight'}
      >
        <details>
          <summary>Their sheets</summary>
          <div className="stack">
            <TwoSheets game={spelledOut} sheets={sheets} onChange={setSheets} error={trial.error} />
          </div>
        </details>
      </Form>
      {trial.data && (
        <>
          <Notice>{trial.data.outcome}</Notice>
          <div className="trial" role="group" aria-label="The fight" tabIndex={0}>
            {trial.data.lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
        </>
      )}
    </Card>
  );
}
