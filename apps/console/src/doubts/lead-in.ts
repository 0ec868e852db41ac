/** One line alone seldom shows what it means, so it is given with the two before it. */
export function withLeadIn(lines: readonly number[]): readonly number[] {
  return lines.length === 1 ? lines.flatMap((line) => [line - 2, line - 1, line]) : lines;
}
