import {
  type CombatantSummary,
  factOf,
  isFactEvent,
  type RecordedEvent,
  type Situation,
  situationOf,
} from '#encounters';
import { emptyFight, evolve, type Fact, type Fight, fold } from '#engine';

/** How far a fight has come, and who may read it. */
interface Particulars {
  revision: number;
  actions: number;
  over: boolean;
  winner: string | null;
  openedBy: string;
  isPublic: boolean;
  shareDigest?: string | undefined;
  participants: readonly string[];
}

/** A fight at a glance: each combatant's state and wounds, and whose turn it is. */
export type Tracker = Situation & Readonly<Particulars>;

/** They change only the rules' own bookkeeping, which a tracker does not show. */
const UNSEEN = new Set<Fact['type']>([
  'DiceRolled',
  'Announced',
  'Noted',
  'SlotSpent',
  'InitiativeRolled',
  'ActedBeforeInitiative',
  'LapStarted',
  'TurnSkipped',
  'TurnPassed',
  'ResponseAwaited',
  'ResponseSettled',
]);

/** A fight with all that a tracker shows and none of the bookkeeping, so that the engine's own fold can carry it on. */
function fightFrom({ kind, round, turn, order, combatants }: Situation): Fight {
  const entering = (one: CombatantSummary): Fact => ({
    ...one,
    type: 'CombatantJoined',
    combatant: one.id,
    sheet: {},
    vitals: one,
  });
  const entered = fold(emptyFight(kind, {}), combatants.map(entering)).combatants;
  return {
    ...emptyFight(kind, {}),
    round,
    turn,
    order,
    combatants: entered.map((one, seat) => ({ ...one, ...combatants[seat] })),
  };
}

/** One fight's tracker while events are being applied to it. */
export class OpenTracker {
  private constructor(
    private fight: Fight,
    private readonly particulars: Particulars,
  ) {}

  static openedBy(openedBy: string): OpenTracker {
    const particulars = {
      revision: -1,
      actions: 0,
      over: false,
      winner: null,
      openedBy,
      isPublic: false,
      participants: [],
    };
    return new OpenTracker(emptyFight('pvp', {}), particulars);
  }

  static resuming({ kind, round, turn, order, combatants, ...particulars }: Tracker): OpenTracker {
    return new OpenTracker(fightFrom({ kind, round, turn, order, combatants }), particulars);
  }

  get tracker(): Tracker {
    // On Node 20 a second spread makes a new hidden class each time.
    return Object.assign({}, this.particulars, situationOf(this.fight));
  }

  apply(event: RecordedEvent): void {
    const { particulars } = this;
    particulars.revision = event.revision;
    if (isFactEvent(event)) {
      if (!UNSEEN.has(event.type)) this.fight = evolve(this.fight, factOf(event));
      if (event.type === 'CombatantJoined') this.noteOwners();
      return;
    }
    switch (event.type) {
      case 'EncounterOpened':
        this.fight = emptyFight(event.data.kind, {});
        particulars.isPublic = event.data.public;
        return;
      case 'ActionDeclared':
        particulars.actions = event.data.action;
        return;
      case 'RulingApplied':
        this.fight = fightFrom(event.data.situation);
        return this.noteOwners();
      case 'ResultRecorded':
        return void Object.assign(particulars, { over: true, winner: event.data.winner });
      case 'ResultWithdrawn':
        return void Object.assign(particulars, { over: false, winner: null });
      case 'VisibilityChanged':
        particulars.isPublic = event.data.public;
        return;
      case 'ShareLinkIssued':
        particulars.shareDigest = event.data.digest;
        return;
      case 'ShareLinkRevoked':
        particulars.shareDigest = undefined;
        return;
      default:
        return;
    }
  }

  private noteOwners(): void {
    const owners = this.fight.combatants.flatMap(({ owner }) => owner ?? []);
    this.particulars.participants = [...new Set([...this.particulars.participants, ...owners])];
  }
}
