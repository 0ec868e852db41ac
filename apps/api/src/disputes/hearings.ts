import { Injectable } from '@nestjs/common';
import type { Encounter } from '#encounters';
import { mayRead, type Person } from '#disputes';
import { hasRole, type Member } from '../access/access.types';
import { Members } from '../access/members.service';
import { Community } from '../community/community.service';
import { askerOf } from '../encounters/asker';
import { Encounters } from '../encounters/encounters.service';
import { Refusal } from '../refusal';
import { titleOf } from './title';
import type { Hearing } from './views';

export const personOf = (member: Member): Person => ({ id: member.id, isStaff: hasRole(member, 'staff') });

/** By the service's clock, not `playedAt`: a fight that is entered weeks late can still be contested. */
function decidedAt({ result, openedAt, actions, rulings }: Encounter): string | undefined {
  if (!result) return undefined;
  // A player may still post after the result, and must not reopen their own window by it.
  const lastAction = actions.findLast(({ step }) => step.action.type !== 'post');
  return [openedAt, lastAction?.time ?? '', rulings.at(-1)?.time ?? ''].sort().at(-1);
}

/** Gathers what a dispute's rules and views need, from the streams themselves, so that none of it is stale. */
@Injectable()
export class Hearings {
  constructor(
    private readonly encounters: Encounters,
    private readonly community: Community,
    private readonly members: Members,
  ) {}

  async of(caller: Member, id: string): Promise<Hearing> {
    const [{ disputeWindowDays: windowDays }, nameOf, fight] = await Promise.all([
      this.community.settings(),
      this.members.names(),
      this.encounters.read(id, askerOf(caller), ({ encounter }) => ({
        encounter: { id, title: titleOf(encounter), ruleset: encounter.opened.ruleset },
        parties: [...encounter.participants],
        actions: encounter.actions.length,
        decidedAt: decidedAt(encounter),
        reasons: new Map(encounter.rulings.map(({ ruling, reason }) => [ruling.id, reason])),
      })),
    ]);
    const hearing = { ...fight, actor: personOf(caller), windowDays, nameOf };
    if (mayRead(hearing)) return hearing;
    const message = "A fight's disputes are for staff and those who took part.";
    throw new Refusal('forbidden', message, { rule: 'dispute.not-a-party' });
  }
}
