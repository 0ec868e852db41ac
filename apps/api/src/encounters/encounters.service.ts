import { Inject, Injectable, Optional } from '@nestjs/common';
import {
  type ActionAnswer,
  answerLastAction,
  type Asker,
  decideAction,
  decideOpening,
  type Encounter,
  encounterAggregate,
  type EncounterDraft,
  type EncounterView,
  type Quotation,
  type Reading,
  streamOfEncounter,
  viewEncounter,
  Viewer,
  ViewerFilter,
} from '#encounters';
import { actionTypeOf, readAction } from '#engine';
import { type CommandContext, idFor, Repository } from '#event-store';
import { type Head, Keyring } from '#evidence';
import { registry } from '#rulesets';
import type { Member } from '../access/access.types';
import { Refusal } from '../refusal';
import { askerOf } from './asker';
import { CharacterPins } from './character-pins';
import { FightFiles } from './fight-files.service';

const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export interface EncounterCommand<Answer> {
  /** The revision that the sender last saw, if the command is only meant for that one. */
  readonly ifRevision?: number | undefined;
  decide(reading: Reading, time: string): readonly EncounterDraft[] | Promise<readonly EncounterDraft[]>;
  answer(reading: Reading): Answer;
}

export const encounterIdFor = ({ author, key }: CommandContext): string => idFor('encounter', author, key);

/** The same answer whether the fight is private or does not exist. */
export function noSuchFight({ member }: Asker): Refusal {
  return member === undefined
    ? new Refusal('unauthenticated', 'There is no such public fight. Send your key, or use its share link.')
    : new Refusal('not-found', 'There is no such fight, or it is not yours to read.');
}

function readingOf(encounter: Encounter | undefined, { revision, hash }: Head, asker: Asker): Reading {
  if (!encounter) throw noSuchFight(asker);
  const viewer = new Viewer(encounter, asker);
  const ruleset = () => registry.pinnedBy(encounter.opened);
  return { encounter, head: { revision, hash }, viewer, filter: new ViewerFilter(encounter, viewer), ruleset };
}

/** The registered characters whose secrets this reading shows only because its asker is on staff. */
function exposedBy({ encounter, viewer }: Reading): string[] {
  if (!viewer.judges || encounter.opened.secretParts.length === 0) return [];
  return encounter.combatants.flatMap(({ character }) => character ?? []);
}

function asOpponent({ encounter, head, viewer }: Reading): Reading {
  return readingOf(encounter, head, { ...viewer.asker, opposes: true });
}

function allowed(reading: Reading): Reading {
  if (!reading.viewer.reads) throw noSuchFight(reading.viewer.asker);
  return reading;
}

/** The way into a fight's stream. Whatever reads or writes one comes through here, and so through its viewer. */
@Injectable()
export class Encounters {
  constructor(
    private readonly repository: Repository,
    private readonly keyring: Keyring,
    private readonly files: FightFiles,
    @Optional() @Inject(CharacterPins) private readonly characters?: CharacterPins,
  ) {}

  /** The fight does not change while `look` runs, and must not be read again from inside it. */
  async read<Result>(id: string, asker: Asker, look: (reading: Reading) => Result | Promise<Result>): Promise<Result> {
    if (!ID.test(id)) throw noSuchFight(asker);
    return this.repository.read(encounterAggregate, streamOfEncounter(id), async ({ encounter }, head) =>
      look(await this.guarded(allowed(readingOf(encounter, head, asker)))),
    );
  }

  async execute<Answer>(
    id: string,
    asker: Asker,
    context: CommandContext,
    command: EncounterCommand<Answer>,
  ): Promise<Answer> {
    if (!ID.test(id)) throw noSuchFight(asker);
    return this.repository.execute(encounterAggregate, {
      author: context.author,
      key: context.key,
      request: context.request,
      stream: streamOfEncounter(id),
      decide: async ({ encounter }, decision) => {
        const reading = await this.guarded(allowed(readingOf(encounter, decision, asker)));
        const { ifRevision = decision.revision } = command;
        if (ifRevision === decision.revision) return command.decide(reading, decision.time);
        const message = `The fight is at revision ${decision.revision}, not ${ifRevision}. Read it again.`;
        throw new Refusal('stale', message, { field: 'If-Match', revision: decision.revision });
      },
      answer: ({ encounter }, commit) =>
        this.guardedAnswer(readingOf(encounter, commit, asker), (reading) => command.answer(reading)),
    });
  }

  /** Opens a fight from a fight file that has been read as plain data. */
  open(caller: Member, context: CommandContext, input: unknown, quotation?: Quotation): Promise<EncounterView> {
    return this.openFrom(caller, context, () => Promise.resolve({ input, quotation }));
  }

  /** A repeat gets its first answer without `prepare`, so it needs nothing that `prepare` did. */
  async openFrom(
    caller: Member,
    context: CommandContext,
    prepare: () => Promise<{ input: unknown; quotation?: Quotation }>,
  ): Promise<EncounterView> {
    const id = encounterIdFor(context);
    return this.repository.execute(encounterAggregate, {
      ...context,
      stream: streamOfEncounter(id),
      decide: async (_reader, { time }) => {
        const { input, quotation } = await prepare();
        const { file, registerNotes } = await this.files.read(input, { encounter: id, caller, now: time });
        return decideOpening({ id, file, time, keyring: this.keyring, registerNotes, quotation });
      },
      answer: ({ encounter }, commit) =>
        this.guardedAnswer(readingOf(encounter, commit, askerOf(caller)), viewEncounter),
    });
  }

  act(id: string, caller: Member, context: CommandContext, input: unknown, ifRevision?: number): Promise<ActionAnswer> {
    return this.execute(id, askerOf(caller), context, {
      ifRevision,
      decide: async ({ encounter, viewer, ruleset: pinned }, time) => {
        const ruleset = pinned();
        const [, { gmOnly, fields }] = actionTypeOf(ruleset, input);
        // Before the action is read, so that a player cannot look characters up by pretending to bring one in.
        if (typeof gmOnly === 'string') viewer.requireGm(gmOnly);
        const { playedAt: at = time, imported } = encounter.opened;
        const terms = { ruleset, at, imported, sparring: encounter.history.fight.kind === 'sparring' };
        const pins = fields?.combatant ? await this.files.pin(input, () => ({ ...terms, encounter: id, caller })) : {};
        const action = readAction(ruleset, encounter.history, input, pins.findCharacter);
        if (action.combatant) await this.files.checkOwner(action.combatant, ['combatant']);
        const { registerNotes } = pins;
        return decideAction(encounter, { action, viewer, ruleset, time, keyring: this.keyring, registerNotes });
      },
      answer: answerLastAction,
    });
  }

  /** Staff who are fighting a character must not learn its secrets from its other fights. */
  private async opposes(reading: Reading): Promise<boolean> {
    const [exposed, { member }] = [exposedBy(reading), reading.viewer.asker];
    return exposed.length > 0 && member !== undefined && (await this.characters?.isFacing(member, exposed)) === true;
  }

  private async guarded(reading: Reading): Promise<Reading> {
    return (await this.opposes(reading)) ? asOpponent(reading) : reading;
  }

  /** The fight may move on during the wait, so both answers are made before it. */
  private async guardedAnswer<Answer>(reading: Reading, answer: (reading: Reading) => Answer): Promise<Answer> {
    const whole = answer(reading);
    if (exposedBy(reading).length === 0) return whole;
    const withoutSecrets = answer(asOpponent(reading));
    return (await this.opposes(reading)) ? withoutSecrets : whole;
  }
}
