import { hasRole } from '#access';
import { combatantIdFor } from '#duels';
import type { Data, Fight } from '#engine';
import { Refusal } from '#refusal';
import { withDotted } from '../moves/shapes';
import { anyOf, fighterCalled } from '../names';
import type { Handler } from './call';
import { charactersCalled, namesIn, onlyOne } from './characters';
import { misread, withFields } from './line';
import { actAs } from './play';

const NPC_SIDE = 'NPCs';
const VERSUS = /^(?:vs?\.?|versus|against)$/i;

function carrying(typed: string | undefined): { carry?: boolean } {
  if (typed === undefined) return {};
  if (!/^(?:true|yes|false|no)$/i.test(typed)) throw misread('To start them fresh, write carry=false.');
  return { carry: /^[ty]/i.test(typed) };
}

export const open: Handler = async (call, line) => {
  const [member, place] = [await call.member(), await call.place()];
  if (!hasRole(member, 'recorder')) {
    throw new Refusal('forbidden', `Only a GM may open a group fight. For a duel: ${call.spell('challenge NAME')}`);
  }
  const [{ game, kind, carry }, { words }] = withFields(line, 'game', 'kind', 'carry');
  const breaks = [-1, ...words.flatMap((word, at) => (VERSUS.test(word) ? at : []))];
  const sides = await Promise.all(
    breaks.map((at, side) => namesIn(call, member, words.slice(at + 1, breaks[side + 1]))),
  );
  if (sides.some((names) => names.length === 0)) throw misread(`Name the sides: ${call.spell('open Ash, Bo vs Cy')}`);

  const { id } = await call.useCases.encounters.openFrom(member, call.contextOf(member), async () => {
    await call.useCases.channels.requireFree(place);
    const called = (name: string, ruleset?: string) => charactersCalled(call, member, name, { ruleset });
    const found = await Promise.all(sides.flat().map((name) => called(name, game)));
    const games = [...new Set(found.flat().map(({ ruleset }) => ruleset))];
    const shared = games.filter((one) => found.every((some) => some.some((each) => each.ruleset === one)));
    const [ruleset, other] = shared;
    if (ruleset === undefined) throw misread('Those characters are not all of one game.');
    if (other !== undefined) throw misread(`Add ${anyOf(shared.map((one) => `game=${one}`))}.`);

    const combatants: { id: string; character: string; side: string }[] = [];
    for (const names of sides) {
      let side: string | undefined;
      for (const name of names) {
        const character = onlyOne(await called(name, ruleset));
        const taken = combatants.map((one) => one.id);
        const id = combatantIdFor(character.name, taken);
        side ??= names.length === 1 ? id : `team ${id}`;
        combatants.push({ id, character: character.id, side, ...carrying(carry) });
      }
    }
    return { input: { ruleset, kind: kind ?? (sides.length === 1 ? 'pve' : 'pvp'), combatants } };
  });
  await call.useCases.channels.bring(member, place, id);
};

function joining(fight: Fight, name: string, side: string | undefined, more: Data): Data {
  const taken = fight.combatants.flatMap((one) => [one.id, one.side]);
  const ally = side === undefined ? undefined : fighterCalled(fight, side);
  return { type: 'join', combatant: { id: combatantIdFor(name, taken), side: ally?.side ?? side, ...more } };
}

export const npc: Handler = (call, line) => {
  const [{ side = NPC_SIDE }, { words, fields }] = withFields(line, 'side');
  const name = words.join(' ');
  if (name === '') throw misread(`Give a name: ${call.spell('npc NAME')}`);
  return actAs(call, ({ encounter, ruleset }) => {
    const sheet = withDotted(ruleset().exampleSheet, fields);
    return joining(encounter.history.fight, name, side, { name, npc: true, sheet });
  });
};

export const join: Handler = async (call, line) => {
  const [{ side, carry }, { words }] = withFields(line, 'side', 'carry');
  if (words.length === 0) throw misread(`Give a name: ${call.spell('join NAME')}`);
  const ruleset = await call.readAsSender(({ viewer, encounter }) => {
    viewer.requireGm('bring in a combatant');
    return encounter.opened.ruleset;
  });
  const { id, name } = onlyOne(await charactersCalled(call, await call.member(), words.join(' '), { ruleset }));
  await actAs(call, ({ encounter }) =>
    joining(encounter.history.fight, name, side, { character: id, ...carrying(carry) }),
  );
};

export const undo: Handler = async (call, { prose: reason }) => {
  await call.inFight((id, member) => call.useCases.rulings.undo(id, member, call.contextOf(member), { reason }));
};
