import { BUILT_IN_ADMIN, type Member } from '#access';
import { holderOf, MEMBERS_STREAM, type Membership, membershipAggregate } from '#community';
import type { Repository } from '#event-store';
import { sha256 } from '#evidence';
import { sharedCall } from '#projections';
import { Refusal } from '#refusal';

/** How long a revocation made on another node can go unnoticed. */
const FRESH_FOR_MS = 1000;

/** Says whose a key is. It reads the members' stream itself, so a stalled subscription cannot keep a key alive. */
export class Authenticator {
  private readonly adminHash: string;
  private readonly refresh = sharedCall(() => this.read());
  private known: { readonly membership: Membership; readonly until: number } | undefined;

  constructor(
    private readonly repository: Repository,
    adminKey: string,
  ) {
    this.adminHash = sha256(adminKey);
  }

  async identify(key: string | undefined): Promise<Member | undefined> {
    if (key === undefined) return undefined;
    const hash = sha256(key);
    if (hash === this.adminHash) return BUILT_IN_ADMIN;

    const recent =
      this.known && performance.now() < this.known.until ? holderOf(this.known.membership, hash) : undefined;
    // A key that is unknown here may just have been issued by another node.
    const member = recent ?? holderOf(await this.refresh(), hash);
    if (!member) throw new Refusal('unauthenticated', 'That key is not valid. It may have been revoked or replaced.');
    return member;
  }

  /** Makes a change by this node count from the very next request. */
  forget(): void {
    this.known = undefined;
  }

  private read(): Promise<Membership> {
    const until = performance.now() + FRESH_FOR_MS;
    return this.repository.read(membershipAggregate, MEMBERS_STREAM, (state) => {
      this.known = { membership: state, until };
      return state;
    });
  }
}
