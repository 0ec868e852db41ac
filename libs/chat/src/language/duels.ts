import type { Member } from '#access';
import type { DuelCommand, DuelKind, DuelView } from '#duels';
import { asName, inQuotes, spelledAs } from '#engine';
import { Refusal } from '#refusal';
import { offer } from '../moves/offers';
import { allOf, anyOf, calledBy } from '../names';
import type { Message } from '../port';
import { accountsOf } from '../accounts';
import type { Call, Handler } from './call';
import { charactersCalled, charactersInUse, inGame, namesIn, onlyOne } from './characters';
import { type Line, misread, withFields } from './line';

const KINDS: readonly DuelKind[] = ['pvp', 'sparring'];

export const challenge: Handler = async (call, line) => {
  const [member, place] = [await call.member(), await call.place()];
  const [{ kind: typed = 'pvp' }, { words }] = withFields(line, 'kind');
  const kind = KINDS.find((each) => spelledAs([each], typed));
  if (!kind) throw misread(`The kind of a duel is ${anyOf(KINDS)}.`);
  const [first, ...others] = await namesIn(call, member, words);
  if (first === undefined) throw misread(`Say whom: ${call.spell('challenge NAME')}`);
  await call.useCases.channels.requireFree(place);

  const own = await charactersInUse(call, member);
  const choose = `Choose yours with ${call.spell('character NAME')}`;
  const called = await charactersCalled(call, member, first);
  const games = new Set(called.map(({ ruleset }) => ruleset));
  const able = own.filter(({ ruleset }) => games.has(ruleset));
  if (able.length === 0) {
    throw misread(`That is ${anyOf(called.slice(0, 5).map(inGame))}, of another game than yours. ${choose}`);
  }
  const { id: character, ruleset } = onlyOne(able, choose);
  const opponents: string[] = [];
  for (const name of [first, ...others]) {
    opponents.push(onlyOne(await charactersCalled(call, member, name, { ruleset })).id);
  }
  const duel = await call.useCases.duels.challenge(member, call.contextOf(member), { character, opponents, kind });
  await call.useCases.channels.awaitDuel(member, place, duel.id);
  return waitingFor(call, duel, 'A challenge');
};

export const accept: Handler = async (call, line) => {
  const { duels, channels } = call.useCases;
  const [member, place] = [await call.member(), await call.place()];
  const { id, may } = await duelMeant(call, member, line, ['accept', 'run']);
  await channels.requireFree(place);
  await channels.awaitDuel(member, place, id);
  const duel = await duels[may.includes('accept') ? 'accept' : 'run'](member, call.contextOf(member), id);
  if (duel.reason !== null) throw new Refusal('conflict', `The duel is called off. ${duel.reason}`);
  if (duel.encounter === null) return waitingFor(call, duel, `${asName(member.name)} agrees`);
  // The bot would bring it in a moment, but a quick player's first move must find it there.
  await channels.admit({ ...place, encounter: duel.encounter });
  return { text: `${asName(member.name)} agrees, and the duel is on.` };
};

export const decline: Handler = async (call, line) => {
  const member = await call.member();
  const { id, may, title } = await duelMeant(call, member, line, ['decline', 'withdraw']);
  const how = may.includes('decline') ? 'decline' : 'withdraw';
  await call.useCases.duels[how](member, call.contextOf(member), id);
  return { text: `${asName(member.name)} ${how}s the challenge: ${inQuotes(title)}.` };
};

async function waitingFor(call: Call, { id, title, ruleset, kind, opponents, gm }: DuelView, news: string) {
  const awaited = opponents.filter(({ accepted }) => !accepted);
  const needsGm = gm !== null && !gm.agreed;
  const who = [...awaited.map(({ character }) => asName(character.name)), ...(needsGm ? ['a GM'] : [])];
  const members = [...awaited.map(({ player }) => player.id), ...(needsGm && gm.member ? [gm.member.id] : [])];
  const terms = `${inQuotes(title, 100)} (${ruleset}${kind === 'pvp' ? '' : `, ${kind}`})`;
  return {
    text: `${news}: ${terms}. Waiting for ${allOf(who)}: ${anyOf([call.spell('accept'), call.spell('decline')])}`,
    buttons: [offer('Accept', `accept ${id}`), offer('Decline', `decline ${id}`)],
    calls: await accountsOf(call, members),
  } satisfies Message;
}

/** The one open challenge that the member could answer so, or the one that they name by its id or a fighter. */
async function duelMeant(call: Call, member: Member, { words }: Line, ways: readonly DuelCommand[]): Promise<DuelView> {
  const typed = words.join(' ');
  const { duels } = await call.useCases.duels.list(member, { limit: 100 });
  const castOf = ({ challenger, opponents }: DuelView) => [challenger, ...opponents].map(({ character }) => character);
  const meant = duels.filter(
    (duel) =>
      ways.some((way) => duel.may.includes(way)) &&
      (typed === '' || typed === duel.id || calledBy(castOf(duel), typed).length > 0),
  );
  // A GM who is challenged means that, and not the other duels that want a GM.
  const own = meant.filter(({ may }) => !may.includes('run'));
  const [first, second] = own.length > 0 ? own : meant;
  if (!first) throw new Refusal('not-found', `No ${typed && 'such '}challenge is waiting for your answer.`);
  // Newest first, and the same one made twice is no choice.
  if (!second || meant.every(({ title }) => title === first.title)) return first;
  throw misread(`Add a fighter's name, to say which: ${anyOf(meant.slice(0, 5).map(({ title }) => inQuotes(title)))}.`);
}
