import { Injectable } from '@nestjs/common';
import { sameData } from '#engine';
import { type Aggregate, type CommandContext, Repository } from '#event-store';
import { compileTemplate, type RememberedMatch } from '#transcripts';
import { Refusal } from '../refusal';
import type { RememberedSpeakers, Templates } from './imports.types';

const STREAM = 'imports';

// Stored events: never change their meaning.
type ImportEvent =
  | { type: 'RollTemplatesSet'; data: { templates: string[] } }
  | {
      type: 'SpeakerMatched';
      data: { speaker: string; role: RememberedMatch['role']; name?: string; character?: string };
      detach?: string[][];
    }
  | { type: 'SpeakerForgotten'; data: { speaker: string }; detach?: string[][] };

interface Learned {
  templates: string[];
  /** By the speaker's name in lower case. */
  speakers: Map<string, RememberedMatch>;
}

const learned: Aggregate<Learned, ImportEvent> = {
  initial: () => ({ templates: [], speakers: new Map() }),
  evolve(state, event) {
    if (event.type === 'RollTemplatesSet') state.templates = event.data.templates;
    else if (event.type === 'SpeakerMatched') state.speakers.set(event.data.speaker.toLowerCase(), event.data);
    else state.speakers.delete(event.data.speaker.toLowerCase());
    return state;
  },
};

const speakersOf = ({ speakers }: Learned): RememberedSpeakers => ({ speakers: [...speakers.values()] });
const forgotten = (speaker: string): ImportEvent => ({
  type: 'SpeakerForgotten',
  data: { speaker },
  detach: [['speaker']],
});

/** What the community has taught the importer: its own roll wordings, and who its speakers are. */
@Injectable()
export class ImportSettings {
  constructor(private readonly repository: Repository) {}

  templates(): Promise<Templates> {
    return this.repository.read(learned, STREAM, ({ templates }) => ({ templates }));
  }

  speakers(): Promise<RememberedSpeakers> {
    return this.repository.read(learned, STREAM, speakersOf);
  }

  setTemplates(context: CommandContext, templates: string[]): Promise<Templates> {
    for (const template of templates) compileTemplate(template);
    return this.repository.execute(learned, {
      ...context,
      stream: STREAM,
      decide: (before): ImportEvent[] =>
        sameData(before.templates, templates) ? [] : [{ type: 'RollTemplatesSet', data: { templates } }],
      answer: (after) => ({ templates: after.templates }),
    });
  }

  /** Today's bystander may fight tomorrow, so that role only undoes an earlier match. */
  async remember(author: string, encounter: string, matches: readonly RememberedMatch[]): Promise<void> {
    await this.repository.execute(learned, {
      author,
      // A late repeat of the import must not undo what has been chosen since.
      key: `matches of ${encounter}`,
      stream: STREAM,
      decide: ({ speakers }) =>
        matches.flatMap((match): ImportEvent[] => {
          const known = speakers.get(match.speaker.toLowerCase());
          if (match.role === 'bystander') return known ? [forgotten(match.speaker)] : [];
          return sameData(known, match) ? [] : [{ type: 'SpeakerMatched', data: match, detach: [['speaker']] }];
        }),
      answer: () => undefined,
    });
  }

  forget(context: CommandContext, speaker: string): Promise<RememberedSpeakers> {
    return this.repository.execute(learned, {
      ...context,
      stream: STREAM,
      decide({ speakers }) {
        if (!speakers.has(speaker.toLowerCase()))
          throw new Refusal('not-found', 'No match is remembered for that speaker.');
        return [forgotten(speaker)];
      },
      answer: speakersOf,
    });
  }
}
