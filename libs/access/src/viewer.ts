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
  /** Tells one stranger from another, for their shares of heavy work. It grants nothing. */
  readonly address?: string | undefined;
}

/** What else bears on an asker's powers, and is in other streams than the fight's. */
export interface Ties extends Pick<Stakes, 'opponent' | 'appealed' | 'disputed'> {
  /** Today's owner of each of its registered characters. */
  readonly owners?: ReadonlyMap<string, string>;
}

const WHY: Partial<Record<keyof Stakes, string>> = {
  party: 'Your own character is in this fight',
  opponent: 'You are fighting one of its characters elsewhere',
  appealed: 'Your decision on this fight is under appeal',
};

/** What one asker may see and do in one fight. Every read, stream, export and command goes by this. */
export class Viewer {
  /** The members who own one of its combatants, or did when it entered. */
  readonly parties: ReadonlySet<string>;
  /** They are a party, and so see it as a player whatever their role. */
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
    private readonly ties: Ties = {},
  ) {
    const { member, shareDigest } = asker;
    const { participants, share } = audience;
    const { owners = new Map<string, string>(), opponent, appealed, disputed } = ties;
    this.parties = new Set([...participants, ...owners.values()]);
    this.plays = member !== undefined && this.parties.has(member.id);
    this.stakes = { party: this.plays, rival: this.plays && this.parties.size > 1, opponent, appealed, disputed };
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

  /** They may take actions back: staff who may rule on it and, until it is disputed, a GM who is no party. */
  get undoes(): boolean {
    return this.judges || (this.runs && may(this.asker.member, 'undo-as-gm', this.stakes));
  }

  get shares(): boolean {
    return this.plays || this.runs;
  }

  /** They may vouch for a fight that one of its parties entered: an opponent or, where there is none, an ally. */
  get vouches(): boolean {
    const { combatants, openedBy } = this.audience;
    const me = this.asker.member?.id;
    if (me === openedBy) return false;
    if (!this.plays) return this.judges;
    const owns = (member: string | undefined, { owner, character = '' }: Identity) =>
      member === owner || member === this.ties.owners?.get(character);
    const ownSides = combatants.filter((each) => owns(openedBy, each)).map(({ side }) => side);
    const opposed = combatants.filter(({ side, character }) => character !== undefined && !ownSides.includes(side));
    return opposed.length === 0 || opposed.some((each) => owns(me, each));
  }

  /** Why someone on staff has only a player's powers here. */
  get recusal(): string | undefined {
    const bar = barTo(this.asker.member, 'judge-fight', this.stakes);
    return bar === undefined || bar === 'role' ? undefined : WHY[bar];
  }

  requireJudge(what: string): void {
    if (this.judges) return;
    if (this.recusal === undefined) throw new Refusal('forbidden', `Only staff may ${what}.`);
    const rule = this.recusal === WHY.appealed ? 'dispute.appeal-to-another' : 'staff.own-fight';
    throw new Refusal('forbidden', `${this.recusal}, so someone else on staff must ${what}.`, { rule });
  }

  requireUndo(): void {
    if (this.undoes) return;
    if (this.runs && !this.plays) {
      const message = 'This fight has been disputed, so only staff may take an action back.';
      throw new Refusal('forbidden', message, { rule: 'undo.disputed' });
    }
    if (this.recusal !== undefined) this.requireJudge('take an action back');
    throw new Refusal('forbidden', 'Only staff, or a GM with no character in this fight, may take an action back.');
  }

  requireGm(what: string): void {
    if (!this.runs) throw new Refusal('forbidden', `Only this fight's GM may ${what}.`);
  }

  private combatant(id: string): Identity | undefined {
    return this.audience.combatants.find((combatant) => combatant.id === id);
  }
}
