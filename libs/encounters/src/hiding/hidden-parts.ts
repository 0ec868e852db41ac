import { type ChainEvent, fold, type HiddenParts, type LeftOut, partsOf, valueAt } from '#evidence';
import type { RecordedEvent } from '../events/catalogue';
import { hidingFilter } from '../read/filter';
import { encounterAggregate } from '../reader';
import { takesStandIn } from './own-words';

export const hiddenPartsOfFight: HiddenParts = (events) => {
  const { encounter } = fold(encounterAggregate, events);
  if (!encounter) return () => [];
  const filter = hidingFilter(encounter);
  return (stored: ChainEvent) => {
    const event = stored as RecordedEvent;
    const shown = () => (event.type === 'LogQuoted' ? filter.log(event.data) : encounter.hiddenWords.mask(event.data));
    return partsOf(event)
      .filter(({ path }) => path.at(-1) !== 'secrets' && !filter.shows(event, path))
      .map(({ path }): LeftOut => (takesStandIn(event, path) ? { path, standIn: valueAt(shown(), path) } : { path }));
  };
};
