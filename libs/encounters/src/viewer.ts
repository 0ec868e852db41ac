import type { Identity, Knows } from '#engine';
import { sha256 } from '#evidence';
import type { Audience } from './encounter';
import { EncounterRefusal } from './refusal';

export interface Asker {
  /** Absent for someone with no key. */
  readonly member?: string | undefined;
  readonly rank: 'staff' | 'recorder' | 'player';
  readonly shareToken?: string | undefined;
  /** They are in another, unfinished fight with a character whose secrets this one holds. */
  readonly opposes?: boolean;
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

  constructor(
    private readonly audience: Audience,
    readonly asker: Asker,
  ) {
    const { member, rank, shareToken } = asker;
    const { participants, share } = audience;
    this.plays = member !== undefined && participants.has(member);
    this.opened = member === audience.openedBy && rank !== 'player';
    this.judges = rank === 'staff' && !this.plays && !asker.opposes;
    this.runs = (rank === 'staff' || this.opened) && !(this.plays && participants.size > 1);
    const invited = shareToken !== undefined && sha256(shareToken) === share?.digest;
    this.reads = audience.isPublic || rank === 'staff' || this.plays || this.opened || invited;
  }

  /** A recorder knows the secrets of its own non-player characters, but not those of anyone it records for. */
  knowsSecretsOf({ owner, character }: Pick<Identity, 'owner' | 'character'>): boolean {
    if (this.judges) return true;
    if (owner !== undefined) return owner === this.asker.member;
    return this.opened && !this.plays && character === undefined;
  }

  readonly knows: Knows = (id) => {
    const combatant = this.combatant(id);
    return combatant ? this.knowsSecretsOf(combatant) : this.judges;
  };

  actsFor(id: string): boolean {
    if (this.runs) return true;
    const owner = this.combatant(id)?.owner;
    return owner !== undefined && owner === this.asker.member;
  }

  get shares(): boolean {
    return this.plays || this.runs;
  }

  requireJudge(what: string): void {
    if (this.judges) return;
    if (this.asker.rank !== 'staff') throw new EncounterRefusal('forbidden', `Only staff may ${what}.`);
    const stake = this.plays
      ? 'Your own character is in this fight'
      : 'You are fighting one of its characters elsewhere';
    const message = `${stake}, so someone else on staff must ${what}.`;
    throw new EncounterRefusal('forbidden', message, { rule: 'staff.own-fight' });
  }

  requireGm(what: string): void {
    if (!this.runs) throw new EncounterRefusal('forbidden', `Only this fight's GM may ${what}.`);
  }

  private combatant(id: string): Identity | undefined {
    return this.audience.combatants.find((combatant) => combatant.id === id);
  }
}
