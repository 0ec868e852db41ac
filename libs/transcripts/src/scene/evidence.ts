import { diceBotsOf, rollWarnings, speakerWarnings } from './dice-evidence';
import { mergeLogs } from './merge';
import { entriesOf, readingWarnings, type Stretch, type Warning } from './scene';

/** The warnings that logs give by themselves, before anyone has named a game or its fighters. */
export function evidenceIn(stretches: readonly Stretch[], diceBots: readonly string[] = []): Warning[] {
  const [only] = stretches;
  const { entries, warnings } =
    only && stretches.length === 1 ? { entries: entriesOf(only, 0), warnings: [] } : mergeLogs(stretches);
  return [
    ...stretches.flatMap(readingWarnings),
    ...warnings,
    ...speakerWarnings(
      entries,
      diceBotsOf(entries, diceBots, () => false),
    ),
    ...entries.flatMap((entry) => entry.rolls.flatMap((roll) => rollWarnings(roll, entry))),
  ];
}
