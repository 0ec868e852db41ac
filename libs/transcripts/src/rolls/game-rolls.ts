import { EXPRESSION, numbersIn, readNotation } from './notation';
import { fromGroups, ROLLER, TOTAL, wording, type Groups, type Shown, type Wording } from './wording';

const ASKED = String.raw`(?<expression>${EXPRESSION})`;

/** RPKit brackets every part, the dice first and then the constants, and gives a die that is taken away a minus. */
function rpkitRoll({ parts = '', ...groups }: Groups): Shown {
  const faces = numbersIn(parts).slice(0, readNotation(groups.expression ?? '').count);
  return { ...fromGroups({ ...groups, roller: groups.roller?.split('/')[0] }), faces: faces.map(Math.abs) };
}

/** Firestorm gives each die a line of its own before the total. */
export const FIRESTORM_DIE = /^#\d{1,3} 1d\d{1,5}: (\d{1,5})/;

/** The games' own lines that the general grammar cannot read. */
export const GAME_ROLLS: Wording[] = [
  wording(
    'RPKit',
    String.raw`^${ROLLER} (?:privately )?rolled (?<parts>\([-\d+() ]{1,400})= ${TOTAL} from ${ASKED}`,
    rpkitRoll,
  ),
  wording('Firestorm', String.raw`^Total result for ${ASKED}: ${TOTAL}`, (groups, around) => {
    const dice = around.before().slice(0, readNotation(groups.expression ?? '').count);
    const faces = dice.flatMap((row) => FIRESTORM_DIE.exec(row)?.[1] ?? []).reverse();
    return fromGroups({ ...groups, faces: faces.join(' ') });
  }),
  wording('combat HUD', String.raw`^.{0,64}?is attacked by (?<roller>[^\[]{1,64}) \[${ASKED}\] for an? ${TOTAL}`),
];
