import { baseName, entryOf, targetsOf, type Value, type Values, type Working } from '#engine';
import { fighterOf } from '../english/grammar';
import type { FigureBeat } from '../script/beats';
import type { ClaimMeaning } from '../script/figures';
import { isSameVoice, type Said } from '../script/script';
import { NOTHING, type Candidate, type Stage } from './candidate';
import { CLAIM, PLAINNESS, REMOTE } from './costs';
import { withGrants } from './grants';
import { labelOfClaim } from './labels';
import { readTotal } from './read-total';
import { annotate, latest, type Played, type Proposal } from './rehearsal';

/** How many actions back a claim can reach. */
const REACH = 6;
/** How far from the truth a number with no label may be, and still be taken for a slip. */
const WIDEST_SLIP = 25;

/** A figure, as a claim of one action's value. */
interface Fit {
  readonly played: Played;
  readonly meaning: ClaimMeaning;
  readonly working: Working;
  readonly remoteness: number;
}

/** What a number or a verdict may be a claim of, right or wrong, and that it may be none. */
export function readFigure(stage: Stage, last: Played | undefined, beat: FigureBeat): Candidate[] {
  const { figure } = beat;
  const nothing = (cost: number): Candidate => ({
    value: NOTHING,
    label: () => 'Nothing that bears on the fight',
    cost,
    last,
    isLooseEnd: cost >= PLAINNESS.hintedTotal,
  });
  const totals = readTotal(stage, last, beat);
  const recent = latest(last, REACH);
  const fits = recent.flatMap((played, index) => fitsOf(mending(stage, beat, played), played, recent.slice(0, index)));
  if (fits.some(({ played, remoteness }) => played.isEdited && remoteness === 0)) return [nothing(0)];
  if (!last) return [...totals, nothing(Math.min(figure.weight, PLAINNESS.unplaced))];

  const retold = retoldRoll(stage, last, beat);
  if (retold) return [retold, nothing(PLAINNESS.hinted)];

  const candidates = [...totals];
  const disputed = new Set<Played>();
  const gapOf = ({ meaning: { said }, working: { value } }: Fit) => Math.abs(Number(said) - Number(value)) || 0;
  const near = fits.filter(({ played, remoteness }) => !played.isEdited && remoteness < figure.weight + REMOTE.slight);
  near.sort((a, b) => b.meaning.weight - a.meaning.weight || gapOf(a) - gapOf(b));
  const costOf = (fit: Fit) => fit.remoteness + Math.max(0, figure.weight - fit.meaning.weight) / 2;
  const isRight = (fit: Fit) => agrees(fit, beat) || isBesideThePoint(fit, beat, recent);
  if (!beat.isCorrection) {
    const total = totals.find(({ cost, confirms }) => confirms !== undefined && cost === 0);
    if (total) return [total];
    const plainlyRight = near.find((fit) => costOf(fit) === 0 && isRight(fit));
    if (plainlyRight) return [confirming(stage, last, beat, plainlyRight, 0)];
  }
  for (const fit of near) {
    const cost = costOf(fit);
    if (isRight(fit)) candidates.push(confirming(stage, last, beat, fit, cost));
    else if (
      !disputed.has(fit.played) &&
      !(fit.remoteness >= REMOTE.anothers && fit.played.figures?.[fit.working.name]) &&
      isConceivable(stage, fit)
    ) {
      disputed.add(fit.played);
      candidates.push(...disputing(stage, last, beat, fit, cost + Math.max(0, figure.weight - fit.meaning.weight) / 2));
    }
  }

  // The less clear it is what a figure is about, the less it weighs.
  const nearest = totals.length > 0 ? 0 : Math.min(...fits.map(({ remoteness }) => remoteness));
  const isRepeated =
    !beat.isCorrection &&
    fits.some(
      ({ played, working, remoteness, meaning }) =>
        meaning.weight >= figure.weight &&
        remoteness === nearest &&
        nearest <= REMOTE.slight &&
        (played.figures?.[working.name]?.figure.weight ?? 0) >= Math.min(figure.weight, PLAINNESS.hinted) &&
        working.expected === undefined,
    );
  const most =
    isRepeated && totals.length === 0 ? PLAINNESS.repeated : Math.max(PLAINNESS.unplaced, figure.weight - 2 * nearest);
  const isAwaited = [...disputed].some((played) => isOwnInitiative(played, beat.line) && !played.figures);
  return [
    ...candidates,
    nothing(isAwaited && figure.weight >= PLAINNESS.alone ? PLAINNESS.total : Math.min(figure.weight, most)),
  ];
}

/** A correction need not name what it corrects: "*80" is whichever wrong figure it puts right. */
function mending({ lexicon }: Stage, beat: FigureBeat, { step }: Played): FigureBeat {
  const { figure } = beat;
  const mended =
    beat.isCorrection &&
    step.findings.find(
      ({ expected }) => typeof expected === 'number' && Math.abs(expected) === Math.abs(figure.token.number ?? NaN),
    );
  const words =
    mended && lexicon.claims.find(({ value, is }) => is === undefined && value === baseName(mended.value ?? ''));
  if (!words || mended.expected === undefined) return beat;
  return { ...beat, figure: { ...figure, claims: [{ words, said: mended.expected, weight: PLAINNESS.stated }] } };
}

/** "73, not 37": whoever tells their own roll may mistype it. What they made of the wrong number goes with it. */
function retoldRoll(
  { rehearsal }: Stage,
  last: Played,
  { line, figure: { token, echo }, isCorrection }: FigureBeat,
): Candidate | undefined {
  const [roll] = last.throws ?? [];
  const wrong = roll?.roll.told && isCorrection && isSameVoice(roll, line) ? roll.roll.total : undefined;
  const isRetold = echo === undefined || echo === wrong;
  if (
    wrong === undefined ||
    !isRetold ||
    !token.number ||
    token.number === wrong ||
    token.mark ||
    !line.tokens.some(({ number }) => number === wrong)
  )
    return undefined;
  const rolls = Object.fromEntries(
    Object.entries(last.declaration.rolls ?? {}).map(([purpose, face]) => [
      purpose,
      face === wrong ? (token.number ?? face) : face,
    ]),
  );
  const revised = rehearsal.revise(last, last, {
    declaration: { ...last.declaration, rolls, claims: {} },
    figures: {},
    sentences: [...(last.sentences ?? []), line],
  });
  return (
    revised && {
      value: `roll ${last.key}`,
      label: () => `The roll was ${token.number}, not ${wrong}`,
      cost: 0,
      last: revised,
    }
  );
}

function fitsOf(beat: FigureBeat, played: Played, later: readonly Played[]): Fit[] {
  const named = [beat.figure.object, beat.figure.subject].map(fighterOf);
  const workingOf = ({ step }: Played, { words }: ClaimMeaning) => {
    const workings = step.workings.filter(({ name }) => baseName(name) === words.value);
    const unclaimed = workings.find(({ name }) => !played.figures?.[name]);
    return workings.find(({ name }) => named.some((id) => name.endsWith(`:${id}`))) ?? unclaimed ?? workings[0];
  };
  const since = later.filter((each) => each.throws && each.at < beat.line.at);
  const rivals = since.filter((each) => beat.figure.claims.some((meaning) => workingOf(each, meaning)));
  return beat.figure.claims.flatMap((meaning) => {
    const working = workingOf(played, meaning);
    const remoteness = working ? remotenessOf(beat, meaning, played, since, rivals) : Infinity;
    return working && remoteness < Infinity ? { played, meaning, working, remoteness } : [];
  });
}

/** `since` are the actions rolled between this one and the figure; `rivals` are those of them that it could be about. */
function remotenessOf(
  { line, figure, ahead }: FigureBeat,
  { words, weight }: ClaimMeaning,
  played: Played,
  since: readonly Played[],
  rivals: readonly Played[],
): number {
  const { actor } = played.step.action;
  const isParty = ({ step: { action } }: Played) =>
    action.actor === line.fighter || targetsOf(action).includes(line.fighter ?? '');
  // A figure that is known beforehand is its speaker's own, unless they say whose it is.
  const about = figure.subject === 'second' ? 'another' : (fighterOf(figure.subject) ?? line.fighter);
  const isAnothers =
    words.known !== undefined &&
    about !== undefined &&
    (about === 'another'
      ? actor === line.fighter
      : about !== actor && !targetsOf(played.step.action).includes(about)
        ? true
        : about !== actor && about === line.fighter);
  const whose = isAnothers ? REMOTE.anothers : 0;

  const isEchoed = ({ throws }: Played) => throws?.some(({ roll }) => roll.total === figure.echo) ?? false;
  if (isEchoed(played) && (figure.token.number === undefined || weight >= PLAINNESS.hinted)) return 0;
  if (isOwnInitiative(played, line) && since.every((each) => each.declaration.type === played.declaration.type))
    return 0;
  if (played.at > line.at) {
    const isForIt = ahead !== undefined && (played.throws?.includes(ahead) ?? false);
    const isOutcome = !words.known && !(words.implies && words.is === undefined);
    if (!isForIt || (isOutcome && ahead.entry !== line.entry)) return Infinity;
    return whose + (words.known || figure.isConditional || ahead.entry === line.entry ? 0 : REMOTE.slight);
  }

  const hasMovedOn =
    ahead !== undefined &&
    (ahead.entry === line.entry
      ? played.throws?.[0]?.entry !== line.entry
      : words.known !== undefined && line.fighter !== undefined && since.length + Number(actor !== line.fighter) > 0);
  if (rivals.some(({ throws }) => throws?.[0]?.entry === line.entry) && played.throws?.[0]?.entry !== line.entry)
    return Infinity;
  if (hasMovedOn || rivals.some(isEchoed)) return REMOTE.overtaken;
  const isAlike = (other: Played | undefined) =>
    other?.declaration.actor === actor && other?.declaration.type === played.declaration.type;
  const isBatch = since.every(isAlike);
  if (figure.ordinal && isBatch && (since.length > 0 || isAlike(played.previous))) {
    const earlier = latest(played.previous, REACH).findIndex((each) => !isAlike(each));
    return figure.ordinal === (earlier === -1 ? played.step.number : earlier + 1) ? 0 : Infinity;
  }
  if (rivals.length === 0)
    return whose + REMOTE.eachRoll * since.filter((each) => !isSameVoice(each.throws?.[0] ?? line, line)).length;
  if (isBatch) return whose + REMOTE.batch;
  const isAnswered =
    since.length === 1 &&
    since[0]?.step.facts.some((fact) => fact.type === 'ResponseSettled' && fact.action === played.step.number);
  if (
    isAnswered &&
    typeof figure.token.number === 'number' &&
    (weight < PLAINNESS.stated || actor === about || about === 'another')
  )
    return actor === about ? 0 : REMOTE.slight;
  const isOwn =
    line.fighter !== undefined &&
    (actor === line.fighter
      ? !rivals.some((each) => each.step.action.actor === actor)
      : isParty(played) && !rivals.some(isParty));
  return whose + (isOwn && !played.figures?.[words.value] ? REMOTE.slight : REMOTE.overtaken);
}

/** Everyone rolls for initiative at once, and each then tells their own total. */
const isOwnInitiative = ({ at, step }: Played, line: Said) =>
  at < line.at && step.action.actor === line.fighter && step.facts.some(({ type }) => type === 'InitiativeRolled');

function agrees({ meaning: { said, words }, working: { value } }: Fit, { figure }: FigureBeat): boolean {
  // "AR 30" is the -30 of the sheet.
  const isUnsigned = typeof said === 'number' && !figure.token.isSigned && value === -said;
  return value === said || isUnsigned || (words.covers?.includes(value) ?? false);
}

/** Damage that was only what a hit would do, or that someone did take, by a botch or a burn or after a defence. */
function isBesideThePoint(
  { played, meaning: { said, words, weight }, working }: Fit,
  { line, figure }: FigureBeat,
  recent: readonly Played[],
): boolean {
  if (!words.implies || typeof said !== 'number') return false;
  const isDenied = Object.entries(words.implies).some(
    ([name, value]) => (entryOf(played.declaration.claims, name) ?? value) !== value,
  );
  const wasTaken = recent
    .slice(0, recent.indexOf(played) + 1)
    .some(({ step }) => step.facts.some((fact) => fact.type === 'DamageTaken' && fact.amount === said));
  return (
    said === 0 ||
    wasTaken ||
    (working.value === 0 && weight >= PLAINNESS.hinted && (played.at > line.at || figure.isConditional || isDenied))
  );
}

/** A number with no label is no claim of something that it is nowhere near. */
function isConceivable(
  { lexicon }: Stage,
  { played, meaning: { said, weight, words }, working: { value } }: Fit,
): boolean {
  const rule = entryOf(lexicon.rules[played.declaration.type]?.values, words.value);
  if (!rule?.schema.safeParse(said).success) return false;
  if (weight >= PLAINNESS.stated || typeof said !== 'number' || typeof value !== 'number') return true;
  return value === 0
    ? weight >= PLAINNESS.hinted
    : Math.abs(said - value) <= Math.max(2, Math.min(WIDEST_SLIP, Math.abs(value) / 2));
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

function confirming(stage: Stage, last: Played, beat: FigureBeat, fit: Fit, cost: number): Candidate {
  const { played, working, meaning } = fit;
  const isWorthKeeping = meaning.said === working.value && meaning.weight >= PLAINNESS.alone;
  const claims = { ...played.declaration.claims, ...(isWorthKeeping && { [working.name]: working.value }) };
  const noted =
    meaning.weight < PLAINNESS.alone ? last : annotate(last, played, claiming(beat, played, working.name, claims));
  return { ...candidateOf(stage, fit, noted, cost), confirms: meaning.words.value };
}

/** The table went on from a value that is not the rules', or mended one that it gave before. */
function disputing(stage: Stage, last: Played, beat: FigureBeat, fit: Fit, cost: number): Candidate[] {
  const { played, working, meaning } = fit;
  const suffix = working.name.slice(baseName(working.name).length);
  const earlier = played.figures?.[working.name];
  const change =
    !earlier || beat.isCorrection
      ? 0
      : earlier.line.entry === beat.line.entry
        ? CLAIM.thinkingAloud
        : CLAIM.unmarkedChange;

  // What followed from a figure goes with it when it is corrected.
  const order = played.step.workings.map(({ name }) => name);
  const isKept = ([name]: [string, Value]) =>
    !earlier ||
    order.indexOf(name) < order.indexOf(working.name) ||
    played.figures?.[name]?.line.entry === beat.line.entry;
  const implied = Object.entries(meaning.words.implies ?? {}).filter(
    ([name]) =>
      played.at < beat.line.at &&
      order.includes(name + suffix) &&
      ['boolean', 'number'].includes(typeof working.value) === (typeof meaning.said !== 'string'),
  );
  const claims = {
    ...Object.fromEntries(
      implied
        .filter(([name, value]) =>
          played.step.workings.some(
            (each) => each.name === name + suffix && each.value !== value && [0, 'none', false].includes(working.value),
          ),
        )
        .map(([name, value]) => [name + suffix, value]),
    ),
    ...Object.fromEntries(Object.entries(played.declaration.claims ?? {}).filter(isKept)),
    [working.name]: meaning.said,
  };
  const claimed = claiming(beat, played, working.name, claims);
  const revised = stage.rehearsal.revise(last, played, claimed);
  if (!revised) return [];
  const plain = candidateOf(stage, fit, revised, cost + change);
  if (revised.breaches <= last.breaches) return [plain];

  const values = stage.lexicon.rules[played.declaration.type]?.modifies ?? [];
  const modified = withGrants(
    stage.grants,
    Math.max(beat.line.at + 2, played.at),
    { ...played, ...claimed },
    values,
  ).flatMap(({ grant, cost: more, change: granted }) => {
    const excused = stage.rehearsal.revise(last, played, { ...claimed, ...granted });
    const words = `, with the modifier on line ${grant.line.place.line}`;
    return excused && excused.breaches <= last.breaches
      ? candidateOf(stage, fit, excused, cost + change + more, words)
      : [];
  });
  return [plain, ...modified.slice(-1)];
}
