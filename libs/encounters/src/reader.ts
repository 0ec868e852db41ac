import { type Action, atOnce, type Entrant, type Fact, type Step, type Stepwise } from '#engine';
import { attachPart, type ChainEvent } from '#evidence';
import { DiceRecord } from './dice-record';
import { Encounter } from './encounter';
import { encounterOfStream, factOf, isFactEvent, type RecordedEvent, type RulingMade } from './events/catalogue';
import { joinSecrets, wholeAction, wholeChange } from './events/secrets';
import { hidingOf } from './hiding/hidden';
import { takesStandIn } from './hiding/own-words';

type Event<Type extends RecordedEvent['type']> = Extract<RecordedEvent, { type: Type }>;

/** Folds an encounter's events. It runs no rule, rolls no die and reads no clock. */
export class EncounterReader {
  /** Absent for a stream with no whole command. */
  encounter: Encounter | undefined;
  private readonly dice = new DiceRecord();
  private opening: Event<'EncounterOpened'> | undefined;
  private readonly entrants: Entrant[] = [];
  private facts: Fact[] = [];
  private declared: Action | undefined;
  private ruling: { readonly made: RulingMade; readonly steps: Step[] } | undefined;

  accept(event: RecordedEvent): this {
    if (event.type === 'RulingApplied') return atOnce(this.acceptingRuling(event));
    for (const { path, standIn } of event.standIns ?? [])
      if (takesStandIn(event, path)) attachPart(event.data, path, standIn);
    this.dice.note(event);
    if (isFactEvent(event)) this.facts.push(factOf(event));
    else if (event.type === 'EncounterOpened') this.opening = event;
    else if (event.type === 'CombatantEntered') this.entrants.push(joinSecrets(event.data.combatant));
    else this.apply(this.opened(), event);
    if (event.envelope.closes) this.close(event);
    return this;
  }

  /** A ruling has the whole fight folded again. */
  *acceptingRuling(event: Event<'RulingApplied'>): Stepwise<this> {
    const encounter = this.opened();
    if (!this.ruling) throw new Error('it applies a ruling that was never made');
    const { author, time, closes } = event.envelope;
    const { reason, dispute, undo, changes, ...decision } = this.ruling.made;
    const ruling = { ...decision, changes: changes.map(wholeChange), steps: this.ruling.steps };
    yield* encounter.addingRuling(ruling, { author, time, reason, dispute, undo });
    this.ruling = undefined;
    if (closes) this.close(event);
    return this;
  }

  /** The opening is complete as soon as anything else happens. */
  private opened(): Encounter {
    if (this.encounter) return this.encounter;
    if (!this.opening) throw new Error('the encounter was never opened');
    const { stream, data, envelope } = this.opening;
    const { ruleset, version, engineVersion, definition, kind, options } = data;
    const setup = {
      ruleset,
      version,
      engineVersion,
      ...(definition && { definition }),
      kind,
      options,
      combatants: this.entrants,
    };
    const opening = { setup, facts: this.takeFacts() };
    return (this.encounter = new Encounter(encounterOfStream(stream), data, opening, envelope, this.dice));
  }

  private apply(encounter: Encounter, event: RecordedEvent): void {
    switch (event.type) {
      case 'ActionDeclared':
        this.declared = wholeAction(event.data.declaration);
        return;
      case 'ActionJudged':
        return encounter.addStep(this.takeStep(encounter, event), event.envelope);
      case 'RulingMade':
        this.ruling = { made: event.data, steps: [] };
        return;
      case 'ActionRejudged': {
        const { action: number, declaration, ...step } = event.data;
        return void this.ruling?.steps.push({ ...step, number, action: wholeAction(declaration) });
      }
      default:
        return note(encounter, event);
    }
  }

  private takeStep({ actions }: Encounter, { data }: Event<'ActionJudged'>): Step {
    const { action: number, standing, headline, workings, findings, doubts, remarks, because, secretsUsed } = data;
    const action = this.declared;
    if (!action || number !== actions.length + 1) throw new Error(`action ${number} is not the one that was due`);
    this.declared = undefined;
    return {
      number,
      action,
      standing,
      headline,
      workings,
      findings,
      doubts,
      remarks,
      facts: this.takeFacts(),
      because,
      secretsUsed,
    };
  }

  private takeFacts(): Fact[] {
    const { facts } = this;
    this.facts = [];
    return facts;
  }

  private close(closing: RecordedEvent): void {
    const { snapshots, actions, rulings, history } = this.opened();
    if (this.facts.length > 0 || this.declared || this.ruling) throw new Error('its command ends half done');
    const { revision, hash, envelope } = closing;
    const from = revision - envelope.index;
    const { time } = envelope;
    snapshots.push({
      from,
      revision,
      hash,
      time,
      actions: actions.length,
      rulings: rulings.length,
      fight: history.fight,
    });
  }
}

/** A backup may have left a hidden line's text out. */
const withText = <Line extends { readonly text?: string }>(line: Line) => ({ ...line, text: line.text ?? '' });

/** The events that stand by themselves. */
function note(encounter: Encounter, event: RecordedEvent): void {
  switch (event.type) {
    case 'ResultRecorded':
      encounter.result = event.data;
      encounter.endedAt = event.data.endedAt;
      return;
    case 'ResultWithdrawn':
      encounter.result = undefined;
      return;
    case 'PostHidden':
    case 'LineHidden':
    case 'TitleHidden':
    case 'ReasonHidden':
    case 'SeedHidden':
      return encounter.hide(hidingOf(event, encounter));
    case 'EncounterConfirmed':
      encounter.isConfirmed = true;
      return;
    case 'TagsSet':
      encounter.tags = event.data.tags ?? [];
      return;
    case 'VisibilityChanged':
      encounter.isPublic = event.data.public;
      return;
    case 'ShareLinkIssued':
      encounter.share = event.data;
      return;
    case 'ShareLinkRevoked':
      encounter.share = undefined;
      return;
    case 'LogQuoted':
      return void encounter.logs.push(event.data);
    case 'LineQuoted':
      return void encounter.lines.push(withText(event.data));
    case 'LogSubmitted':
      encounter.isSubmitted = true;
      return;
    case 'CopyAdded':
      return void encounter.copies.push({
        ...event.data,
        author: event.envelope.author,
        time: event.envelope.time,
        lines: [],
      });
    case 'LineCopied':
      return void encounter.copies.at(-1)?.lines.push(withText(event.data));
    case 'SeedAdded':
      return void encounter.addedSeeds.push({ ...event.data, author: event.envelope.author });
    case 'SeedRevealed':
    case 'DiceCommitted':
    case 'Sealed':
      return;
    default:
      throw new Error(`this release knows no event "${event.type}"`);
  }
}

/** How the repository remembers an encounter. */
export const encounterAggregate = {
  initial: () => new EncounterReader(),
  // The hash shows that it is what was written, and `accept` refuses a type that it does not know.
  evolve: (reader: EncounterReader, event: ChainEvent) => reader.accept(event as RecordedEvent),
  evolving: (reader: EncounterReader, event: ChainEvent) =>
    event.type === 'RulingApplied' ? reader.acceptingRuling(event as Event<'RulingApplied'>) : undefined,
};
