import { baseName, type Value, type Values } from '#engine';
import type { FigureBeat } from '../script/beats';
import type { Candidate, Stage } from './candidate';
import { CLAIM, PLAINNESS, REMOTE } from './costs';
import type { Fit } from './fits';
import { withGrants } from './grants';
import { labelOfClaim } from './labels';
import { annotate, type Played, type Proposal } from './rehearsal';

/** The table gave the value that the rules do. */
export function confirming(stage: Stage, last: Played, beat: FigureBeat, fit: Fit, cost: number): Candidate {
  const { played, working, meaning } = fit;
  const isWorthKeeping = meaning.said === working.value && meaning.weight >= PLAINNESS.alone;
  const claims = { ...played.declaration.claims, ...(isWorthKeeping && { [working.name]: working.value }) };
  const noted =
    meaning.weight < PLAINNESS.alone ? last : annotate(last, played, claiming(beat, played, working.name, claims));
  return { ...candidateOf(stage, fit, noted, cost), confirms: meaning.words.value };
}

/** The table went on from a value that is not the rules', or mended one that it gave before. */
export function disputing(stage: Stage, last: Played, beat: FigureBeat, fit: Fit, cost: number): Candidate[] {
  const { played, working, meaning } = fit;
  const claims = { ...impliedBy(beat, fit), ...outlasting(beat, fit), [working.name]: meaning.said };
  const claimed = claiming(beat, played, working.name, claims);
  const revised = stage.rehearsal.revise(last, played, claimed);
  if (!revised) return [];
  const plain = candidateOf(stage, fit, revised, cost + costOfChange(beat, fit));
  if (revised.breaches <= last.breaches) return [plain];

  const values = stage.lexicon.rules[played.declaration.type]?.modifies ?? [];
  const granted = withGrants(stage.grants, Math.max(beat.line.at + 2, played.at), { ...played, ...claimed }, values);
  const excused = granted.flatMap(({ grant, cost: more, change }) => {
    const modified = stage.rehearsal.revise(last, played, { ...claimed, ...change });
    const words = `, with the modifier on line ${grant.line.place.line}`;
    return modified && modified.breaches <= last.breaches
      ? candidateOf(stage, fit, modified, plain.cost + more, words)
      : [];
  });
  return [plain, ...excused.slice(-1)];
}

function costOfChange({ line, figure, isCorrection }: FigureBeat, { played, working }: Fit): number {
  const earlier = played.figures?.[working.name];
  if (!earlier || isCorrection) return 0;
  // The two sides of "3 to 2" are never one value.
  if (earlier.figure.clause === figure.clause) return REMOTE.overtaken;
  return earlier.line.entry === line.entry ? CLAIM.thinkingAloud : CLAIM.unmarkedChange;
}

const NOTHING_DONE: readonly Value[] = [0, 'none', false];

/** Damage that is told after a miss says that it was taken for a hit. */
function impliedBy({ line }: FigureBeat, { played, working, meaning }: Fit): Values {
  if (played.at >= line.at || !NOTHING_DONE.includes(working.value)) return {};
  const suffix = working.name.slice(baseName(working.name).length);
  const implied = Object.entries(meaning.words.implies ?? {}).map(([name, value]) => [name + suffix, value] as const);
  return Object.fromEntries(
    implied.filter(([name, value]) => played.step.workings.some((each) => each.name === name && each.value !== value)),
  );
}

/** What followed from a figure goes with it when it is corrected. */
function outlasting({ line }: FigureBeat, { played: { declaration, figures, step }, working }: Fit): Values {
  const order = step.workings.map(({ name }) => name);
  const isKept = ([name]: [string, Value]) =>
    !figures?.[working.name] ||
    order.indexOf(name) < order.indexOf(working.name) ||
    figures[name]?.line.entry === line.entry;
  return Object.fromEntries(Object.entries(declaration.claims ?? {}).filter(isKept));
}

function claiming(
  beat: FigureBeat,
  { declaration, sentences = [], figures }: Played,
  name: string,
  claims: Values,
): Partial<Proposal> {
  return {
    declaration: { ...declaration, claims },
    sentences: [...sentences, beat.line],
    figures: { ...figures, [name]: beat },
  };
}

function candidateOf(
  { rehearsal }: Stage,
  { played, working, meaning }: Fit,
  last: Played,
  cost: number,
  more = '',
): Candidate {
  return {
    value: `${working.name} ${played.key}${more && ' modified'}`,
    label: () => labelOfClaim(rehearsal, played, working.name, meaning.said) + more,
    cost,
    last,
  };
}
