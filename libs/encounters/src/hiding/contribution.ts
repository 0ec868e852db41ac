import { type Action, type Identity, lookOf } from '#engine';
import type { Copy, Encounter, PlayedAction } from '../encounter';
import type { QuotedLine } from '../events/catalogue';

/** A member, and all that they can be known by. */
export interface Person {
  readonly id: string;
  /** The looks of the names that they, and no other member, have gone by here or in a chat. */
  readonly names: ReadonlySet<string>;
  /** Those that are theirs today. */
  readonly characters: ReadonlySet<string>;
}

/** What one person has said in one fight, hidden or not. */
export interface Contribution {
  readonly combatants: readonly Identity[];
  readonly actions: readonly PlayedAction[];
  /** Others' actions whose post was taken from a line of theirs. */
  readonly quotedIn: readonly PlayedAction[];
  readonly lines: readonly QuotedLine[];
  /** Whether a line, of the log or of a copy, was spoken by them. */
  readonly spoke: (line: QuotedLine) => boolean;
  /** Their own copies whole, and of the others only their lines. */
  readonly copies: readonly Copy[];
  readonly seeds: Encounter['addedSeeds'];
  readonly wroteTitle: boolean;
}

/** The lines that an action was read from. */
export function citationsIn({ lines }: Encounter): (action: Action) => QuotedLine[] {
  const byNumber = new Map<number, QuotedLine[]>();
  for (const line of lines) byNumber.set(line.line, [...(byNumber.get(line.line) ?? []), line]);
  return ({ source }) =>
    (source ? [source, ...(source.elsewhere ?? [])] : []).flatMap(({ file, lines: numbers }) =>
      numbers.flatMap((number) => byNumber.get(number) ?? []).filter((line) => (file ?? line.file) === line.file),
    );
}

/** A post is made of rows of story. A dice bot's line is cited too, but is no part of it. */
function isInPost({ text }: QuotedLine, { text: post = '' }: Action): boolean {
  const rows = text.replace(/^\/me /, '').split('\n');
  return post.split('\n').some((written) => rows.some((row) => row.trim() !== '' && written.endsWith(row)));
}

export function contributionOf(encounter: Encounter, { id, names, characters }: Person): Contribution {
  const { actions, snapshots, lines, copies, addedSeeds, openedBy } = encounter;
  // A ruling may have taken back the action with which somebody joined.
  const entered = [...encounter.combatants, ...actions.flatMap(({ step }) => step.action.combatant ?? [])];
  const cast = new Map<string, Identity>(entered.map((each) => [each.id, each]));
  const isOwn = ({ owner, character = '' }: Identity) =>
    owner === undefined ? characters.has(character) : owner === id;
  const combatants = [...cast.values()].filter(isOwn);

  // Whoever records a fight sends everyone's posts, so a post is its actor's player's before it is its sender's.
  function wrote({ author, step: { action, number } }: PlayedAction): boolean {
    const actor = action.combatant ?? cast.get(action.actor ?? '');
    if (actor && (isOwn(actor) || actor.owner !== undefined)) return isOwn(actor);
    return author === id && number > (snapshots[0]?.actions ?? 0);
  }
  const [own, others] = [actions.filter(wrote), actions.filter((each) => !wrote(each))];

  const cited = citationsIn(encounter);
  const storyOf = ({ step: { action } }: PlayedAction) => cited(action).filter((line) => isInPost(line, action));
  const voicesOf = (played: PlayedAction[]) => played.flatMap(storyOf).map(({ speaker = '' }) => lookOf(speaker));
  const rivals = new Set([...cast.values()].filter((each) => !isOwn(each)).map(({ name }) => lookOf(name)));
  const othersVoices = new Set(voicesOf(others));
  const speakers = new Set([
    ...names,
    ...combatants.map(({ name }) => lookOf(name)),
    ...voicesOf(own).filter((voice) => !othersVoices.has(voice)),
  ]);
  const spoke = ({ speaker }: QuotedLine) => !!speaker && speakers.has(lookOf(speaker)) && !rivals.has(lookOf(speaker));

  return {
    combatants,
    actions: own,
    quotedIn: others.filter((each) => storyOf(each).some(spoke)),
    lines: lines.filter(spoke),
    spoke,
    copies: copies.map((copy) => (copy.author === id ? copy : { ...copy, lines: copy.lines.filter(spoke) })),
    seeds: addedSeeds.filter(({ author }) => author === id),
    wroteTitle: openedBy === id && combatants.length > 0,
  };
}
