import type { RefusalDetails } from '#refusal';

/** An RFC 9457 problem document. */
export interface Problem extends RefusalDetails {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly detail: string;
  /** Finds this request in the service's log. */
  readonly requestId: string;
}
