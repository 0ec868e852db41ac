import { isRollCommand } from './commands';
import { FATE_DICE, readFate } from './notation';
import type { Wording } from './wording';

const MAX_ROW = 400;
const EXPRESSION = new RegExp(String.raw`(?<!\w)${FATE_DICE}`, 'i');
const ROLLER = /^(?:(?:🎲|:game_die:) ?)?(@[^,:]{1,64}(?=[,:])|[^:[\]]{1,64}?(?= (?:Request:|rolls|rolled) ))/u;
/** `[+, -, 0, +]`, `(1, -1, 0, 0)`, `[+][-][ ][+]` */
const FACES = /(?:\[[-−+01,□ ]{1,60}\] ?){1,20}|\([-−+01,□ ]{1,60}\)/;
const TOTAL = /(?:=|Total:|Result:|gets) ?([-−+]?\d{1,4})(?!.*=)|([-−+]?\d{1,4}) {1,3}⟵/;

/** Fate dice are kept as d3s: 1 for a minus, 2 for a blank and 3 for a plus. */
export const fateDice: Wording = {
  name: 'Fate dice',
  read(row, around) {
    const expression = row.length > MAX_ROW || isRollCommand(row) ? undefined : EXPRESSION.exec(row)?.[0];
    const { count, modifier } = readFate(expression ?? '') ?? {};
    if (count === undefined || modifier === undefined) return [];
    const [, after, before] =
      TOTAL.exec(row) ?? (/^Total:/.test(around.after()) ? TOTAL.exec(around.after()) : null) ?? [];
    const total = Number((after ?? before)?.replace('−', '-'));
    if (Number.isNaN(total)) return [];

    // Bots show a blank in too many ways to count them, and so the blanks are whatever is left.
    const shown = FACES.exec(row)?.[0];
    const minuses = shown?.match(/[-−]/g)?.length ?? 0;
    const pluses = shown?.match(/\+|(?<![-−+])1/g)?.length ?? 0;
    const isWhole = shown !== undefined && pluses + minuses <= count && pluses - minuses + modifier === total;
    const faces = Array.from({ length: isWhole ? count : 0 }, (_, index) =>
      index < pluses ? 3 : index < count - minuses ? 2 : 1,
    );
    return [{ roller: ROLLER.exec(row)?.[1], expression, sides: 3, faces, total }];
  },
};
