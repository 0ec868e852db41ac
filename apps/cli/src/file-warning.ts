/** On standard error, so that what a command prints can still be piped. */
export function warnAbout(path: string): (warning: string) => void {
  return (warning) => console.error(`Warning (${path}): ${warning}`);
}
