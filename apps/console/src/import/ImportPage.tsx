import { sameData } from '#engine';
import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { Button, Page, Segments } from '../ui';
import { AddLog } from './AddLog';
import { DraftReview } from './DraftReview';
import { Fighters } from './Fighters';
import './import.css';
import { LogCard } from './LogCard';
import { draftOf, idsOf, NO_MENDS, NO_SETUP, requestOf, type Setup } from './request';
import type { Source } from './source';

const STEPS = [
  ['log', '1. Log'],
  ['fighters', '2. Fighters'],
  ['draft', '3. Draft'],
] as const;

export default function ImportPage() {
  const [step, setStep] = useState<(typeof STEPS)[number][0]>('log');
  const [sources, setSources] = useState<readonly Source[]>([]);
  const [setup, setSetup] = useState(NO_SETUP);
  const [mends, setMends] = useState(NO_MENDS);

  const go = (next: typeof step) => {
    setStep(next);
    scrollTo(0, 0);
  };
  const removeLog = (gone: Source) => {
    setSources(sources.filter((source) => source !== gone));
    // Answers and edits go by a log's place in the list.
    setMends({ ...NO_MENDS, speakers: mends.speakers });
  };
  const changeSetup = (changed: Setup) => {
    // Matches and edits name the fighters by their ids.
    if (!sameData(idsOf(changed), idsOf(setup))) setMends(NO_MENDS);
    setSetup(changed);
  };
  const request = requestOf(sources, setup, mends);
  const reached = sources.length === 0 ? 1 : setup.combatants.length < 2 ? 2 : 3;

  return (
    <Page
      title="Import a chat log"
      lead="Turn a fight that was played elsewhere into an audited record. Only the lines that you choose are stored."
      actions={reached > 1 && <Segments label="Step" choices={STEPS.slice(0, reached)} value={step} onChange={go} />}
    >
      {step === 'log' && (
        <>
          {sources.map((source, index) => (
            <LogCard
              key={source.id}
              source={source}
              isOneOfSeveral={sources.length > 1}
              onChange={(changed) => setSources((all) => all.with(index, changed))}
              onRemove={() => removeLog(source)}
            />
          ))}
          {sources.length > 0 && (
            <div className="row">
              <Button variant="primary" icon={ArrowRight} onClick={() => go('fighters')}>
                Name the fighters
              </Button>
            </div>
          )}
          <AddLog isFirst={sources.length === 0} onAdd={(source) => setSources((all) => [...all, source])} />
        </>
      )}
      {step === 'fighters' && (
        <Fighters
          setup={setup}
          onChange={changeSetup}
          check={() => draftOf({ ...request, edits: {} })}
          onDone={() => go('draft')}
        />
      )}
      {step === 'draft' && <DraftReview {...{ request, mends }} onMend={setMends} />}
    </Page>
  );
}
