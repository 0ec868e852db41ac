import type { DraftAnswer } from '@api/imports/imports.types';
import type { Data } from '#engine';
import type { Match } from '#transcripts';
import { post } from '../api/client';
import { asText } from '../forms/schema';
import { idsFor } from '../play/combatant-ids';
import type { Source } from './source';

/** The game and its fighters, as typed. */
export interface Setup {
  readonly ruleset: string;
  readonly title: string;
  readonly kind: string;
  readonly playedAt: string;
  readonly options: Data;
  readonly combatants: readonly Data[];
}

/** What staff have said about a draft. The draft itself is worked out afresh from these. */
export interface Mends {
  readonly speakers: readonly Match[];
  readonly answers: Readonly<Record<string, string>>;
  readonly edits: Readonly<Record<string, readonly Data[]>>;
}

export const NO_SETUP: Setup = { ruleset: '', title: '', kind: 'pvp', playedAt: '', options: {}, combatants: [] };
export const NO_MENDS: Mends = { speakers: [], answers: {}, edits: {} };

export const idsOf = ({ combatants }: Setup): string[] => idsFor(combatants.map(({ name }) => asText(name)));

export function requestOf(sources: readonly Source[], setup: Setup, mends: Mends) {
  const ids = idsOf(setup);
  const fight = {
    ...setup,
    title: setup.title || undefined,
    playedAt: setup.playedAt ? new Date(setup.playedAt).toISOString() : undefined,
    combatants: setup.combatants.map((combatant, index) => ({ ...combatant, id: ids[index] })),
  };
  return { logs: sources.map(({ id, from, to, shiftMinutes }) => ({ id, from, to, shiftMinutes })), fight, ...mends };
}

export type ImportRequest = ReturnType<typeof requestOf>;

export const draftOf = (request: ImportRequest) => post<DraftAnswer>('/v1/imports/drafts', request);
