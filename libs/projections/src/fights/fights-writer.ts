import type { Database } from 'better-sqlite3';
import { SETTINGS_STREAM, type SettingsEvent } from '#community';
import { stateAfter, type DisputeEvent } from '#disputes';
import { proseOf, type Stepwise } from '#engine';
import type { RecordedEvent, ScrutinyEvent } from '#encounters';
import { type Commit, endsARun } from '#event-store';
import { afterDisputing, NO_COMPLAINTS } from '../disputes/complaints';
import { idOfStream, kindOfStream, type ProjectionWriter } from '../runner';
import { tags, verdictOn } from './derived';
import { hasCharacters, note, openRecord, type FightRecord } from './fight-record';
import { fightTable } from './fight-table';
import { logLinesWriter } from './log-lines';
import { resultsWriter } from './results';
import { rollsWriter } from './rolls';
import { searchWriter } from './search-index';
import { signaturesWriter } from './signatures';
import { tagNamesWriter } from './tag-names';
import { afterScrutiny, afterSettling, holdingReader, holdingWriter } from './unreviewed';

const SETTLING = new Set(['ResultRecorded', 'ResultWithdrawn', 'RulingApplied', 'EncounterConfirmed', 'TagsSet']);

/** Whether, after this event of its own stream, a fight may count otherwise than it did. */
export function settles({ type }: { readonly type: string }): boolean {
  return SETTLING.has(type);
}

export class FightsWriter implements ProjectionWriter {
  private readonly search;
  private readonly logLines;
  private readonly table;
  private readonly signatures;
  private readonly recordVerdict;
  private readonly recordRolls;
  private readonly nameTags;
  private readonly holds;
  private readonly setHolding;

  constructor(database: Database) {
    this.search = searchWriter(database);
    this.logLines = logLinesWriter(database);
    this.table = fightTable(database, this.search);
    this.signatures = signaturesWriter(database);
    this.recordVerdict = resultsWriter(database);
    this.recordRolls = rollsWriter(database);
    this.nameTags = tagNamesWriter(database);
    this.holds = holdingReader(database);
    this.setHolding = holdingWriter(database);
  }

  apply(commit: Commit): Stepwise<void> | void {
    const kind = kindOfStream(commit.stream);
    const id = idOfStream(commit.stream);
    this.table.moveTo(commit.position);
    if (kind === 'encounter') return this.play(id, commit);
    if (kind === SETTINGS_STREAM) return this.heedSettings(commit);

    // Absent only when the fight's own stream is damaged.
    const fight = this.table.get(id);
    if (!fight) return;
    if (kind === 'review') fight.distinct = true;
    else if (kind === 'scrutiny') {
      for (const event of (commit as Commit<ScrutinyEvent>).events)
        fight.unreviewed = afterScrutiny(fight.unreviewed, event, this.holds());
    } else {
      for (const event of commit.events) noteDispute(fight, event as DisputeEvent, Date.parse(commit.time));
      fight.complaints = afterDisputing(fight.complaints ?? NO_COMPLAINTS, commit);
    }
    this.settle(fight, commit.author);
  }

  *flush(): Stepwise<void> {
    this.table.flush();
    yield* this.search.flush();
    yield* this.logLines.flush();
  }

  private *play(id: string, commit: Commit): Stepwise<void> {
    const events = commit.events as readonly RecordedEvent[];
    const time = Date.parse(commit.time);
    const fight = this.open(id, events[0], commit.author, time) ?? this.table.get(id);
    if (!fight) throw new Error('The encounter has no opening.');

    const dice = [];
    const indexLines = this.logLines.indexer(fight.key);
    let [changed, settling] = [false, false];
    for (const event of events) {
      changed = note(fight, event, time) || changed;
      settling ||= settles(event);
      if (event.type === 'DiceRolled') dice.push(event.data);
      else this.index(fight, event);
      if (event.type === 'TagsSet') this.nameTags(fight.tags ?? []);
      indexLines(event);
      if (endsARun(event.envelope.index)) yield;
    }
    if (settling) fight.unreviewed = afterSettling(fight, events, commit.revision, this.holds);
    if (changed) this.table.put(fight);
    if (!hasCharacters(fight)) return;
    this.recordRolls(fight, dice, commit.revision, time);
    if (settling) this.settle(fight, commit.author);
  }

  private heedSettings({ events, author }: Commit<SettingsEvent>): void {
    const holds = events.findLast((event) => event.type === 'HoldingSet')?.data.holdUnreviewed;
    if (holds === undefined) return;
    this.setHolding(holds);
    this.table.flush();
    for (const id of this.table.idsWith(tags.unreviewed)) {
      const fight = this.table.get(id);
      if (!fight?.unreviewed) continue;
      // One that counts already goes on counting until it is known to be decided by a breach.
      const held = holds && fight.unreviewed.decisive === true;
      if (held === fight.unreviewed.held) continue;
      fight.unreviewed = { ...fight.unreviewed, held };
      this.settle(fight, author);
    }
  }

  private open(
    id: string,
    first: RecordedEvent | undefined,
    openedBy: string,
    openedAt: number,
  ): FightRecord | undefined {
    if (first?.type !== 'EncounterOpened') return undefined;
    const { playedAt } = first.data;
    const key = this.table.takeKey(playedAt === undefined ? openedAt : Date.parse(playedAt));
    const fight = openRecord(first.data, { key, id, openedAt, openedBy });
    this.table.put(fight);
    return fight;
  }

  private index(fight: FightRecord, { type, data }: RecordedEvent): void {
    if (type === 'CombatantJoined' || type === 'TitleHidden' || type === 'TagsSet') {
      this.search.setWords(
        fight.key,
        0,
        [fight.title, ...(fight.tags ?? []), ...fight.cast.map(({ name }) => name)].join('\n'),
      );
    } else if (type === 'ActionDeclared') {
      const words = Object.values(proseOf(data.declaration)).join('\n');
      if (words !== '') this.search.setWords(fight.key, data.action, words);
    } else if (type === 'PostHidden') this.search.setWords(fight.key, data.action, null);
  }

  /** Done for each command and never for a batch, so that the feed is the same however the log was read. */
  private settle(fight: FightRecord, author: string): void {
    const copies = this.signatures.sign(fight);
    for (const id of [fight.id, ...copies]) {
      const each = this.table.get(id);
      if (!each) continue;
      each.duplicateOf = this.signatures.originalOf(each);
      this.table.put(each);
      this.recordVerdict({ encounter: id, ruleset: each.ruleset, ...verdictOn(each) }, author);
    }
  }
}

function noteDispute(fight: FightRecord, event: DisputeEvent, since: number): void {
  const [id, state] = [event.data.dispute, stateAfter(event)];
  const appealed = event.type === 'DisputeAppealed' || fight.disputes.some((each) => each.id === id && each.appealed);
  if (!state) return;
  if (event.type === 'DisputeDecided') fight.unreviewed = undefined;
  const ofAppeal = (appealed && event.type !== 'DisputeWithdrawn') || undefined;
  fight.disputes = [...fight.disputes.filter((other) => other.id !== id), { id, state, appealed, ofAppeal, since }];
}
