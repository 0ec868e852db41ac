import type { Identity, Knows } from '#engine';
import { Refusal } from '#refusal';
import { barTo, may, type Stakes } from './conflicts-of-interest';
import { hasRole, type Member } from './roles';

/** Who a fight concerns. It is all that access depends on. */
export interface Audience {
  readonly openedBy: string;
  readonly isPublic: boolean;
  readonly share: { readonly digest: string } | undefined;
  /** Every member who has had a combatant in it, whatever rulings did afterwards. */
  readonly participants: ReadonlySet<string>;
  readonly combatants: readonly Identity[];
}

export interface Asker {
  /** Absent for someone with no key. */
  readonly member?: Member | undefined;
  /** The SHA-256 of the share link's token that they hold. */
  readonly shareDigest?: string | undefined;
}

/** What one asker may see and do in one fight. Every read, stream, export and command goes by this. */
export class Viewer {
  /** They have a combatant in it, and so see it as a player whatever their role. */
  readonly plays: boolean;
  /** Staff with no stake in it: they see every secret, and may rule. */
  readonly judges: boolean;
  /** They are its GM. Nobody is the GM of their own fight against another member. */
  readonly runs: boolean;
  readonly reads: boolean;
  private readonly opened: boolean;
  private readonly stakes: Stakes;

  constructor(
    private readonly audience: Audience,
    readonly asker: Asker,
    /** They are in another, unfinished fight with a character whose secrets this one holds. */
    opponent = false,
  ) {
    const { member, shareDigest } = asker;
    const { participants, share } = audience;
    this.plays = member !== undefined && participants.has(member.id);
    this.stakes = { party: this.plays, rival: this.plays && participants.size > 1, opponent };
    this.opened = member?.id === audience.openedBy && hasRole(member, 'recorder');
    this.judges = may(member, 'judge-fight', this.stakes);
    this.runs = may(member, this.opened ? 'run-fight-they-opened' : 'run-fight', this.stakes);
    const invited = shareDigest !== undefined && shareDigest === share?.digest;
    this.reads = audience.isPublic || hasRole(member, 'staff') || this.plays || this.opened || invited;
  }

  /** A recorder knows the secrets of its own non-player characters, but not those of anyone it records for. */
  knowsSecretsOf({ owner, character }: Pick<Identity, 'owner' | 'character'>): boolean {
    if (this.judges) return true;
    if (owner !== undefined) return owner === this.asker.member?.id;
    return this.opened && !this.plays && character === undefined;
  }

  readonly knows: Knows = (id) => {
    const combatant = this.combatant(id);
    return combatant ? this.knowsSecretsOf(combatant) : this.judges;
  };

  actsFor(id: string): boolean {
    if (this.runs) return true;
    const owner = this.combatant(id)?.owner;
    return owner !== undefined && owner === this.asker.member?.id;
  }

  get shares(): boolean {
    return this.plays || this.runs;
  }

  requireJudge(what: string): void {
    const bar = barTo(this.asker.member, 'judge-fight', this.stakes);
    if (!bar) return;
    if (bar === 'role') throw new Refusal('forbidden', `Only staff may ${what}.`);
    const stake =
      bar === 'party' ? 'Your own character is in this fight' : 'You are fighting one of its characters elsewhere';
    const message = `${stake}, so someone else on staff must ${what}.`;
    throw new Refusal('forbidden', message, { rule: 'staff.own-fight' });
  }

  requireGm(what: string): void {
    if (!this.runs) throw new Refusal('forbidden', `Only this fight's GM may ${what}.`);
  }

  private combatant(id: string): Identity | undefined {
    return this.audience.combatants.find((combatant) => combatant.id === id);
  }
}
