import { valuesOf } from '#engine';
import { isOutOfCharacter, isPost, type Beat, type Passage } from './beats';
import type { Claim } from './claims';
import { ahead, LOOK_AROUND, type Desk } from './desk';
import type { Proposal } from './proposals';

export function contradicts({ proposals }: Desk, { value, said }: Claim, { declaration, step }: Proposal): boolean {
  return proposals.accepts(declaration.type, value, said) && valuesOf(step)[value] !== said;
}

/**
 * Whether a contradicting claim is about a roll that the log lacks, and not about the action before it. Charged to that
 * action it would be a finding against someone who did nothing wrong, so staff are asked whenever play has moved on.
 */
export function isForMissingRoll(desk: Desk, passage: Passage, claim: Claim, proposal: Proposal): boolean {
  const { actor } = proposal.declaration;
  const [roll] = proposal.throws;
  if (!roll || proposal.edited) return false;

  const since = passagesSince(desk, proposal);
  const wasDeclared = proposal.passages.some((each) => declares(each) && !since.includes(each));
  const isDeclaredAnew =
    wasDeclared &&
    ahead(desk).next?.fighter !== actor &&
    since.some((each) => each.author === actor && each.entry !== roll.entry && declares(each));
  const hasMovedOn =
    since.some((each) => each.author !== undefined && isBetween(each, roll, passage) && isPost(each)) ||
    desk.proposals.all.slice(proposal.step.number).some((each) => !desk.proposals.isAnswer(each.declaration.type));
  if (!isDeclaredAnew && !hasMovedOn) return false;

  const text =
    `This gives ${claim.value} as ${String(claim.said)}, which does not fit ${desk.cast.nameOf(actor)}'s roll on line ` +
    `${roll.place.line}. It may be for a later roll that the log lacks. Is it about the roll on line ${roll.place.line}?`;
  return !desk.questions.confirm(`${passage.key}:about`, text, [passage.place, roll.place], !isDeclaredAnew);
}

/** The passages after the last die of an action and of the answers to it, up to the one being read. */
function passagesSince({ beats, at, proposals }: Desk, proposal: Proposal): Passage[] {
  const next = proposals.all[proposal.step.number];
  const answer = next && proposals.isAnswer(next.declaration.type) ? next.throws : [];
  const throws = new Set<Beat>([...proposal.throws, ...answer]);
  const recent = beats.slice(Math.max(0, at - LOOK_AROUND), at + 1);
  return recent.slice(recent.findLastIndex((beat) => throws.has(beat)) + 1).filter((beat) => beat.kind === 'passage');
}

const declares = ({ claims, text }: Passage): boolean =>
  claims.some(({ kind }) => kind === 'declared') && !isOutOfCharacter(text);

const isBetween = ({ entry }: Beat, first: Beat, last: Beat): boolean => entry !== first.entry && entry !== last.entry;
