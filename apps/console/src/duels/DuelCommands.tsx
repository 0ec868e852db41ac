import { Check } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { DuelView } from '#duels';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { Button, ConfirmButton, ErrorNotice } from '../ui';

/** Whoever is the last to agree is taken to the fight. */
export function DuelCommands({ duel: { id, title, may }, compact }: { duel: DuelView; compact?: boolean }) {
  const navigate = useNavigate();
  const send = (route: 'acceptance' | 'gm' | 'refusal' | 'withdrawal') => post(`/v1/duels/${id}/${route}`);
  const agree = useWrite(send, ({ encounter }) => navigate(encounter ? `/fights/${encounter}/play` : `/duels/${id}`));
  const agreeing = { variant: 'primary', compact, icon: Check, busy: agree.isPending } as const;
  return (
    <div className="stack tight">
      <div className="row">
        {may.includes('accept') && (
          <Button {...agreeing} onClick={() => agree.mutate('acceptance')}>
            Accept
          </Button>
        )}
        {may.includes('run') && (
          <Button {...agreeing} onClick={() => agree.mutate('gm')}>
            Be its GM
          </Button>
        )}
        {may.includes('decline') && (
          <ConfirmButton label="Decline" title={title} compact={compact} send={() => send('refusal')}>
            This ends the challenge for everyone in it. It leaves no mark on any record.
          </ConfirmButton>
        )}
        {may.includes('withdraw') && (
          <ConfirmButton label="Withdraw" title={title} compact={compact} send={() => send('withdrawal')}>
            This ends the challenge. You can make another.
          </ConfirmButton>
        )}
      </div>
      <ErrorNotice error={agree.error} />
    </div>
  );
}
