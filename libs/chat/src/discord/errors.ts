import type { RESTJSONErrorCodes } from '@discordjs/core';
import { DiscordAPIError } from '@discordjs/rest';

export const hasCode = (error: unknown, ...codes: RESTJSONErrorCodes[]) =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

/** Only the message: the error itself carries the request's address, in which there may be an interaction's token. */
export const reasonOf = (error: unknown) => (error as Partial<Error> | undefined)?.message || 'No reason was given.';

/** By REST, or by the gateway's close code 4004, for which the library has only these words. */
export const refusesToken = (error: unknown) =>
  (error instanceof DiscordAPIError && error.status === 401) || reasonOf(error) === 'Authentication failed';
