import { CornerDownRight, Megaphone, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ReplayStep } from '#encounters';
import { decidesTheFight, type Finding, proseOf, type Working } from '#engine';
import { useMembers } from '../api/session';
import { StepDoubts } from '../doubts/StepDoubts';
import { SourceLines } from '../fight/ChatLog';
import { useFight } from '../fight/context';
import { ActionLink, RuleLink } from '../fight/links';
import { nameIn } from '../fight/outcome';
import { WhyHidden } from '../hiding/WhyHidden';
import { inWords, labelOf } from '../lib/words';
import { Badge, Notice, Quote, When } from '../ui';
import { RulingNotes } from './RulingNotes';
import { capitalised, consequencesOf, particularsOf, STANDINGS } from './step-words';

/** One action in full. `children` are what can be done about it. */
export function StepCard({ step, children }: { step: ReplayStep; children?: ReactNode }) {
  const { action, round, headline, standing, because, declaration, dice, redrawOf, arithmetic } = step;
  const consequences = consequencesOf(step);
  const particulars = particularsOf(step);
  const { audit, fight } = useFight();
  const { imported } = fight;
  // A claim that rests on how the log was read is nobody's slip unless it is a finding.
  const isOnlyRead = (name: string) =>
    declaration.assumptions !== undefined &&
    !audit?.findings.some((one) => one.action === action && one.value === name);
  return (
    <article className="card step" aria-label={`Action ${action}`}>
      <div>
        <p className="eyebrow">
          Action {action} · Round {round}
          {!imported && step.time && (
            <>
              {' '}
              · <When time={step.time} />
            </>
          )}
        </p>
        <h2>{headline}</h2>
        {particulars && <p className="muted small">Declared: {particulars}</p>}
        <Sender step={step} />
      </div>
      {standing !== 'played' && (
        <Notice>
          <strong>{labelOf(standing)}.</strong> {because?.message} {STANDINGS[standing]}
        </Notice>
      )}
      <RulingNotes step={step} />
      {step.hidden && <WhyHidden text={{ what: 'post', action }} />}
      {Object.entries(proseOf(declaration)).map(([name, text]) => (
        <Quote key={name} caption={`${name === 'text' ? 'Post' : labelOf(name)}, in the writer's own words`}>
          {text}
        </Quote>
      ))}
      {dice.length > 0 && <Rolls dice={dice} />}
      {redrawOf && (
        <div className="stack tight">
          <p className="muted small">
            Rolled again after a retraction. <ActionLink action={redrawOf.action} /> had:
          </p>
          <Rolls dice={redrawOf.dice} />
        </div>
      )}
      {arithmetic.length > 0 && (
        <ul className="workings">
          {arithmetic.map((working, index) => (
            <Sum key={index} {...working} isOnlyRead={isOnlyRead(working.name)} />
          ))}
        </ul>
      )}
      {consequences.length > 0 && (
        <ul className="consequences">
          {consequences.map((text, index) => (
            <li key={index}>
              <CornerDownRight />
              {text}
            </li>
          ))}
        </ul>
      )}
      <Judgements step={step} />
      {declaration.source && <SourceLines source={declaration.source} />}
      {children}
    </article>
  );
}

/** In a fight that is played here, as against one that somebody wrote down: who acted for another member's fighter. */
function Sender({ step: { author, declaration } }: { step: ReplayStep }) {
  const { combatants, seeds } = useFight().fight;
  const fighter = combatants.find(({ id }) => id === declaration.actor);
  if (seeds.length === 0 || !author || !fighter?.owner || fighter.owner === author) return null;
  return (
    <p className="muted small">
      Sent for {fighter.name} by <GmName id={author} />.
    </p>
  );
}

function GmName({ id }: { id: string }) {
  return useMembers().find((member) => member.id === id)?.name ?? 'a GM';
}

function Rolls({ dice }: Pick<ReplayStep, 'dice'>) {
  const { state } = useFight().fight;
  const byMany = dice.some(({ combatant }) => combatant !== dice[0]?.combatant);
  return (
    <ul className="rolls">
      {dice.map(({ combatant, purpose, sides, faces, source }, index) => (
        <li key={index} className={source === 'server' ? 'tone-accent' : 'tone-warn'}>
          {faces.map((face, place) => (
            <span key={place} className={`die ${source}`}>
              {face}
            </span>
          ))}
          <span className="small">
            {byMany && `${nameIn(state, combatant)}: `}
            {labelOf(purpose)}, d{sides}
            <span className="source">
              {source === 'server' ? (
                <>
                  <ShieldCheck />
                  Server roll
                </>
              ) : (
                <>
                  <Megaphone />
                  Reported roll
                </>
              )}
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Sum({ name, value, why, rule, expected, amended, isOnlyRead }: Working & { isOnlyRead: boolean }) {
  const tone = amended ? 'ruling' : isOnlyRead ? 'neutral' : 'bad';
  return (
    <li>
      <span className="muted">{labelOf(name)}</span>
      <strong className={expected === undefined ? undefined : `toned tone-${tone}`}>{inWords(value)}</strong>
      <span>
        {capitalised(why)}{' '}
        {expected !== undefined && (
          <Badge tone={tone}>
            {amended ? 'Set by staff' : isOnlyRead ? 'As the log was read' : 'Claimed'}; the rules give{' '}
            {inWords(expected)}
          </Badge>
        )}
      </span>
      <RuleLink rule={rule} />
    </li>
  );
}

function Judgements({ step }: { step: ReplayStep }) {
  const { action, standing, findings, remarks } = step;
  const { audit, rulings } = useFight();
  const audited = audit?.findings.filter((finding) => finding.action === action) ?? [];
  const labelFor = ({ rule, value, action: at }: Finding) => {
    if (at !== action) return `Breach in action ${at}.`;
    const same = audited.find((one) => one.rule === rule && one.value === value);
    if (same?.cleared) return 'Cleared by the newest rules.';
    if (same?.ruled) return 'Breach, since ruled on.';
    return same && decidesTheFight(same) ? 'Decisive breach.' : 'Breach.';
  };
  // An illegal action that still counts here, with no finding of its own, was found with a later one.
  const foundLater =
    standing === 'played' && findings.length === 0
      ? audited.filter(({ value, ruled }) => value === undefined && !ruled)
      : [];
  // As played, a step keeps its doubts. Only the audit knows which of them staff have since made findings.
  const shown = step.doubts
    ? [...findings.filter((one) => one.action !== action), ...audited]
    : [...findings, ...foundLater];
  return (
    <>
      {shown.map((finding, index) => (
        <Notice key={index} tone="bad">
          <strong>{labelFor(finding)}</strong> {finding.message} <RuleLink rule={finding.rule} />
        </Notice>
      ))}
      <StepDoubts step={step} />
      {shown.length === 0 && audited.length > 0 && (
        <p className="muted small">
          This view puts right a breach.{' '}
          <ActionLink action={action} view="as-played">
            See it as played.
          </ActionLink>
        </p>
      )}
      {remarks.map(({ kind, rule, message }, index) => (
        <Notice key={index} tone={kind === 'warning' ? 'warn' : 'neutral'}>
          {message} <RuleLink rule={rule} />
        </Notice>
      ))}
      {rulings
        .filter(({ reversed }) => !reversed)
        .map(({ id, decided, reason }) => {
          const own = decided.filter((one) => one.action === action);
          return (
            own.length > 0 && (
              <Notice key={id} tone="ruling">
                <strong>
                  Ruling {id}: {own.map(({ text }) => text).join(' ')}
                </strong>
                <Quote>{reason}</Quote>
              </Notice>
            )
          );
        })}
    </>
  );
}
