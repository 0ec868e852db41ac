import type { Database } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { awaitsConfirmation, confirmationOf, type RecordedEvent } from '#encounters';
import type { Commit } from '#event-store';
import { idOfStream } from '../runner';
import { everyoneWith } from './notice';
import type { Postbox, Subject } from './postbox';
import { ownerReader } from './sheet-notices';

export const FOLLOWED_FIGHTS_SCHEMA = 'CREATE TABLE followed_fights (id TEXT PRIMARY KEY, fight TEXT NOT NULL);';

interface Fighter {
  readonly id: string;
  readonly owner?: string;
  readonly character?: string;
  /** A ruling has taken back their joining. */
  isOut?: boolean;
}

/** The fights' own records are written once a batch, and so cannot say whom a fight concerned at one command. */
interface Followed {
  readonly openedBy: string;
  readonly openedByParty?: boolean | undefined;
  /** It is being played here, and is not the record of an earlier day. */
  readonly isLive: boolean;
  readonly cast: Fighter[];
  isSubmitted?: true;
  isConfirmed: boolean;
  isOver: boolean;
}

/** Says whether the event changed it. */
function note(fight: Followed, { type, data }: RecordedEvent): boolean {
  if (type === 'CombatantJoined') fight.cast.push({ id: data.combatant, owner: data.owner, character: data.character });
  else if (type === 'RulingApplied')
    for (const one of fight.cast) one.isOut = !data.situation.combatants.some(({ id }) => id === one.id);
  else if (type === 'LogSubmitted') fight.isSubmitted = true;
  else if (type === 'EncounterConfirmed') fight.isConfirmed = true;
  else if (type === 'ResultRecorded' || type === 'ResultWithdrawn') fight.isOver = type === 'ResultRecorded';
  else return false;
  return true;
}

function opening({ author, events: [first] }: Commit<RecordedEvent>): Followed | undefined {
  if (first?.type !== 'EncounterOpened') return undefined;
  const { openedByParty, imported, playedAt } = first.data;
  const isLive = !imported && playedAt === undefined;
  return { openedBy: author, openedByParty, isLive, cast: [], isConfirmed: false, isOver: false };
}

export function fightNotices(database: Database, box: Postbox) {
  const select = database.prepare<[string], string>('SELECT fight FROM followed_fights WHERE id = ?').pluck();
  const save = database.prepare('REPLACE INTO followed_fights VALUES (?, ?)');
  const ownerOf = ownerReader(database);
  // Every action of a running fight asks for it.
  const recent = new LRUCache<string, Followed>({ max: 2000 });
  function load(id: string): Followed | undefined {
    const fight = recent.get(id) ?? select.all(id).map((json) => JSON.parse(json) as Followed)[0];
    recent.set(id, fight);
    return fight;
  }
  const playersOf = (cast: readonly Fighter[]): string[] =>
    cast.flatMap(({ owner, character }) => [owner, character && ownerOf(character)].flatMap((id) => id ?? []));
  const partiesOf = ({ cast }: Followed) => playersOf(cast.filter(({ isOut }) => !isOut));

  return {
    partiesTo: (id: string) => playersOf(load(id)?.cast ?? []),

    apply(stored: Commit): void {
      const [id, commit] = [idOfStream(stored.stream), stored as Commit<RecordedEvent>];
      const opened = opening(commit);
      const fight = opened ?? load(id);
      if (!fight) return;
      const before = partiesOf(fight);
      const changes = commit.events.filter((event) => note(fight, event));
      if (changes.length > 0) save.run(id, JSON.stringify(fight));
      const parties = changes.length > 0 ? partiesOf(fight) : before;
      if (parties.length + before.length === 0) return;

      const subject = box.subject('fight', id, commit);
      const newcomers = parties.filter((party) => !before.includes(party));
      const waits = awaitsConfirmation(confirmationOf(fight));
      subject.tell(newcomers, fight.isLive ? 'fight-opened' : 'fight-recorded', { waits });
      const leavers = before.filter((party) => !parties.includes(party));
      subject.tell(leavers, 'taken-out');
      if (!opened) tellOfEvents(subject, commit, parties);
      if (changes.some(({ type }) => type !== 'RulingApplied')) askStaff(subject, fight);
      if (fight.isSubmitted) leaveToStaff(subject, fight, commit);
      if (fight.isLive && movesOn(commit)) passTheTurn(subject, fight, commit.author);
    },
  };
}

const movesOn = ({ events }: Commit<RecordedEvent>) =>
  events.some(({ type, data }) =>
    type === 'ActionDeclared' ? data.declaration.type !== 'post' : type === 'EncounterOpened' || type === 'RulingMade',
  );

function tellOfEvents(subject: Subject, { events }: Commit<RecordedEvent>, parties: readonly string[]): void {
  const isPlay = events.some(({ type }) => type === 'ActionDeclared');
  for (const { type, data } of events) {
    // Several in a row would read the same.
    if (type === 'RulingMade' && data.undo) subject.remove('undo');
    if (type === 'RulingMade') subject.tell(parties, data.undo ? 'undo' : 'ruling');
    if (type === 'ResultRecorded' || type === 'ResultWithdrawn') subject.remove('result');
    if (type === 'ResultRecorded') subject.tell(parties, 'result', { authorToo: true });
    if (type === 'CopyAdded') subject.tell(parties, 'copy-added');
    if (type === 'EncounterConfirmed') {
      subject.settle('fight-opened');
      subject.settle('fight-recorded');
      if (!isPlay) subject.tell(parties, 'confirmed');
    }
  }
}

function askStaff(subject: Subject, fight: Followed): void {
  subject.remove('fight-to-confirm');
  // A record that stops short of a result is all that there will be to confirm.
  if ((fight.isLive && !fight.isOver) || !awaitsConfirmation(confirmationOf(fight))) return;
  subject.tell([everyoneWith('staff')], 'fight-to-confirm', { waits: true });
}

/** Its players cannot play on in a submitted fight, so one that a ruling opens again waits for staff. */
function leaveToStaff(subject: Subject, { isOver }: Followed, { events }: Commit<RecordedEvent>): void {
  const reopens = events.some(
    ({ type, data }) =>
      type === 'ResultWithdrawn' || (type === 'RulingMade' && data.changes.some((change) => change.type === 'resume')),
  );
  if (isOver || reopens) subject.remove('fight-to-finish');
  if (!isOver && reopens) subject.tell([everyoneWith('staff')], 'fight-to-finish', { waits: true });
}

/** Only the rules know who is due. So everyone who could be gets a notice, and it is shown to those who are. */
function passTheTurn(subject: Subject, { cast, openedBy, isOver }: Followed, author: string): void {
  subject.remove('turn');
  if (isOver) return;
  subject.seenBy(author);
  const movers = cast.map(({ owner }) => owner ?? openedBy);
  subject.tell(movers, 'turn', { waits: true, authorToo: true });
}
