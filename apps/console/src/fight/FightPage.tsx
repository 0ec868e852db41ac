import { Pause, Radio, Scale, Trophy } from 'lucide-react';
import { Link, NavLink, Outlet, useLocation } from 'react-router';
import { stillCounts, versus } from '#engine';
import type { DisputeView } from '#disputes';
import { useMe } from '../api/session';
import { DisputeButton } from '../disputes/DisputeButton';
import { disputeInWords } from '../disputes/OtherDisputes';
import { HideButton } from '../hiding/HideButton';
import { WhyHidden } from '../hiding/WhyHidden';
import { useIdInPath } from '../lib/use-id-in-path';
import { counted, kindOfFight } from '../lib/words';
import { LaterHouseRules, useHouseRulesAt } from '../play/LaterHouseRules';
import { Composer } from '../rulings/Composer';
import { TagLinks } from '../tags/TagLinks';
import { TagsButton } from '../tags/TagsButton';
import { Badge, Notice, Page, Tabs, When } from '../ui';
import { useAddress, useFight } from './context';
import { EvidenceBadge } from './EvidenceBadge';
import { FightProvider } from './FightProvider';
import { LEFT_OPEN, outcomeInWords } from './outcome';
import { PartyNotices } from './PartyNotices';
import { ShareButton } from './ShareButton';

export default function FightPage() {
  const id = useIdInPath();
  // Pasting a share link over the fight's plain address changes only the fragment.
  const { hash } = useLocation();
  return (
    <FightProvider key={id + hash} id={id} home={`/fights/${id}`}>
      <Fight />
    </FightProvider>
  );
}

function Fight() {
  const { fight, disputes } = useFight();
  const open = disputes?.disputes.filter(({ state }) => state === 'open') ?? [];
  const actions = (
    <>
      <EvidenceBadge />
      {fight.title !== undefined && <HideButton text={{ what: 'title' }} label="Hide the title" />}
      {fight.you.runs && <TagsButton />}
      {fight.you.shares && <ShareButton />}
      {(open.length === 0 || !disputes?.cannotOpen) && <DisputeButton label="Contest" title="Contest this fight" />}
    </>
  );
  return (
    <Page title={fight.title ?? versus(fight.combatants)} lead={<Particulars open={open} />} actions={actions}>
      <WhyHidden text={{ what: 'title' }} />
      <FightTabs />
      <Composer disputes={open.filter(({ may }) => may.includes('decide'))} optional>
        <PartyNotices />
        {fight.playedAt && fight.you.runs && <DatedRules />}
        {fight.suspendedFrom !== undefined && (
          <Notice tone="warn">
            A ruling left this fight open from action {fight.suspendedFrom}. Staff must declare a result, or resume
            play.
          </Notice>
        )}
        <Outlet />
      </Composer>
    </Page>
  );
}

function DatedRules() {
  const { ruleset, playedAt, options } = useFight().fight;
  return (
    <LaterHouseRules inForce={useHouseRulesAt(ruleset, playedAt)} options={options}>
      If the table played by others, its findings may be unfair.
    </LaterHouseRules>
  );
}

function Particulars({ open }: { open: readonly DisputeView[] }) {
  const { fight, ruleset, live } = useFight();
  const { state } = fight;
  return (
    <div className="row">
      {state.over ? (
        <Badge tone={state.winner === null ? 'neutral' : 'good'} icon={Trophy}>
          {outcomeInWords(state)}
        </Badge>
      ) : fight.suspendedFrom !== undefined ? (
        <Badge tone="warn" icon={Pause}>
          {LEFT_OPEN}
        </Badge>
      ) : (
        <Badge tone={live ? 'accent' : 'neutral'} icon={Radio}>
          {live ? 'In progress · live' : 'In progress'}
        </Badge>
      )}
      {open.map((dispute) => (
        <Link key={dispute.id} className="badge tone-warn" to={`/disputes/${dispute.id}`}>
          <Scale />
          {open.length === 1 ? 'Open dispute' : disputeInWords(dispute)}
        </Link>
      ))}
      <TagLinks tags={fight.tags} />
      <span className="small">
        {ruleset?.name ?? fight.ruleset} · {kindOfFight(state.kind)} ·{' '}
        <When time={fight.endedAt ?? fight.playedAt ?? fight.openedAt} />
      </span>
    </div>
  );
}

function FightTabs() {
  const { home, fight, audit } = useFight();
  const address = useAddress();
  const findings = audit?.findings.filter(stillCounts).length ?? 0;
  const doubts = audit?.doubts.length ?? 0;
  const { you, openedBy } = fight;
  // Its own GM may still want to undo the last blow. Other staff have rulings for that.
  const mayUndo = useMe()?.id === openedBy ? you.undoes : you.undoes && !you.judges;
  const mayPlay = fight.state.over ? mayUndo && !fight.imported : you.actsFor.length > 0;
  return (
    <Tabs label="This fight">
      <NavLink to={address(home)} end>
        Replay
      </NavLink>
      {mayPlay && <NavLink to={address(`${home}/play`)}>Play</NavLink>}
      <NavLink to={address(`${home}/audit`)}>
        Audit {findings > 0 && <Badge tone="bad">{findings}</Badge>}
        {doubts > 0 && <Badge>{counted(doubts, 'doubt')}</Badge>}
      </NavLink>
      <NavLink to={address(`${home}/compare`)}>Compare</NavLink>
      <NavLink to={address(`${home}/rulings`)}>
        Rulings {fight.rulings > 0 && <Badge tone="ruling">{fight.rulings}</Badge>}
      </NavLink>
      {(fight.copies > 0 || fight.you.copies) && (
        <NavLink to={address(`${home}/copies`)}>Copies {fight.copies > 0 && <Badge>{fight.copies}</Badge>}</NavLink>
      )}
      <NavLink to={address(`${home}/dice`)}>Dice</NavLink>
      <NavLink to={address(`${home}/sheets`)}>Sheets</NavLink>
    </Tabs>
  );
}
