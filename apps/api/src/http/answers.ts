import type { Readable } from 'node:stream';
import { applyDecorators } from '@nestjs/common';
import { ApiExtension, ApiResponse } from '@nestjs/swagger';

// The OpenAPI document takes each answer from its method's return type. These say what a plain type cannot.

/** A `Value` as JSON, sent in pieces. */
export interface JsonStream<Value> extends Readable {
  readonly carries?: Value;
}

/** The media type of the string or the bytes that a route returns, where that is not text/plain. */
export const AnswersAs = (mediaType: string): MethodDecorator => ApiExtension('x-text-type', mediaType);

/** What each header of a route's answer means, by its name. */
export function AnswersWithHeaders(meanings: Readonly<Record<string, string>>): MethodDecorator {
  const headers = Object.entries(meanings).map(([name, description]) => [
    name,
    { description, schema: { type: 'string' } },
  ]);
  return ApiExtension('x-headers', Object.fromEntries(headers));
}

/** For a route that sets its own status by `?dryRun`. */
export function HasDryRun(): MethodDecorator {
  return applyDecorators(
    ApiResponse({ status: 200, description: 'A dry run: nothing was stored.' }),
    ApiResponse({ status: 201 }),
  );
}
