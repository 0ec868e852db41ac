import { Link } from 'react-router';
import { decidesTheFight, sameData, stillCounts } from '#engine';
import { Doubts } from '../doubts/Doubts';
import { NoFindings } from '../doubts/NoFindings';
import { reservationsAbout } from '../doubts/reservations';
import { LogWarnings, useGaps } from '../fight/ChatLog';
import { useAddress, useFight } from '../fight/context';
import { byWeight } from '../fight/Findings';
import { ActionLink } from '../fight/links';
import { outcomeInWords } from '../fight/outcome';
import { Notice } from '../ui';
import { Replay } from './Replay';

export default function ReplayTab() {
  return (
    <>
      <ResultByRuling />
      <ResultsWithdrawn />
      <FirstBreach />
      <NothingFound />
      <Doubts />
      <LogWarnings />
      <Replay />
    </>
  );
}

/** A fight that came from elsewhere was entered to be checked, so it is also said when nothing was found. */
function NothingFound() {
  const { audit, fight } = useFight();
  const gaps = useGaps();
  if (!fight.imported || !audit || !gaps || audit.findings.length > 0) return null;
  return <NoFindings reservations={reservationsAbout(audit, gaps)} />;
}

/** Where the result is not the one that was played to. */
function ResultByRuling() {
  const { fight, audit, rulings, home } = useFight();
  const address = useAddress();
  const last = rulings.findLast(({ outcome }) => !sameData(outcome.before, outcome.after));
  if (!last || !audit?.asRuled || outcomeInWords(audit.asRuled) === outcomeInWords(audit.asPlayed)) return null;
  // Once play has resumed, what the ruling left is no longer the result.
  const { state, suspendedFrom } = fight;
  const stillHolds = state.over
    ? outcomeInWords(state, last.outcome.after) === outcomeInWords(state)
    : suspendedFrom !== undefined && suspendedFrom === last.suspendedFrom;
  if (!stillHolds) return null;
  return (
    <Notice tone="ruling">
      <strong>
        Result by ruling {last.id}: {last.result}.
      </strong>{' '}
      <Link to={address(`${home}/rulings`)}>See why</Link>
    </Notice>
  );
}

/** Once play has gone on from a ruling, no view ends in the result that it changed. */
function ResultsWithdrawn() {
  const { rulings, home } = useFight();
  const address = useAddress();
  return rulings.map(
    ({ id, outcome: { before, after }, result, reversed, playedOn }) =>
      playedOn &&
      before.over &&
      !sameData(before, after) && (
        <Notice key={id} tone={reversed ? 'neutral' : 'ruling'}>
          <strong>
            Ruling {id}
            {reversed && ' (since reversed)'} changed an earlier result to {result}.
          </strong>{' '}
          {playedOn.text} <Link to={address(`${home}/rulings`)}>See why</Link>
        </Notice>
      ),
  );
}

/** The weightiest breach that no ruling has dealt with, since the replay opens at the end. */
function FirstBreach() {
  const { audit, home } = useFight();
  const address = useAddress();
  const [first] = byWeight(audit?.findings ?? []);
  if (!audit || !first || !stillCounts(first)) return null;
  const { action, message, decisiveAsRuled } = first;
  const decisive = decidesTheFight(first);
  return (
    <Notice tone="bad">
      <p>
        <strong>
          A breach at <ActionLink action={action}>action {action}</ActionLink>
          {decisive && (decisiveAsRuled ? ' decides this fight as ruled' : ' decided this fight')}.
        </strong>{' '}
        {decisive && (
          <>
            {/* The fight by the rules leaves out the rulings that came after play. */}
            {!audit.asRuled && `By the rules: ${outcomeInWords(audit.byRules)}. `}
            {decisiveAsRuled && 'The result as played does not rest on it. '}
            <Link to={address(`${home}/compare`)}>See where they part</Link>
          </>
        )}
      </p>
      <p className="small">{message}</p>
    </Notice>
  );
}
