import type { DisputeEnd } from '#application';
import type { ViewedFight } from '#encounters';
import { asChatLine } from '#engine';
import type { Setting } from '../language/call';
import type { News } from '../port';
import { headingOf } from './situation';

/** Only how it ended. The reason is for those who may read the dispute. */
export function disputeEndOf(viewed: ViewedFight, { dispute, state }: DisputeEnd, { links, platform }: Setting): News {
  const text = `The dispute about ${headingOf(viewed)} is ${state}, with no change to the fight: ${links.to(`/disputes/${dispute}`)}`;
  return { key: `dispute ${dispute}`, text: asChatLine(text, platform.medium) };
}
