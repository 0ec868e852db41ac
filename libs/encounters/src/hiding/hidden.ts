import type { FightHistory } from '#engine';
import { type Stamp, valueAt } from '#evidence';
import type { DiceRecord } from '../dice-record';
import type { RecordedEvent } from '../events/catalogue';
import { declarationsOf } from './own-words';

/** What staff can hide. */
export type Hideable =
  | { readonly what: 'post'; readonly action: number }
  | { readonly what: 'line'; readonly file?: string; readonly line: number }
  | { readonly what: 'title' }
  | { readonly what: 'reason'; readonly ruling: string }
  | { readonly what: 'seed'; readonly side: string };

/** That staff hid something, and why. The fight's readers see it. */
export type HidingView = Hideable & Stamp & { readonly reason: string };

export interface Hiding {
  readonly view: HidingView;
  /** An action's own words, or a side's seeds, as they stood when they were hidden. */
  readonly covers: readonly string[];
}

type HidingEvent = Extract<RecordedEvent, { type: `${string}Hidden` }>;

export function hidingOf(event: HidingEvent, fight: { history: FightHistory; dice: DiceRecord }): Hiding {
  const { author, time } = event.envelope;
  const hiding = (hidden: Hideable, covers: readonly string[] = []) => ({
    view: { ...hidden, reason: event.data.reason, author, time },
    covers,
  });
  switch (event.type) {
    case 'PostHidden': {
      const { action, words = [] } = event.data;
      const declarations = declarationsOf(fight.history, action);
      const typed = words.map((path) => valueAt(declarations, path)).filter((each) => typeof each === 'string');
      return hiding({ what: 'post', action }, typed);
    }
    case 'LineHidden':
      return hiding({ what: 'line', file: event.data.file, line: event.data.line });
    case 'TitleHidden':
      return hiding({ what: 'title' });
    case 'ReasonHidden':
      return hiding({ what: 'reason', ruling: event.data.ruling });
    case 'SeedHidden':
      return hiding({ what: 'seed', side: event.data.side }, fight.dice.seedsOf(event.data.side));
  }
}
