import { registry } from '#rulesets';
import type { TestService } from './test-service';

export const GAMES = ['fighting-level', 'foe-journeys', 'imarel', 'sonder', 'trait-challenge'];

/** Ash against Bo on the game's example sheet, each with a wearer of their own. */
export async function wornDuel(service: TestService, ruleset: string, more: object[] = []) {
  const [ash, bo] = [await service.member('player'), await service.member('player')];
  const sheet = registry.find(ruleset)?.exampleSheet;
  const combatants = [{ id: 'ash', name: 'Ash', owner: ash.id }, { id: 'bo', name: 'Bo', owner: bo.id }, ...more];
  const { id } = await service.admin.create('/v1/encounters', {
    ruleset,
    combatants: combatants.map((one) => ({ sheet, ...one })),
  });
  const isOver = async () => (await service.admin.get(`/v1/encounters/${id}`)).body.state.over;
  return { id, ash, bo, isOver };
}

/** What a player who only wants to win would press, of the moves on offer. */
export const eagerest = (labels: string[]) =>
  ['initiative', 'defend', 'take', 'attack', 'challenge', 'end-turn'].find((move) => labels.includes(move));
