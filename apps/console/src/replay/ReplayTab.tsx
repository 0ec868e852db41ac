import { Link } from 'react-router';
import { LogWarnings } from '../fight/ChatLog';
import { useAddress, useFight } from '../fight/context';
import { byWeight } from '../fight/Findings';
import { ActionLink } from '../fight/links';
import { outcomeInWords } from '../fight/outcome';
import { Notice } from '../ui';
import { Replay } from './Replay';

export default function ReplayTab() {
  const { audit, home } = useFight();
  const address = useAddress();
  const [first] = byWeight(audit?.findings ?? []);
  return (
    <>
      {audit && first?.decisive && !first.ruled && (
        <Notice tone="bad">
          <strong>
            A breach at <ActionLink action={first.action}>action {first.action}</ActionLink> decided this fight.
          </strong>{' '}
          By the rules: {outcomeInWords(audit.byRules)}.{' '}
          <Link to={address(`${home}/compare`)}>See where they part</Link>
        </Notice>
      )}
      <LogWarnings />
      <Replay />
    </>
  );
}
