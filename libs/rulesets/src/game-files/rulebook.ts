import { quoted, spelledAs, suggestion, type Path, type RuleText } from '#engine';
import type { GameText } from './format/game';
import { refuse } from './mistakes';

export interface Rule {
  readonly says: string;
  readonly path: Path;
  readonly unbreakable?: boolean;
  readonly unseen?: boolean;
  /** How the game uses it: for something that can be stated wrongly, as a condition, or only to say what follows. */
  readonly uses: Set<'value' | 'condition' | 'effect'>;
}

/** A game's rules by id: those under `rules`, and those that an action or a status spells out for itself. */
export class Rulebook {
  readonly rules = new Map<string, Rule>();

  constructor(listed: GameText['rules']) {
    for (const [id, rule] of Object.entries(listed))
      this.rules.set(id, {
        ...(typeof rule === 'string' ? { says: rule } : rule),
        path: ['rules', id],
        uses: new Set(),
      });
  }

  /** The rule of the action or status `owner`: one that it names, spells out, or shares its name with. */
  ruleOf(owner: string, given: string | undefined, path: Path): string | undefined {
    const id = spelledAs([...this.rules.keys()], given ?? owner);
    if (id !== undefined || given === undefined) return id;
    if (!given.includes(' ')) return this.named(given, path);
    if (this.rules.get(owner)?.says === given) return owner;
    if (this.rules.has(owner))
      refuse(path, `There is a rule "${owner}" already. Put this one under "rules", with an id of its own.`);
    this.rules.set(owner, { says: given, path, uses: new Set(['effect']) });
    return owner;
  }

  named(typed: string, path: Path): string {
    const ids = [...this.rules.keys()];
    return spelledAs(ids, typed) ?? refuse(path, `There is no rule ${quoted(typed)}. ${suggestion(ids, typed)}`);
  }

  use(id: string | undefined, use: 'value' | 'condition' | 'effect'): void {
    this.rules.get(id ?? '')?.uses.add(use);
  }

  texts(): Record<string, RuleText> {
    const textOf = ({ says, unbreakable, uses }: Rule): RuleText =>
      unbreakable || (uses.size === 1 && uses.has('effect')) ? { says, unbreakable: true } : { says };
    return Object.fromEntries([...this.rules].map(([id, rule]) => [id, textOf(rule)]));
  }
}
