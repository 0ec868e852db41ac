import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Member, requireHistoryReader } from '#access';
import { type Encounter, titleOf } from '#encounters';
import { type AuditReport, type Favour, slipsAmong } from '#engine';
import type { Repository } from '#event-store';
import { dateOf, type FightRecord, fights, type ReadModels, tags } from '#projections';
import { Refusal } from '#refusal';
import { registry } from '#rulesets';
import { isoTime, judgeLean } from '#standings';
import type { Members } from '../community/members';
import { auditableFight } from '../work/auditable';
import type { FightWork } from '../work/fight-work';
import {
  FEWEST_ACTIONS_FOR_A_RATE,
  FIGHTS_LOOKED_AT,
  type FindingHistory,
  type SlipCounts,
  type SlipRate,
  type SlipView,
} from './histories.types';

const MOST_LISTED = 50;

interface OwnedSlip {
  readonly owner: string | undefined;
  readonly action: number;
  readonly rule: string;
  readonly value: string | undefined;
  readonly favours: Favour;
}

/** What some members did in one fight. */
interface Share {
  readonly fight: FightRecord;
  readonly actions: number;
  readonly slips: readonly OwnedSlip[];
}

/** A player's findings across fights, beside everyone else's. */
export class FindingHistories {
  /** By a fight and how far it has come. No words are kept, since staff may yet hide some. */
  private readonly known = new LRUCache<string, readonly OwnedSlip[]>({ max: 5000 });

  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly members: Members,
    private readonly work: FightWork,
  ) {}

  /** Of a member's id, or `me`. */
  async of(caller: Member, asked: string): Promise<FindingHistory> {
    const id = asked === 'me' ? caller.id : asked;
    requireHistoryReader(caller, id);
    const member = id === caller.id ? caller : await this.members.find(id);
    if (!member) throw new Refusal('not-found', 'There is no such member.');

    const own = await this.shares([tags.player(id)], FIGHTS_LOOKED_AT.ofPlayer, (owner) => owner === id);
    const others = await this.shares([], FIGHTS_LOOKED_AT.ofCommunity, (owner) => owner !== id);
    const slips = own.flatMap((share) => share.slips);
    const balances = own.map((share) => countsOf(share.slips)).map((each) => each.forAuthor - each.againstAuthor);
    return {
      member: { id, name: member.name },
      player: rateOf(own),
      community: rateOf(others),
      lean: judgeLean({
        forThem: balances.filter((balance) => balance > 0).length,
        againstThem: balances.filter((balance) => balance < 0).length,
      }),
      rules: [...new Set(slips.map(({ rule }) => rule))]
        .map((rule) => ({ rule, ...countsOf(slips.filter((slip) => slip.rule === rule)) }))
        .sort((a, b) => b.findings - a.findings),
      findings: await this.told(own),
    };
  }

  private async shares(also: string[], limit: number, isTheirs: (member: string) => boolean): Promise<Share[]> {
    const search = { readableAs: null, words: '', lowestKey: 0, highestKey: Number.MAX_SAFE_INTEGER, limit };
    const found = await this.readModels.query(fights, (queries) =>
      queries.search({ ...search, tags: [...also, tags.telling] }),
    );
    const shares: Share[] = [];
    for (const fight of found.fights) {
      const acted = Object.entries(fight.acted ?? {}).filter(([member]) => isTheirs(member));
      if (acted.length === 0) continue;
      const slips = (await this.slipsIn(fight)).filter(({ owner }) => owner !== undefined && isTheirs(owner));
      shares.push({ fight, slips, actions: acted.reduce((sum, [, actions]) => sum + actions, 0) });
    }
    return shares;
  }

  private async slipsIn({ id, findings, complaints, acted }: FightRecord): Promise<readonly OwnedSlip[]> {
    if (findings === 0) return [];
    const key = JSON.stringify([id, findings, complaints?.rulings.length, acted]);
    const slips =
      this.known.get(key) ??
      (await this.read(id, (encounter, audit) =>
        slipsAmong(audit.findings, registry.pinnedBy(encounter.opened), encounter.history).map(
          ({ finding: { action, rule, value }, author, favours }) => {
            const owner = encounter.combatants.find((combatant) => combatant.id === author)?.owner;
            return { owner, action, rule, value, favours };
          },
        ),
      ));
    this.known.set(key, slips);
    return slips;
  }

  private async told(shares: readonly Share[]): Promise<SlipView[]> {
    const told: SlipView[] = [];
    for (const { fight, slips } of shares.filter((share) => share.slips.length > 0)) {
      if (told.length === MOST_LISTED) break;
      const tell = (encounter: Encounter, audit: AuditReport) =>
        slips.slice(0, MOST_LISTED - told.length).flatMap(({ action, rule, value, favours }) => {
          const found = audit.findings.find(
            (each) => each.action === action && each.rule === rule && each.value === value,
          );
          const place = { encounter: fight.id, title: titleOf(encounter), date: isoTime(dateOf(fight)) };
          return found ? { ...place, action, rule, message: found.message, favours } : [];
        });
      told.push(...(await this.read(fight.id, tell)));
    }
    return told;
  }

  /** A fight that cannot be audited accuses nobody. */
  private async read<Item>(id: string, look: (encounter: Encounter, audit: AuditReport) => Item[]): Promise<Item[]> {
    await nextTurn();
    const encounter = await auditableFight(this.repository, id);
    return encounter ? look(encounter, await this.work.audit(encounter)) : [];
  }
}

function countsOf(slips: readonly OwnedSlip[]): SlipCounts {
  const favouring = (whom: Favour) => slips.filter(({ favours }) => favours === whom).length;
  return { findings: slips.length, forAuthor: favouring('author'), againstAuthor: favouring('opponent') };
}

function rateOf(shares: readonly Share[]): SlipRate {
  const counts = countsOf(shares.flatMap(({ slips }) => slips));
  const actions = shares.reduce((sum, share) => sum + share.actions, 0);
  const rate = actions < FEWEST_ACTIONS_FOR_A_RATE ? null : (100 * counts.findings) / actions;
  return { fights: shares.length, actions, ...counts, rate };
}
