import {
  actionRulesOf,
  Chronicle,
  countOf,
  entryOf,
  findCombatant,
  InputError,
  isActive,
  judge,
  MAIN,
  open,
  owingInitiative,
  parseAction,
  type ActionRule,
  type Data,
  type Fight,
  type FightFile,
  type Judged,
  type Value,
  type Values,
} from '#engine';
import type { Place } from '../scene/scene';
import { ImportError } from '../transcript';
import type { Passage, Throw } from './beats';

export type Declaration = Data & { type: string; actor?: string; claims?: Values };

export interface Proposal extends Judged {
  key: string;
  declaration: Declaration;
  throws: Throw[];
  passages: Passage[];
  /** Staff wrote it, so nothing more is read into it. */
  edited: boolean;
}

export type Sources = Pick<Proposal, 'key' | 'throws' | 'passages'>;

/** The actions so far, played through the engine as they come, so that it can say who is due and what is awaited. */
export class Proposals {
  readonly all: Proposal[] = [];
  readonly rules: Readonly<Record<string, ActionRule>>;
  private readonly opening: Fight;
  private readonly sheets: Map<string, Data>;
  private readonly answers = new Set<string>();

  constructor(
    private readonly file: FightFile,
    private readonly edits: Readonly<Record<string, readonly Data[]>> = {},
  ) {
    const chronicle = new Chronicle(open(file.ruleset, file.setup));
    this.opening = chronicle.fight;
    this.sheets = new Map(chronicle.sheets);
    this.rules = actionRulesOf(file.ruleset);
  }

  get fight(): Fight {
    return this.all.at(-1)?.fight ?? this.opening;
  }

  /** What would come of an action; undefined if the ruleset cannot read it. */
  trial(declaration: Declaration): Judged | undefined {
    try {
      return this.play(declaration, this.all.length);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** Adds an action, or whatever staff have put in its place. */
  add(declaration: Declaration, sources: Sources): void {
    const edit = entryOf(this.edits, sources.key);
    for (const each of edit ?? [declaration]) {
      const judged = edit ? this.playEdit(each, sources.key) : this.play(each, this.all.length);
      const { type, actor } = judged.step.action;
      const passages = [...sources.passages];
      for (const response of judged.fight.awaiting.flatMap(({ responses }) => responses)) this.answers.add(response);
      this.all.push({
        ...sources,
        passages,
        ...judged,
        declaration: { ...each, type, ...(actor && { actor }) },
        edited: edit !== undefined,
      });
    }
  }

  /** A claim stands as played, so whatever followed is played again from it. */
  claim(proposal: Proposal, claims: Values): void {
    proposal.declaration = { ...proposal.declaration, claims };
    const from = proposal.step.number - 1;
    for (const [offset, each] of this.all.slice(from).entries())
      Object.assign(each, this.play(each.declaration, from + offset));
  }

  /** Whether this type of action answers an attack. A game may let the same type be used out of the blue as well. */
  isAnswer(type: string): boolean {
    return this.rules[type]?.timing === 'response' || this.answers.has(type);
  }

  accepts(type: string, value: string, said: Value): boolean {
    return entryOf(entryOf(this.rules, type)?.values, value)?.schema.safeParse(said).success === true;
  }

  /** Who would roll next if the table kept to the order, the likeliest first. */
  due(): string[] {
    const { fight } = this;
    if (fight.awaiting.length > 0) return fight.awaiting.map(({ from }) => from);
    if (fight.order.length === 0) return owingInitiative(fight).map(({ id }) => id);
    const holder = findCombatant(fight, fight.turn);
    const slots = holder && (this.file.ruleset.turns.slots?.(holder, fight) ?? { [MAIN]: 1 });
    const goesOn = holder && slots && countOf(holder.spent, MAIN) < countOf(slots, MAIN);
    // Only the one to whom the turn would pass may end it.
    const next = fight.combatants.filter(
      (each) =>
        each !== holder &&
        isActive(each) &&
        this.trial({ type: 'end-turn', actor: each.id })?.step.findings.length === 0,
    );
    return (goesOn ? [holder, ...next] : [...next, holder]).flatMap((each) => each?.id ?? []);
  }

  private play(declaration: Data, index: number): Judged {
    const { ruleset } = this.file;
    const fight = this.all[index - 1]?.fight ?? this.opening;
    const action = parseAction(declaration, { ruleset, cast: fight.combatants });
    if (action.combatant) this.sheets.set(action.combatant.id, action.combatant.sheet);
    const judged = judge({ ruleset, sheets: this.sheets }, fight, index + 1, action, { mode: 'record' });
    if ('refusal' in judged) throw new Error(`A recorded action was refused: ${judged.refusal.message}`);
    return judged;
  }

  private playEdit(declaration: Data, key: string): Judged {
    try {
      return this.play(declaration, this.all.length);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new ImportError(
        'invalid',
        `The edit of action ${this.all.length + 1} (${key}) cannot be read. ${error.message}`,
      );
    }
  }
}

export function placesOf({ throws, passages }: Pick<Sources, 'throws' | 'passages'>): Place[] {
  const places = new Map([...passages, ...throws].map(({ place }) => [`${place.log}:${place.line}`, place]));
  return [...places.values()].sort((a, b) => a.log - b.log || a.line - b.line);
}
