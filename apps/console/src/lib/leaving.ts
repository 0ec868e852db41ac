const atRisk = new Set<string>();

const ask = (event: BeforeUnloadEvent) => event.preventDefault();

/** While the browser has refused to store something, it asks before the page is closed or reloaded. */
export function warnOnLeaving(subject: string, isAtRisk: boolean): void {
  if (isAtRisk) atRisk.add(subject);
  else atRisk.delete(subject);
  if (atRisk.size > 0) addEventListener('beforeunload', ask);
  else removeEventListener('beforeunload', ask);
}
