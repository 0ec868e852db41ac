import type { Database } from 'better-sqlite3';
import type { CharacterEvent } from '#characters';
import type { Commit } from '#event-store';
import { idOfStream } from '../runner';
import { everyoneWith } from './notice';
import type { Postbox } from './postbox';

/** Today's owner of a character, from the register, which takes each command in before the inbox does. */
export function ownerReader(database: Database) {
  const owner = database.prepare<[string], string | null>('SELECT owner FROM characters WHERE id = ?').pluck();
  return (character: string) => owner.get(character);
}

export function sheetNotices(database: Database, box: Postbox) {
  const ownerOf = ownerReader(database);
  return (commit: Commit): void => {
    const id = idOfStream(commit.stream);
    const subject = box.subject('character', id, commit);
    const events = (commit as Commit<CharacterEvent>).events.filter(({ type }) => type.startsWith('Sheet'));
    if (events.length > 0) subject.remove('sheet-to-approve');
    for (const { type } of events) {
      if (type === 'SheetApproved') subject.tell([ownerOf(id)], 'sheet-approved');
      if (type === 'SheetRejected') subject.tell([ownerOf(id)], 'sheet-rejected');
    }
    if (events.at(-1)?.type === 'SheetProposed')
      subject.tell([everyoneWith('staff')], 'sheet-to-approve', { waits: true });
  };
}
