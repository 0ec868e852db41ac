import { type Asker, hasRole, type Member, type Ties, Viewer } from '#access';
import {
  type ActionAnswer,
  answerLastAction,
  decideAction,
  decideSharing,
  decidingOpening,
  type Encounter,
  encounterAggregate,
  type EncounterDraft,
  type EncounterView,
  type OpenRequest,
  type Quotation,
  shareTokenOf,
  streamOfEncounter,
  type ViewedFight,
  viewEncounter,
  ViewerFilter,
} from '#encounters';
import { actionTypeOf, charactersIn, checkVisible, type Medium, readAction } from '#engine';
import { type CommandContext, idFor, inTurns, type Repository } from '#event-store';
import { DamagedEvent, type Head, type Keyring, sha256 } from '#evidence';
import { type ReadModels, trackers } from '#projections';
import { Refusal } from '#refusal';
import { registry } from '#rulesets';
import type { CharacterPins } from '../characters/character-pins';
import type { Conflicts } from '../conflicts';
import type { Links } from '../links';
import type { ShareLink, TrackerView } from './encounters.types';
import { joinAsMeant, withNpcsOf } from './entrants';
import { type FightFiles, tablesDateOf } from './fight-files';

const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export type IfRevision = number | readonly number[] | undefined;

export interface EncounterCommand<Answer> {
  /** The revision that the sender last saw, if the command is only meant for that one, or for one of these. */
  readonly ifRevision?: IfRevision;
  readonly isAction?: boolean;
  decide(viewed: ViewedFight, time: string): readonly EncounterDraft[] | Promise<readonly EncounterDraft[]>;
  answer(viewed: ViewedFight): Answer;
}

/** A fight file as plain data, and what it was read from. */
export interface Prepared extends Pick<OpenRequest, 'quotation' | 'submittedBy'> {
  readonly input: unknown;
}

export const encounterIdFor = ({ author, key }: CommandContext): string => idFor('encounter', author, key);

/** The same answer whether the fight is private or does not exist. */
export function noSuchFight({ member }: Asker): Refusal {
  return member === undefined
    ? new Refusal('unauthenticated', 'There is no such public fight. Send your key, or use its share link.')
    : new Refusal('not-found', 'There is no such fight, or it is not yours to read.');
}

export function askerOf(member: Member | undefined, shareToken?: string): Asker {
  return { member, shareDigest: shareToken === undefined ? undefined : sha256(shareToken) };
}

function viewOf(encounter: Encounter | undefined, { revision, hash }: Head, asker: Asker, ties: Ties): ViewedFight {
  if (!encounter) throw noSuchFight(asker);
  const viewer = new Viewer(encounter, asker, ties);
  const ruleset = () => registry.pinnedBy(encounter.opened);
  return {
    encounter,
    head: { revision, hash },
    viewer,
    filter: new ViewerFilter(encounter, viewer),
    ruleset,
    newestRules: registry.newestFor(encounter.opened),
  };
}

function allowed(viewed: ViewedFight): ViewedFight {
  if (!viewed.viewer.reads) throw noSuchFight(viewed.viewer.asker);
  return viewed;
}

/** The way into a fight's stream. Whatever reads or writes one comes through here, and so through its viewer. */
export class Encounters {
  constructor(
    private readonly repository: Repository,
    private readonly keyring: Keyring,
    private readonly readModels: ReadModels,
    private readonly links: Links,
    private readonly files: FightFiles,
    private readonly pins: CharacterPins,
    private readonly conflicts: Conflicts,
  ) {}

  /** The fight does not change while `look` runs, and must not be read again from inside it. */
  async read<Result>(
    id: string,
    asker: Asker,
    look: (viewed: ViewedFight) => Result | Promise<Result>,
  ): Promise<Result> {
    if (!ID.test(id)) throw noSuchFight(asker);
    return this.repository.read(encounterAggregate, streamOfEncounter(id), async ({ encounter }, head) =>
      look(allowed(viewOf(encounter, head, asker, await this.tiesTo(encounter, asker)))),
    );
  }

  /** The fight unlocked, for work that play must not wait for. Take what is needed of it before waiting for anything. */
  view(id: string, asker: Asker): Promise<ViewedFight> {
    return this.read(id, asker, (viewed) => viewed);
  }

  /** For a chat channel that it has been shared with: all that a stranger with its link would see, and no secret. */
  readAsOnlooker<Result>(id: string, look: (viewed: ViewedFight) => Result): Promise<Result> {
    return this.repository.read(encounterAggregate, streamOfEncounter(id), ({ encounter }, head) =>
      look(viewOf(encounter, head, {}, {})),
    );
  }

  /** Why someone on staff may not judge a fight, for a list that offers it to them. A damaged fight gives no reason. */
  async recusalFrom(id: string, member: Member): Promise<string | undefined> {
    try {
      return await this.read(id, askerOf(member), ({ viewer }) => viewer.recusal);
    } catch (error) {
      if (error instanceof DamagedEvent) return undefined;
      throw error;
    }
  }

  async execute<Answer>(
    id: string,
    asker: Asker,
    context: CommandContext,
    command: EncounterCommand<Answer>,
  ): Promise<Answer> {
    if (!ID.test(id)) throw noSuchFight(asker);
    let ties: Ties | undefined;
    return this.repository.execute(encounterAggregate, {
      // By name: adding to a spread object is slow on Node 20, and every action comes through here.
      author: context.author,
      key: context.key,
      request: context.request,
      stream: streamOfEncounter(id),
      decide: async ({ encounter }, decision) => {
        ties = await this.tiesTo(encounter, asker, command.isAction);
        const viewed = allowed(viewOf(encounter, decision, asker, ties));
        if (command.ifRevision === undefined) return command.decide(viewed, decision.time);
        const meant = [command.ifRevision].flat();
        if (meant.includes(decision.revision)) return command.decide(viewed, decision.time);
        const message = `The fight is at revision ${decision.revision}, not ${meant.join(' or ')}. Read it again.`;
        throw new Refusal('stale', message, { field: 'If-Match', revision: decision.revision });
      },
      answer: async ({ encounter }, commit, present) =>
        command.answer(
          viewOf(encounter?.hideAsIn(present.encounter), commit, asker, ties ?? (await this.tiesTo(encounter, asker))),
        ),
    });
  }

  /** Opens a fight from a fight file that has been read as plain data. */
  open(caller: Member, context: CommandContext, input: unknown, quotation?: Quotation): Promise<EncounterView> {
    return this.openFrom(caller, context, () => Promise.resolve({ input, quotation }));
  }

  /** A repeat gets its first answer without `prepare`, so it needs nothing that `prepare` did. */
  async openFrom(caller: Member, context: CommandContext, prepare: () => Promise<Prepared>): Promise<EncounterView> {
    const [id, asker] = [encounterIdFor(context), askerOf(caller)];
    return this.repository.execute(encounterAggregate, {
      ...context,
      stream: streamOfEncounter(id),
      decide: async (_reader, { time }) => {
        const { input, ...evidence } = await prepare();
        const { file: given, registerNotes } = await this.files.read(input, { encounter: id, now: time });
        const file = hasRole(caller, 'recorder') ? withNpcsOf(caller, given) : given;
        // Today's owners count too, or a date from before a character changed hands would hide whose it is.
        const owners = await this.conflicts.ownersOf(charactersIn(input));
        const openedByParty = [...owners.values(), ...file.setup.combatants.map(({ owner }) => owner)].includes(
          caller.id,
        );
        return inTurns(
          decidingOpening({ id, file, time, keyring: this.keyring, registerNotes, openedByParty, ...evidence }),
        );
      },
      answer: async ({ encounter }, commit, present) =>
        viewEncounter(
          viewOf(encounter?.hideAsIn(present.encounter), commit, asker, await this.tiesTo(encounter, asker)),
        ),
    });
  }

  act(
    id: string,
    caller: Member,
    context: CommandContext,
    input: unknown,
    ifRevision?: IfRevision,
    medium?: Medium,
  ): Promise<ActionAnswer> {
    return this.actFrom(id, caller, context, () => input, ifRevision, medium);
  }

  /** For an action that is worked out from the fight as it stands. A repeat gets its first answer without `inputFor`. */
  actFrom(
    id: string,
    caller: Member,
    context: CommandContext,
    inputFor: (viewed: ViewedFight) => unknown,
    ifRevision?: IfRevision,
    medium?: Medium,
  ): Promise<ActionAnswer> {
    return this.execute(id, askerOf(caller), context, {
      ifRevision,
      isAction: true,
      decide: async (viewed, time) => {
        const { encounter, viewer } = viewed;
        const [ruleset, input] = [viewed.ruleset(), inputFor(viewed)];
        const [, { gmOnly, fields }] = actionTypeOf(ruleset, input);
        // Before the action is read, so that a player cannot look characters up by pretending to bring one in.
        if (typeof gmOnly === 'string') viewer.requireGm(gmOnly);
        const { playedAt: at = time, imported } = encounter.opened;
        const terms = {
          ruleset,
          at,
          tablesAt: tablesDateOf(encounter),
          imported,
          sparring: encounter.history.fight.kind === 'sparring',
        };
        const pins = fields?.combatant ? await this.pins.of(input, () => ({ ...terms, now: time, encounter: id })) : {};
        const tables = fields?.combatant && (await this.files.tablesOf(ruleset, encounter));
        const given = readAction(ruleset, encounter.history, input, pins.findCharacter, tables);
        const gms = [caller.id, encounter.openedBy].filter((gm) => !viewer.parties.has(gm));
        const action = joinAsMeant(given, encounter.history.fight, gms);
        if (action.combatant) checkVisible(action.combatant, ['combatant']);
        if (action.combatant) await this.files.checkOwner(action.combatant, ['combatant']);
        const { registerNotes } = pins;
        return decideAction(encounter, { action, viewer, ruleset, time, keyring: this.keyring, registerNotes });
      },
      answer: (viewed) => answerLastAction(viewed, medium),
    });
  }

  share(id: string, asker: Asker, context: CommandContext): Promise<ShareLink> {
    return this.execute(id, asker, context, {
      decide: ({ encounter, viewer }) => decideSharing(encounter, viewer, this.keyring),
      answer: ({ encounter: { share }, head }) => {
        if (!share) throw new Error('The share link was not issued.');
        const token = shareTokenOf(this.keyring, share);
        return { token, link: this.links.to(`/fights/${id}#share=${token}`), ...head };
      },
    });
  }

  async tracker(id: string, asker: Asker): Promise<TrackerView> {
    const tracker = await this.readModels.query(trackers, (queries) => queries.of(id));
    if (!tracker) throw noSuchFight(asker);
    const { openedBy, isPublic, shareDigest, participants, ...view } = tracker;
    const share = shareDigest === undefined ? undefined : { digest: shareDigest };
    const audience = { openedBy, isPublic, share, participants: new Set(participants), combatants: view.combatants };
    const cast = view.combatants.flatMap(({ character }) => character ?? []);
    const reads = (ties?: Ties) => new Viewer(audience, asker, ties).reads;
    if (!reads() && !reads({ owners: await this.conflicts.ownersOf(cast) })) throw noSuchFight(asker);
    this.readModels.requireFollowed(streamOfEncounter(id));
    // What is stored names every flag that the game has, raised or not.
    const combatants = view.combatants.map((one) => ({
      ...one,
      flags: one.flags.filter((flag) => one.statuses.some(({ name }) => name === flag)),
    }));
    return { id, ...view, combatants };
  }

  private async tiesTo(encounter: Encounter | undefined, { member }: Asker, isAction = false): Promise<Ties> {
    if (!encounter) return {};
    const isRunning = !encounter.result && encounter.history.suspendedFrom === undefined;
    return this.conflicts.tiesTo(encounter, member, isAction && isRunning);
  }
}
