import { applyDecorators, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Receipt } from '#encounters';
import { Refusal } from '#refusal';
import { AnswersWithHeaders } from '../http/answers';

/** A revision as a header gives it: bare, or quoted as in an ETag. */
export function revisionIn(header: string, text: string): number {
  const digits = /^(?:W\/)?"?(-1|\d{1,10})"?$/.exec(text.trim())?.[1];
  if (digits === undefined)
    throw new Refusal('invalid', `${header} must be a revision, such as 12.`, { field: header });
  return Number(digits);
}

/** The revisions in `If-Match`, any of which will do. */
export function ifRevisionOf({ headers }: FastifyRequest): number[] | undefined {
  const text = headers['if-match'];
  return text === undefined || text === '*' ? undefined : text.split(',').map((tag) => revisionIn('If-Match', tag));
}

export const IfRevision = createParamDecorator((_: unknown, context: ExecutionContext) =>
  ifRevisionOf(context.switchToHttp().getRequest()),
);

export function TakesIfMatch(): MethodDecorator {
  const description = 'The revision that you last saw. If the fight has moved on, the answer is 412.';
  return applyDecorators(ApiHeader({ name: 'If-Match', required: false, description }));
}

/** For a route whose answer is `stamped`. */
export const Stamped = (): MethodDecorator =>
  AnswersWithHeaders({ ETag: "The fight's revision, in quotes.", 'X-Receipt': 'The hash of its last event.' });

/** Puts the revision and the receipt in headers too, for a client that has asked for plain text. */
export function stamped<Answer extends Receipt>(reply: FastifyReply, answer: Answer): Answer {
  void reply.header('etag', `"${answer.revision}"`).header('x-receipt', answer.hash);
  return answer;
}
