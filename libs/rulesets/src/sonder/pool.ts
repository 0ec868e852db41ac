import { clamp, field, statusOf, sum, z, type Action, type Table } from '#engine';
import type { Sonder } from './game';
import { skillOf, type Pairing } from './sheet';

const CRITICAL = 10;

export const ASSISTED = 'assisted';

export const rollFields = {
  advantage: z.boolean().optional().describe('Granted by the GM.').meta({ gmOnly: true }),
  disadvantage: z.boolean().optional(),
};

/** What every action that rolls a pool declares. */
export const poolDice = { rolls: { pool: 10, second: 10 }, modifies: ['pool'] };

export const poolValues = {
  pool: { rule: 'pool', schema: field.count(100) },
  needed: { rule: 'advantage', schema: field.integer(1, 10) },
  successes: { rule: 'successes', schema: field.count(200) },
};

export type Rolling = Action & { readonly advantage?: boolean; readonly disadvantage?: boolean };

export interface PoolTerms extends Pairing {
  /** Why the rules give disadvantage. */
  readonly hindrance?: string;
  /** Two of the dice will be added up against a DC. */
  readonly checked?: boolean;
}

export interface Roll {
  readonly successes: number;
  /** The highest die that is a success, or 0. */
  readonly best: number;
  /** Empty when a record has no dice for it. */
  readonly faces: readonly number[];
}

export function rollPool(table: Table<Sonder>, action: Rolling, terms: PoolTerms): Roll {
  const size = poolSize(table, terms);
  const { lean, reasons } = leanOf(table, action, terms.hindrance);
  const twice = lean !== 0 && table.reading('advantage') === 'roll-twice';
  const usual = table.options.successNumber - (twice ? 0 : lean);
  const effect = twice ? `the ${lean > 0 ? 'better' : 'worse'} of two rolls` : `succeeds on ${usual}`;
  const needed = table.value('needed', usual, () => reasons && `${effect}: ${reasons}`, {
    ifDisputed: () => 'with neither advantage nor disadvantage',
  });

  const throwDice = (purpose: string) => read(drawFaces(table, action, purpose, size, needed, terms.checked), needed);
  const first = throwDice('pool');
  const second = twice ? throwDice('second') : first;
  const lead = second.successes - first.successes || second.best - first.best;
  const kept = lead * lean > 0 && second.faces.length > 0 ? second : first;
  return { ...kept, successes: table.value('successes', kept.successes, () => tell(kept), { readOffDice: true }) };
}

/** The dice that count against a DC. */
export function checkDice(table: Table<Sonder>, { faces }: Roll): readonly number[] {
  const sorted = highestTwo(faces);
  const inOrder = faces.slice(0, 2);
  return total(sorted) !== total(inOrder) && table.reading('checkDice') === 'first' ? inOrder : sorted;
}

export function total(faces: readonly number[]): number {
  return faces.reduce((so, far) => so + far, 0);
}

function poolSize(table: Table<Sonder>, { stat, skill }: Pairing): number {
  const { sheet } = table.actor;
  const { mostDice } = table.options;
  const dice = sum(sheet.stats[stat], stat)
    .plus(skillOf(sheet, skill, table.fight), skill)
    .plusEach(table.modifiers('pool'));
  const size = clamp(dice.total, 1, mostDice);
  const bound = size === dice.total ? '' : size > dice.total ? ', but at least 1' : `, but at most ${mostDice}`;
  const claimed = table.value('pool', size, () => `${size}d10: ${dice.toString()}${bound}`);
  return Math.max(1, claimed);
}

/** 1 with advantage, −1 with disadvantage, and 0 with both or neither. */
function leanOf(table: Table<Sonder>, action: Rolling, hindrance: string | undefined) {
  const help = takeAssistance(table, action) ?? (action.advantage ? 'granted' : undefined);
  const harm = hindrance ?? (action.disadvantage ? 'imposed' : undefined);
  if (action.advantage) table.discretion('advantage', `${table.actor.name} was granted advantage.`);
  if (action.disadvantage) table.discretion('advantage', `${table.actor.name} was put at a disadvantage.`);
  const reasons = [help && `advantage (${help})`, harm && `disadvantage (${harm})`].filter(Boolean).join(' cancels ');
  return { lean: Number(help !== undefined) - Number(harm !== undefined), reasons };
}

function takeAssistance(table: Table<Sonder>, { type }: Action): string | undefined {
  const assisted = statusOf(table.actor, ASSISTED);
  const helps = assisted?.details?.helps;
  if (!assisted || (helps === undefined ? type === 'defend' : helps !== type)) return undefined;
  table.endStatus(table.actor, ASSISTED);
  return 'assisted';
}

function drawFaces(
  table: Table<Sonder>,
  action: Action,
  purpose: string,
  size: number,
  needed: number,
  checked = false,
) {
  const alike = (faces: readonly number[]) => {
    const { successes, best } = read(faces, needed);
    return (successes * 11 + best) * 21 + (checked ? total(highestTwo(faces)) : 0);
  };
  // An attack goes on without its dice, so that the defence against it is not a second fault.
  const options = { rule: 'pool', alike, ifMissing: action.type === 'defend' ? undefined : [] };
  const orderMatters = checked && size > 2 && !action.rolls && table.options.checkDice === 'first';
  if (!orderMatters) return table.rollPool(purpose, size, options);
  // Odds treat a pool as having no order, so the dice that come first are a pool of their own.
  return [...table.rollPool(purpose, 2, { ...options, more: true }), ...table.rollPool(purpose, size - 2, options)];
}

function read(faces: readonly number[], needed: number): Roll {
  let [successes, best] = [0, 0];
  for (const face of faces) {
    if (face < needed) continue;
    successes += face === CRITICAL ? 2 : 1;
    best = Math.max(best, face);
  }
  return { successes, best, faces };
}

function highestTwo(faces: readonly number[]): number[] {
  return faces.toSorted((a, b) => b - a).slice(0, 2);
}

function tell({ faces, successes }: Roll): string {
  if (faces.length === 0) return 'no dice were rolled';
  const tens = faces.includes(CRITICAL) ? ', a 10 counting twice' : '';
  return `[${faces.join(', ')}] is ${successes} ${successes === 1 ? 'success' : 'successes'}${tens}`;
}
