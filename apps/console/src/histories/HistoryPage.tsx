import {
  FEWEST_ACTIONS_FOR_A_RATE,
  FIGHTS_LOOKED_AT,
  type FindingHistory,
  type SlipRate,
} from '@application/histories/histories.types';
import { Link } from 'react-router';
import { useGet } from '../api/queries';
import { useRulesetName } from '../api/rulesets';
import { useIdInPath } from '../lib/use-id-in-path';
import { labelOf } from '../lib/words';
import { Badge, Card, Empty, Loaded, Notice, Page, Table, When } from '../ui';

const FAVOURS = { author: 'Favoured their side', opponent: 'Favoured the other side' };

const MEASURES: Readonly<Record<string, (of: SlipRate) => string | number>> = {
  Fights: ({ fights }) => fights,
  Actions: ({ actions }) => actions,
  Findings: ({ findings }) => findings,
  'In 100 actions': ({ rate }) => rate?.toFixed(1) ?? 'Too few',
  'Favoured their side': ({ forAuthor }) => forAuthor,
  'Favoured the other side': ({ againstAuthor }) => againstAuthor,
};

export default function HistoryPage() {
  const query = useGet(`/v1/members/${useIdInPath()}/findings`);
  return (
    <Page
      title={query.data ? `${query.data.member.name}'s findings` : 'Findings'}
      lead="Everyone slips. Only staff and this player can see this page."
    >
      <Loaded query={query}>
        {(history) => (
          <div className="columns halves">
            <Rates {...history} />
            {history.rules.length > 0 && <Rules {...history} />}
            <Slips {...history} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Rates({ member, player, community, lean }: FindingHistory) {
  return (
    <Card title="Beside everyone else">
      {player.findings > 0 && <Notice tone={lean.verdict === 'one-sided' ? 'warn' : 'neutral'}>{lean.summary}</Notice>}
      <Table label="Rates">
        <thead>
          <tr>
            <td />
            <th className="number">{member.name}</th>
            <th className="number">Others</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(MEASURES).map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td className="number">{figure(player)}</td>
              <td className="number">{figure(community)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <details>
        <summary>What is counted</summary>
        <p className="small">
          This player's last {FIGHTS_LOOKED_AT.ofPlayer} recorded fights, and the community's last{' '}
          {FIGHTS_LOOKED_AT.ofCommunity}. Left out are doubts, findings that a ruling showed to be none, running totals
          that either side may have stated, and fights that are disputed, unconfirmed or annulled. A rate needs{' '}
          {FEWEST_ACTIONS_FOR_A_RATE} actions, and is higher for someone who writes out their sums, since only those can
          be checked. A slip has a favour only where putting it right changes who was harmed.
        </p>
      </details>
    </Card>
  );
}

function Rules({ rules }: FindingHistory) {
  const gameOf = useRulesetName();
  return (
    <Card title="By rule">
      <Table label="Findings by rule">
        <thead>
          <tr>
            <th>Rule</th>
            <th className="number">Findings</th>
            <th className="number">For them</th>
            <th className="number">Against</th>
          </tr>
        </thead>
        <tbody>
          {rules.map(({ rule, findings, forAuthor, againstAuthor }) => {
            const [game = '', name = ''] = rule.split('.');
            return (
              <tr key={rule}>
                <th scope="row">
                  {labelOf(name)} {game !== 'core' && <span className="muted small">{gameOf(game)}</span>}
                </th>
                <td className="number">{findings}</td>
                <td className="number">{forAuthor}</td>
                <td className="number">{againstAuthor}</td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Card>
  );
}

function Slips({ findings, player }: FindingHistory) {
  return (
    <Card title={player.findings > findings.length ? `The latest ${findings.length}` : 'Each finding'}>
      {findings.length === 0 && <Empty title="No findings" />}
      <ul className="list">
        {findings.map(({ encounter, title, date, action, message, favours }, index) => (
          <li key={index} className="stack tight">
            <div className="row spread">
              <span>
                <Link to={`/fights/${encounter}?action=${action}`}>
                  {title}, action {action}
                </Link>{' '}
                <span className="muted small">
                  <When time={date} dayOnly />
                </span>
              </span>
              {favours && <Badge>{FAVOURS[favours]}</Badge>}
            </div>
            <p className="small">{message}</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
