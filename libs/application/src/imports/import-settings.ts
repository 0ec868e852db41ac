import {
  forgetSpeaker,
  IMPORT_SETTINGS_STREAM,
  importSettingsAggregate,
  type ImportSettingsState,
  rememberSpeaker,
  type Seen,
  setTemplates,
} from '#community';
import type { CommandContext, Repository } from '#event-store';
import type { RememberedMatch } from '#transcripts';
import type { RememberedSpeakers, Templates } from './imports.types';

const speakersOf = ({ speakers }: ImportSettingsState): RememberedSpeakers => ({ speakers: [...speakers.values()] });

export class ImportSettings {
  constructor(private readonly repository: Repository) {}

  templates(): Promise<Templates> {
    return this.repository.read(importSettingsAggregate, IMPORT_SETTINGS_STREAM, ({ templates }) => ({ templates }));
  }

  speakers(): Promise<RememberedSpeakers> {
    return this.repository.read(importSettingsAggregate, IMPORT_SETTINGS_STREAM, speakersOf);
  }

  setTemplates(context: CommandContext, templates: string[], seen: Seen = {}): Promise<Templates> {
    return this.repository.execute(importSettingsAggregate, {
      ...context,
      stream: IMPORT_SETTINGS_STREAM,
      decide: (before) => setTemplates(before, templates, seen),
      answer: (after) => ({ templates: after.templates }),
    });
  }

  async remember(author: string, encounter: string, matches: readonly RememberedMatch[]): Promise<void> {
    await this.repository.execute(importSettingsAggregate, {
      author,
      // A late repeat of the import must not undo what has been chosen since.
      key: `matches of ${encounter}`,
      stream: IMPORT_SETTINGS_STREAM,
      decide: (state) => matches.flatMap((match) => rememberSpeaker(state, match)),
      answer: () => undefined,
    });
  }

  forget(context: CommandContext, speaker: string): Promise<RememberedSpeakers> {
    return this.repository.execute(importSettingsAggregate, {
      ...context,
      stream: IMPORT_SETTINGS_STREAM,
      decide: (state) => forgetSpeaker(state, speaker),
      answer: speakersOf,
    });
  }
}
