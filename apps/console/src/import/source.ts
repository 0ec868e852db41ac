import type { HeldLog } from '@api/imports/imports.types';
import { post, withQuery } from '../api/client';

export interface HowToRead {
  readonly format?: string;
  readonly dateOrder?: string;
  readonly encoding?: string;
}

/** A log that has been sent. The file is kept so that it can be read again in another way. */
export interface Source {
  readonly file: File;
  readonly how: HowToRead;
  readonly id: string;
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  readonly shiftMinutes?: number | undefined;
}

const MOST_BYTES = 50 * 1024 * 1024;

export const pathOf = ({ id }: Pick<Source, 'id'>) => `/v1/imports/logs/${id}`;

export async function send(file: File, how: HowToRead = {}): Promise<Source> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is over 50 MB. Cut it down to the days around the fight.`);
  const { id } = await post<HeldLog>(withQuery('/v1/imports/logs', { name: file.name.slice(-200), ...how }), file);
  return { file, how, id };
}
