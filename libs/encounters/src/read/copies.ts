import type { Stamp } from '#evidence';
import type { ComparedCopy } from '../decide/copy';
import type { Encounter } from '../encounter';
import type { QuotedLine } from '../events/catalogue';
import type { ViewedFight } from './viewed-fight';

type ShownLine = QuotedLine & { readonly hidden?: true };

export interface DifferenceView {
  /** The actions that were read from its quoted lines. */
  readonly actions: readonly number[];
  /** What the fight's own log has here, and what the copy has. Either may have nothing. */
  readonly quoted: readonly ShownLine[];
  readonly copied: readonly ShownLine[];
}

export interface CopyView extends Pick<ComparedCopy, 'file' | 'format' | 'digest' | 'of'> {
  /** How many of its lines the fight's own log has too. */
  readonly shared: number;
  readonly differences: readonly DifferenceView[];
  readonly lines: readonly ShownLine[];
}

export interface CopyList {
  /** `fighters` are the names of its author's combatants, since not every reader may know members' names. */
  readonly copies: readonly (CopyView & Stamp & { readonly fighters: readonly string[] })[];
}

const shownIf = (shows: boolean, { file, line, time, speaker, text }: QuotedLine): ShownLine =>
  shows ? { file, line, time, speaker, text } : { file, line, time, text: '', hidden: true };

export function viewCopy({ encounter, filter }: ViewedFight, copy: ComparedCopy): CopyView {
  const { file, format, digest, of } = copy;
  const lines = copy.lines.map((line) => shownIf(filter.showsCopiedLine(line, of), line));
  const copied = new Map(lines.map((line) => [line.line, line]));
  const quoted = new Map(encounter.lines.filter((line) => line.file === of).map((line) => [line.line, line]));
  const actionsAt = actionsByLine(encounter, of);
  const differences = copy.differences.map((difference) => ({
    actions: [...new Set(difference.quoted.flatMap((line) => actionsAt.get(line) ?? []))],
    quoted: difference.quoted
      .flatMap((line) => quoted.get(line) ?? [])
      .map((line) => shownIf(filter.showsLine(line), line)),
    copied: difference.copied.flatMap((line) => copied.get(line) ?? []),
  }));
  const shared = copy.lines.filter(({ differs, beside }) => !differs && beside.length > 0).length;
  return { file, format, digest, of, shared, differences, lines };
}

export function viewCopies(viewed: ViewedFight): CopyList {
  const { encounter } = viewed;
  const copies = encounter.copies.map(({ author, time, ...copy }) => ({
    ...viewCopy(viewed, copy),
    ...{ author, time },
    fighters: encounter.combatants.filter(({ owner }) => owner === author).map(({ name }) => name),
  }));
  return { copies };
}

function actionsByLine({ history }: Encounter, file: string | undefined): Map<number, number[]> {
  const byLine = new Map<number, number[]>();
  for (const {
    number,
    action: { source },
  } of history.steps) {
    const places = source ? [source, ...(source.elsewhere ?? [])] : [];
    for (const line of places.flatMap((place) => ((place.file ?? file) === file ? place.lines : [])))
      byLine.set(line, [...(byLine.get(line) ?? []), number]);
  }
  return byLine;
}
