import { BUILT_IN_ADMIN, type Member } from '#access';
import type { UseCases } from '#application';
import { by } from './stage';

const GAME = 'log-rolling';

const DEFINITION = `id: ${GAME}
name: Log Rolling (example)
summary: Two on a floating log, as an example of a community's own game.

sheet:
  kick: { min: 0, max: 4 }
  footing: { min: 1, max: 6, default: 2 }
exampleSheet: { kick: 2 }
health: footing

houseRules:
  slipsAt: { default: 9, min: 2, max: 12, says: The total that makes the other slip. }

actions:
  spin:
    rule: If 2d6 plus kick reaches 9, the other loses 1 footing. With none left, they are in the water.
    verb: spins the log under
    steps:
      - { roll: spin, dice: 2d6 + kick }
      - { value: success, is: spin >= slipsAt }
      - { if: success, hurt: target, by: 1 }
`;

/** A published game, and one fight in it. */
export async function seedOwnGame(
  { publishing, characters, encounters }: UseCases,
  staff: Member,
  recorder: Member,
): Promise<void> {
  await publishing.publish(by(BUILT_IN_ADMIN), { definition: DEFINITION });
  const entrant = async (id: string, name: string, kick: number) => ({
    id,
    character: (await characters.register(staff, by(staff), { name, ruleset: GAME, sheet: { kick } })).id,
  });
  const spin = (actor: string, target: string, faces: number[]) => ({
    type: 'spin',
    actor,
    target,
    rolls: { spin: faces },
  });
  await encounters.open(recorder, by(recorder), {
    title: 'Midsummer on the millpond',
    ruleset: GAME,
    combatants: [await entrant('odile', 'Odile Weir', 2), await entrant('bram', 'Bram Sawyer', 3)],
    actions: [spin('odile', 'bram', [4, 4]), spin('bram', 'odile', [1, 3]), spin('odile', 'bram', [6, 2])],
  });
}
