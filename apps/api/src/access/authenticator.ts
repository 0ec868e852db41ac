import { Inject, Injectable } from '@nestjs/common';
import { sha256 } from '#evidence';
import { Repository } from '#event-store';
import { sharedCall } from '#projections';
import { Refusal } from '../refusal';
import { ADMIN_KEY } from '../tokens';
import { BUILT_IN_ADMIN, type Member } from './access.types';
import { holderOf, type Roster, roster, ROSTER_STREAM } from './roster';

/** How long a revocation made on another node can go unnoticed. */
const FRESH_FOR_MS = 1000;

/** Says whose a key is. It reads the members' stream itself, so a stalled subscription cannot keep a key alive. */
@Injectable()
export class Authenticator {
  private readonly adminHash: string;
  private readonly refresh = sharedCall(() => this.read());
  private known: { readonly roster: Roster; readonly until: number } | undefined;

  constructor(
    private readonly repository: Repository,
    @Inject(ADMIN_KEY) adminKey: string,
  ) {
    // Node reads a header's bytes as Latin-1, and the key may be any text.
    this.adminHash = sha256(Buffer.from(adminKey).toString('latin1'));
  }

  async identify(authorization: string | undefined): Promise<Member | undefined> {
    if (authorization === undefined) return undefined;
    const key = /^Bearer +(.+)$/is.exec(authorization)?.[1];
    if (key === undefined) throw new Refusal('unauthenticated', 'Send your key as "Authorization: Bearer KEY".');
    const hash = sha256(key);
    if (hash === this.adminHash) return BUILT_IN_ADMIN;

    const recent = this.known && performance.now() < this.known.until ? holderOf(this.known.roster, hash) : undefined;
    // A key that is unknown here may just have been issued by another node.
    const member = recent ?? holderOf(await this.refresh(), hash);
    if (!member) throw new Refusal('unauthenticated', 'That key is not valid. It may have been revoked or replaced.');
    return member;
  }

  /** Makes a change by this node count from the very next request. */
  forget(): void {
    this.known = undefined;
  }

  private read(): Promise<Roster> {
    const until = performance.now() + FRESH_FOR_MS;
    return this.repository.read(roster, ROSTER_STREAM, (state) => {
      this.known = { roster: state, until };
      return state;
    });
  }
}
