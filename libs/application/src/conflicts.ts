import { hasRole, type Member, type Ties, Viewer } from '#access';
import { characterAggregate, isCharacterId, streamOfCharacter } from '#characters';
import { asSettled, disputesAggregate, disputesStream, underAppealIn } from '#disputes';
import type { Encounter } from '#encounters';
import type { Repository } from '#event-store';
import { DamagedEvent } from '#evidence';
import { fights, type ReadModels } from '#projections';
import { DAY_MS } from '#standings';
import type { Clock } from './clock';
import type { Community } from './community/community';
import { rulingsOf } from './disputes/rulings-of';

/** Gathers the facts that the policy on conflicts of interest goes by. The policy itself is in libs/access. */
export class Conflicts {
  constructor(
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    private readonly community: Community,
    private readonly clock: Clock,
  ) {}

  /** For each character that the member is up against or beside, a fight that makes it so. A player has no power to lose. */
  async fightsByCharacter(member: Member): Promise<ReadonlyMap<string, string>> {
    if (!hasRole(member, 'recorder')) return new Map();
    const unsettled = await this.unsettledFightsOf(member);
    return new Map(
      unsettled.flatMap(({ id, cast }) =>
        cast.flatMap(({ character }) => (character ? [[character, id] as const] : [])),
      ),
    );
  }

  /** Whether the other member is a party to one of this member's fights that is not settled. */
  async hasFightWith(member: Member, other: string): Promise<boolean> {
    const unsettled = await this.unsettledFightsOf(member);
    if (unsettled.some(({ players }) => players.includes(other))) return true;
    const owners = await this.ownersOf(
      unsettled.flatMap(({ cast }) => cast.flatMap(({ character }) => character ?? [])),
    );
    return [...owners.values()].includes(other);
  }

  private async unsettledFightsOf({ id }: Member) {
    const { disputeWindowDays } = await this.community.settings();
    const windowBegan = this.clock.now().getTime() - disputeWindowDays * DAY_MS;
    return this.readModels.query(fights, (queries) => queries.unsettledFightsOf(id, windowBegan));
  }

  async isOpponent(member: Member, characters: readonly string[]): Promise<boolean> {
    if (characters.length === 0) return false;
    const facing = await this.fightsByCharacter(member);
    return characters.some((id) => facing.has(id));
  }

  /** Today's owners, from the characters' own streams, so that play never waits for the read models. */
  async ownersOf(characters: readonly string[]): Promise<Map<string, string>> {
    const owners = new Map<string, string>();
    if (characters.length === 0) return owners;
    const read = async (id: string) => {
      try {
        const owner = await this.repository.read(characterAggregate, streamOfCharacter(id), (state) => state?.owner);
        if (owner) owners.set(id, owner);
      } catch (error) {
        // A damaged character must not close its fights, which have their own word on whose it was.
        if (!(error instanceof DamagedEvent)) throw error;
      }
    };
    await Promise.all(characters.filter(isCharacterId).map(read));
    return owners;
  }

  /** `inPlay` is for the next action of a running fight, which no appeal stands in the way of. */
  async tiesTo(encounter: Encounter, member: Member | undefined, inPlay = false): Promise<Ties> {
    if (!member) return {};
    const cast = encounter.combatants.flatMap(({ character }) => character ?? []);
    const owners = await this.ownersOf(cast);
    const { judges, undoes } = new Viewer(encounter, { member }, { owners });
    const disputed = undoes && !inPlay && (await this.isDisputed(encounter));
    if (!judges) return { owners, disputed };
    // Staff who are fighting a character must not learn its secrets from its other fights.
    const opponent = encounter.opened.secretParts.length > 0 && (await this.isOpponent(member, cast));
    return {
      owners,
      opponent,
      disputed,
      appealed: !inPlay && (await this.underAppealOn(encounter)).includes(member.id),
    };
  }

  private isDisputed({ id }: Encounter): Promise<boolean> {
    return this.repository.read(disputesAggregate, disputesStream(id), (disputes) => disputes.size > 0);
  }

  /** The members whose decision on the fight is under appeal. */
  underAppealOn(encounter: Encounter): Promise<string[]> {
    return this.repository.read(disputesAggregate, disputesStream(encounter.id), (stored) =>
      underAppealIn(asSettled(stored, rulingsOf(encounter)).values()),
    );
  }
}
