export interface WebhookView {
  /** Of the URL, whose rest is a secret and is never shown again. Null when there is no webhook. */
  readonly host: string | null;
  readonly since: string | null;
  readonly lastSentAt: string | null;
  /** Cleared by the next delivery. */
  readonly lastFailure: { readonly time: string; readonly reason: string; readonly retryAt: string | null } | null;
}

export interface WebhookTest {
  readonly delivered: boolean;
  readonly reason: string | null;
}
