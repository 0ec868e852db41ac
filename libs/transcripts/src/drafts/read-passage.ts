import { findCombatant, valuesOf, type Value } from '#engine';
import { isOutOfCharacter, isPost, type Passage } from './beats';
import type { Claim } from './claims';
import { ahead, wasRolledFirst, type Desk } from './desk';
import { contradicts, isForMissingRoll } from './late-claims';
import type { Proposal } from './proposals';
import { readExit, takeTheBlow } from './unrolled';

const HEALS = /\b(?:heal\w{0,3}|potion|bandag\w{1,3}|stimpak|mends|regenerat\w{1,3})\b/i;
/** How far back a GM may resolve: a round of a skirmish. */
const RECENT_ACTIONS = 12;

/** Gives each claim in a passage to the action that it is about, or keeps it for the roll that the passage announces. */
export function readPassage(desk: Desk, passage: Passage): void {
  const subject =
    passage.author ?? (passage.entry.message.speaker === null ? undefined : desk.namedIn(passage.text)[0]);
  const own = ownAction(desk, passage, subject);
  const mayAnnounce = mayAnnounceNext(desk, passage, own);
  const kept: Claim[] = [];

  const placed = passage.claims
    .filter(({ kind }) => kind !== 'health' && kind !== 'damage-taken')
    .map((claim) => {
      if (claim.isConditional || (claim.kind === 'declared' && mayAnnounce)) return { claim, proposal: undefined };
      return { claim, proposal: claim.isSuffered || claim.kind === 'exchange' ? blowOn(desk, passage, claim) : own };
    });
  const doubt = placed.find(({ claim, proposal }) => proposal && contradicts(desk, claim, proposal));
  const disowned = doubt?.proposal && isForMissingRoll(desk, passage, doubt.claim, doubt.proposal) && doubt.proposal;

  for (const { claim, proposal } of placed) {
    if (proposal && proposal === disowned) continue;
    if (proposal && desk.proposals.accepts(proposal.declaration.type, claim.value, claim.said))
      state(desk, proposal, passage, claim.value, claim.said);
    else if (!claim.isSuffered && (claim.kind === 'declared' || claim.value === 'damage' || !passage.author))
      kept.push(claim);
  }
  for (const claim of passage.claims)
    if (claim.kind === 'health' || claim.kind === 'damage-taken') readHealth(desk, passage, claim);

  const isAboutOwn = subject !== undefined || passage.entry.message.speaker === null;
  const follows =
    isAboutOwn && own !== undefined && own === desk.proposals.all.at(-1) && !mayAnnounce && kept.length === 0;
  const isSpent = passage.claims.length > 0 && isOutOfCharacter(passage.text);
  const announces =
    kept.length > 0 || (!isSpent && (passage.author !== undefined || passage.entry.message.speaker === null));
  if (follows && !passage.isAside && own !== disowned) link(own, passage);
  else if (announces) desk.announced.push({ passage, fighter: subject, claims: kept });
  readExit(desk, passage);
}

/** Whether a passage can be about the next roll. Between two rolls of one fighter it can be about either. */
function mayAnnounceNext(desk: Desk, { entry, author, claims }: Passage, own: Proposal | undefined): boolean {
  const { next } = ahead(desk);
  if (!next) return false;
  if (next.entry === entry) return true;
  if (entry.message.speaker === null && author === undefined) return own?.throws[0]?.entry !== entry;
  // A GM may give the chance between a post and its roll.
  if (author === undefined)
    return (
      !claims.some(({ kind }) => kind === 'outcome') &&
      desk.announced.some((each) => each.fighter && each.claims.length > 0)
    );
  if ((next.fighter ?? author) !== author) return false;
  // Where each roll is followed by its post, the next roll will have one of its own.
  const { passages } = ahead(desk, desk.beats.indexOf(next, desk.at));
  const isFollowed = passages.some((each) => each.author === author && isPost(each));
  const isInitiative = own && desk.proposals.rules[own.declaration.type]?.timing === 'initiative';
  return !own || Boolean(isInitiative) || own !== desk.proposals.all.at(-1) || !wasRolledFirst(own) || !isFollowed;
}

/** The action that a passage could be reporting on: its subject's, if nothing but an answer to it has happened since. */
function ownAction(desk: Desk, passage: Passage, subject: string | undefined): Proposal | undefined {
  const { all } = desk.proposals;
  const last = all.at(-1);
  if (subject === undefined) return last;
  if (passage.author === undefined) {
    // With two channels stamped by the minute, a GM's word can seem to come before the roll.
    const isUnrolled =
      desk.announced.some(({ fighter, claims }) => fighter === subject && claims.length > 0) &&
      ahead(desk).next?.entry.message.time === passage.entry.message.time;
    return isUnrolled
      ? undefined
      : all.slice(-RECENT_ACTIONS).findLast(({ declaration }) => declaration.actor === subject);
  }
  const answered = last && desk.proposals.isAnswer(last.declaration.type) ? all.at(-2) : undefined;
  return [last, answered].find((proposal) => proposal?.declaration.actor === subject);
}

/** The latest action with this value; for something suffered, the latest against the one who suffers it. */
function blowOn(desk: Desk, passage: Passage, { value, clause, isSuffered }: Claim): Proposal | undefined {
  const victim = isSuffered
    ? (desk.namedIn(clause.split(/\b(?:tak|took|suffer)/i)[0] ?? '').at(-1) ?? passage.author)
    : undefined;
  const { all, rules } = desk.proposals;
  return all.slice(-(victim ? RECENT_ACTIONS : 2)).findLast(({ step: { action } }) => {
    const rule = rules[action.type];
    const struck = desk.proposals.isAnswer(action.type) ? action.actor : action.target;
    return value in (rule?.values ?? {}) && (victim === undefined || struck === victim);
  });
}

function state(desk: Desk, proposal: Proposal, passage: Passage, value: string, said: Value): void {
  link(proposal, passage);
  const { claims = {} } = proposal.declaration;
  const earlier = claims[value];
  if (proposal.edited || earlier === said) return;
  if (earlier !== undefined) {
    const text = `The log gives ${value} as both ${String(earlier)} and ${String(said)}. Which did the table go on from?`;
    const choices = [earlier, said].map((each) => [String(each), String(each)] as const);
    if (desk.questions.ask(`${passage.key}:${value}`, text, [passage.place], choices) !== String(said)) return;
  }
  const stated = { ...claims, [value]: said };
  desk.proposals.claim(proposal, desk.game.sift?.(stated, proposal.throws[0]?.roll.faces[0]) ?? stated);
}

function link(proposal: Proposal, passage: Passage): void {
  if (proposal.passages.at(-1) !== passage) proposal.passages.push(passage);
}

/** Hit points in a post are a claim about the last blow on that fighter, where the game has such a value. */
function readHealth(desk: Desk, passage: Passage, claim: Claim): void {
  const { proposals, questions } = desk;
  const before = passage.text.slice(0, Math.max(0, passage.text.indexOf(claim.clause)));
  const id =
    desk.namedIn(claim.clause)[0] ??
    (claim.kind === 'health' ? (passage.author ?? desk.namedIn(before).at(-1)) : undefined);
  const { hp: hpBefore = null, maxHp = null } = findCombatant(proposals.fight, id) ?? {};
  if (id === undefined || hpBefore === null || maxHp === null) return;
  const said = Math.max(0, claim.kind === 'health' ? Number(claim.said) : maxHp - Number(claim.said));
  if (said < hpBefore && proposals.fight.awaiting.some(({ from }) => from === id)) takeTheBlow(desk, passage);

  const hp = findCombatant(proposals.fight, id)?.hp ?? 0;
  const blow = proposals.all
    .slice(-RECENT_ACTIONS)
    .findLast(({ step }) => step.action.target === id && claim.value in valuesOf(step));
  const isOpen =
    blow && valuesOf(blow.step)[claim.value] === hp && blow.declaration.claims?.[claim.value] === undefined;
  const isHealed = said > hp && HEALS.test(passage.text);
  if (isOpen && !isHealed) return state(desk, blow, passage, claim.value, said);
  if (said === hp) return;

  const text = `The post puts ${desk.cast.nameOf(id)} at ${said} hit points, but the actions so far leave ${hp}. Should an adjustment make up the difference?`;
  if (!questions.confirm(`${passage.key}:${id}:hp`, text, [passage.place], isHealed)) return;
  const adjustment = { type: 'adjust', target: id, hp: said - hp, reason: 'Hit points as the log gives them.' };
  proposals.add(adjustment, { key: `${passage.key}:${id}:hp`, throws: [], passages: [passage] });
}
