import type { Queried } from '../api/routes';

export type BoardPath = `/v1/leaderboards/${string}`;
export type EmbedCodesPath = Queried<`${BoardPath}/embed-codes`>;
export type StoryPath = Queried<`${BoardPath}/${'characters' | 'factions'}/${string}`>;
