import {
  combatantIn,
  findCombatant,
  owingInitiative,
  sameData,
  valuesOf,
  type Data,
  type Judged,
  type Values,
} from '#engine';
import { readNotation } from '../rolls/notation';
import { isPost, type Passage, type Throw } from './beats';
import { chooseActor, chooseTarget } from './choose-actor';
import { choicesFor, choose, likeliest } from './choose-fields';
import type { Claim } from './claims';
import { ahead, wasRolledFirst, type Announcement, type Desk } from './desk';
import { isTagged, type Turn } from './games/game-reader';
import type { Declaration } from './proposals';
import { counts } from './stray-rolls';
import { passIfDue, takeTheBlow } from './unrolled';

/** A fighter's posts from further back than this announce nothing. */
const MOST_POSTS = 3;

/** Turns a roll into an action, or sets it aside with a word of why. */
export function readThrow(desk: Desk, beat: Throw): void {
  desk.settled.add(beat);
  const actorId = isEcho(desk, beat) ? undefined : chooseActor(desk, beat);
  if (actorId === undefined) return;
  const before = announcementsOf(desk, actorId);
  const { passages, next } = ahead(desk);
  // Many players roll first and post afterwards.
  const isOwnNext = next?.fighter === actorId && before.length > 0;
  const after = isOwnNext || !beat.fighter ? [] : passages.filter(({ author }) => author === actorId);
  const posts = [...before.map(({ passage }) => passage), ...after].filter(({ isAside }) => !isAside);
  const words = [beat.roll.label ?? '', ...posts.map(({ text }) => text)].join('\n');

  const actor = combatantIn(desk.proposals.fight, actorId);
  const isAwaited = desk.proposals.fight.awaiting.some(({ from }) => from === actorId);
  const turn: Turn = { actor, target: undefined, roll: beat.roll, words, isAwaited, namedIn: desk.namedIn };
  const type = typeOf(desk, turn, before);
  const rule = type === undefined ? undefined : desk.proposals.rules[type];
  if (type === undefined || !rule)
    return desk.questions.point(`${beat.key}:type`, 'No action of this game fits this roll, so it was left out.', [
      beat.place,
    ]);
  const isAnswer = desk.proposals.isAnswer(type);
  if (!isAnswer) takeTheBlow(desk, beat);
  if (!isAnswer && rule.timing !== 'initiative') passIfDue(desk, actorId);

  const target = rule.fields && 'target' in rule.fields ? chooseTarget(desk, beat, actor, words) : undefined;
  const choices = choicesFor(desk, type, { ...turn, target: findCombatant(desk.proposals.fight, target) });
  const picked = choices.map(likeliest);
  const said = [...before.flatMap(({ claims }) => claims), ...beat.claims];
  const build = (fields: Data[], claims: Claim[]) =>
    withDice(desk, beat, { type, actor: actorId, ...(target && { target }), ...merged(fields) }, claims);

  const hasPost =
    before.some(({ passage }) => isPost(passage)) ||
    beat.claims.length > 0 ||
    (postsAfterRolling(desk, actorId) && after.some(isPost));
  if (!counts(desk, beat, build(picked, []).declaration, hasPost)) return;
  const everyClaim = [
    ...said,
    ...after.flatMap(({ claims }) => claims.filter(({ kind, isSuffered }) => kind !== 'health' && !isSuffered)),
  ];
  for (const [index, choice] of choices.entries()) {
    picked[index] = choose(desk, choice, beat, (option) => build(picked.with(index, option), everyClaim).declaration);
  }
  const { declaration, throws } = build(picked, said);
  commit(desk, declaration, throws, before);
}

const merged = (fields: Data[]): Data => Object.fromEntries(fields.flatMap((each) => Object.entries(each)));

function postsAfterRolling({ proposals }: Desk, actor: string): boolean {
  const last = proposals.all.findLast(({ declaration, throws }) => declaration.actor === actor && throws.length > 0);
  return last !== undefined && wasRolledFirst(last) && (last !== proposals.all.at(-1) || last.passages.some(isPost));
}

/** A player often repeats the bot's roll in their post. */
function isEcho(desk: Desk, beat: Throw): boolean {
  const last = desk.proposals.all.slice(-2).findLast(({ declaration }) => declaration.actor === beat.fighter);
  if (beat.isByBot || !last?.throws.some(({ isByBot, roll }) => isByBot && sameData(roll.faces, beat.roll.faces)))
    return false;
  const stated = statedIn(desk, last.declaration.type, beat, beat.claims);
  if (!last.edited) desk.proposals.claim(last, { ...stated, ...last.declaration.claims });
  last.throws.push(beat);
  return true;
}

function announcementsOf(desk: Desk, actor: string): Announcement[] {
  const theirs = desk.announced.filter(({ fighter }) => fighter === actor || fighter === undefined);
  const posts = new Set(
    [...new Set(theirs.filter(({ passage }) => !passage.isAside).map(({ passage }) => passage.entry))].slice(
      -MOST_POSTS,
    ),
  );
  return theirs.filter(({ passage, claims }) => claims.length > 0 || posts.has(passage.entry));
}

function typeOf(desk: Desk, turn: Turn, before: Announcement[]): string | undefined {
  const { fight, rules } = desk.proposals;
  const rolled = Object.keys(rules).filter((type) => rules[type]?.rolls);
  const initiative = rolled.find((type) => rules[type]?.timing === 'initiative');
  const declaresAttack = before.some(({ claims }) => claims.some(({ kind }) => kind === 'declared'));
  const owes = owingInitiative(fight).includes(turn.actor) && (!declaresAttack || /\binit/i.test(turn.words));
  if (initiative && (owes || /\binit/i.test(turn.roll.label ?? ''))) return initiative;

  const cued = rolled.find((type) => isTagged(turn, type)) ?? desk.game.typeOf?.(turn);
  const responses = fight.awaiting.find(({ from }) => from === turn.actor.id)?.responses ?? [];
  const attack = rolled.find((type) => !desk.proposals.isAnswer(type) && 'target' in (rules[type]?.fields ?? {}));
  return (
    [cued, ...responses].find((type) => type !== undefined && rolled.includes(type)) ??
    attack ??
    rolled.find((type) => rules[type]?.timing === 'turn')
  );
}

/** Gives the action its dice, taking the roller's next rolls too for as long as the rules miss one, and then its claims. */
function withDice(
  desk: Desk,
  beat: Throw,
  bare: Declaration,
  claims: Claim[],
): { declaration: Declaration; throws: Throw[] } {
  const purposes = desk.game.purposes?.(bare.type, bare) ?? Object.keys(desk.proposals.rules[bare.type]?.rolls ?? {});
  const following = desk.beats.slice(desk.at + 1, desk.at + 20).filter((each) => each.kind === 'throw');
  const throws = [beat];
  const rolled = () => ({
    ...bare,
    rolls: Object.fromEntries(
      throws.map(({ roll }, index) => [purposes[index] ?? '', roll.faces.length === 1 ? roll.faces[0] : roll.faces]),
    ),
  });
  let judged = desk.proposals.trial(rolled());
  for (const next of following.slice(0, purposes.length - 1)) {
    if (next.roll.roller !== beat.roll.roller || !lacksADie(judged)) break;
    throws.push(next);
    judged = desk.proposals.trial(rolled());
  }
  // Damage that is named before the roll is what a hit would deal.
  const came = judged ? valuesOf(judged.step) : {};
  const ownRow = new Set(throws.flatMap((each) => each.claims));
  const held = [...claims, ...throws.slice(1).flatMap((each) => each.claims)];
  const standing = held.filter(
    (claim) => claim.kind === 'declared' || (ownRow.has(claim) && !claim.isConditional) || Boolean(came[claim.value]),
  );
  const { modifier } = readNotation(beat.roll.expression ?? '');
  const total =
    modifier && beat.roll.total !== null && desk.proposals.accepts(bare.type, 'total', beat.roll.total)
      ? { total: beat.roll.total }
      : undefined;
  const stated = { ...total, ...statedIn(desk, bare.type, beat, standing) };
  return { declaration: { ...rolled(), ...(Object.keys(stated).length > 0 && { claims: stated }) }, throws };
}

const lacksADie = (judged: Judged | undefined): boolean =>
  judged?.step.findings.some(({ rule, action }) => rule === 'core.missing-roll' && action === judged.step.number) ??
  false;

/** The claims that this type of action has a value for. Of two, the later is a correction. */
function statedIn(desk: Desk, type: string, { roll }: Throw, claims: Claim[]): Values {
  const fitting = claims.filter(
    ({ kind, value, said }) => kind !== 'health' && desk.proposals.accepts(type, value, said),
  );
  const values = Object.fromEntries(fitting.map(({ value, said }) => [value, said]));
  return desk.game.sift?.(values, roll.faces[0]) ?? values;
}

function commit(desk: Desk, declaration: Declaration, throws: Throw[], before: Announcement[]): void {
  const [first] = throws;
  if (!first) return;
  const passages: Passage[] = before.map(({ passage }) => passage).filter(({ isAside }) => !isAside);
  desk.proposals.add(declaration, { key: first.key, throws, passages });
  for (const each of throws) desk.settled.add(each);
  desk.announced = desk.announced.filter(({ fighter }) => fighter !== undefined && fighter !== declaration.actor);

  const { expression = '', dropped } = first.roll;
  const addsToDie = Boolean(readNotation(expression).modifier) && declaration.claims?.total === undefined;
  if (addsToDie)
    desk.questions.point(
      `${first.key}:modifier`,
      `The draft takes the bare die from ${expression}. If the rest is a GM's modifier, add it to the action.`,
      [first.place],
    );
  if (dropped && !desk.warnings.some(({ places }) => sameData(places, [first.place]))) {
    desk.warnings.push({
      code: 'rigged-expression',
      message: `${expression} throws away ${dropped.join(', ')}, which makes it several tries in one.`,
      places: [first.place],
    });
  }
}
