import { readTranscript } from './read-log';
import { findRolls } from './rolls/find-rolls';
import { compileTemplate } from './rolls/template';
import type { Message, Roll } from './transcript';

export interface TriedLine {
  text: string;
  roll: Pick<Roll, 'roller' | 'sides' | 'faces' | 'total'> | null;
}

/** What a template makes of each line of a sample, which may be lines of a log or only what the HUD says. */
export function tryTemplate(template: string, sample: string): TriedLine[] {
  const templates = [compileTemplate(template)];
  return sample
    .split(/\r?\n/)
    .filter((text) => text.trim() !== '')
    .map((text) => {
      const { format, messages } = readTranscript(text);
      const bare: Message = { line: 1, lastLine: 1, time: null, speaker: null, kind: 'say', text };
      const rolls = findRolls(messages.length > 0 ? messages : [bare], {
        format,
        templates,
        onProgress: () => undefined,
      });
      const found = rolls.find(({ wording }) => wording === template);
      return {
        text,
        roll: found ? { roller: found.roller, sides: found.sides, faces: found.faces, total: found.total } : null,
      };
    });
}
