import { approvedSheets } from './characters/approved-sheets';
import { characters } from './characters/characters';
import { channels } from './chat/channels';
import { announcements, disputeQueue } from './disputes';
import { duels } from './duels/duels';
import { fights } from './fights';
import { inbox, relays } from './inbox';
import type { Projection } from './runner';
import { traces } from './traces/traces';
import { trackers } from './trackers';

/** Every read model. Each command is given to them in this order. */
export const PROJECTIONS: readonly Projection[] = [
  trackers,
  disputeQueue,
  announcements,
  characters,
  approvedSheets,
  fights,
  duels,
  inbox,
  channels,
  relays,
  traces,
];
