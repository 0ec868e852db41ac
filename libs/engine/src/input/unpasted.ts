/** Undoes what a trip through a chat window or a web page does to a file. Every line keeps its number. */
export function unpasted(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  const [first, last] = [lines.findIndex(isWritten), lines.findLastIndex(isWritten)];
  if (/^```\w*\s*$/.test(lines[first] ?? '') && lines[last]?.trim() === '```') lines[first] = lines[last] = '';

  // Only in JSON is a line that starts with // sure to be a comment: in a YAML post it may be a player's aside.
  const isComment = (line: string) => line.trimStart().startsWith('//');
  const isJson = lines.find((line) => isWritten(line) && !isComment(line))?.startsWith('{');
  // No-break spaces are mended in the indent and after the key, and kept in what the player wrote.
  const spaced = (line: string) => line.replace(/^[\s-]*(?:\w+:\s)?/, (lead) => lead.replaceAll('\u00a0', ' '));
  return lines.map((line) => (isJson && isComment(line) ? '' : spaced(line))).join('\n');
}

function isWritten(line: string): boolean {
  return line.trim() !== '';
}
