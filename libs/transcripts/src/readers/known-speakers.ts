const LONGEST_NAME = 100;

/** Nothing marks where the name ends in an emote, so it is matched against those who have been seen to speak. */
export function leadingName(text: string, known: ReadonlySet<string>): string | undefined {
  for (let end = Math.min(text.length, LONGEST_NAME); end > 0; end--) {
    const isBoundary = end === text.length || ` :'’,`.includes(text.charAt(end));
    if (isBoundary && known.has(text.slice(0, end))) return text.slice(0, end);
  }
  return undefined;
}

/** Text wholly between asterisks or underscores is how players emote where there is no command for it. */
export function sayOrEmote(text: string): { kind: 'say' | 'emote'; text: string } {
  const mark = text.charAt(0);
  const inner = text.slice(1, -1);
  const isWrapped = (mark === '*' || mark === '_') && text.endsWith(mark) && inner !== '' && !inner.includes(mark);
  return isWrapped ? { kind: 'emote', text: inner } : { kind: 'say', text };
}
