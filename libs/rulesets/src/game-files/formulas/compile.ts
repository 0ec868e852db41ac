import type { ASTNode } from '@marcbachmann/cel-js';
import { entryOf, quoted, spelledAs, suggestion, type Path } from '#engine';
import { GAME_LIMITS } from '../limits';
import { oneOf, refuse } from '../mistakes';
import { negated, productOf, quotientOf, sumOf, termsOf } from './arithmetic';
import { choiceOf, comparisonOf, junctionOf, negationOf, type Comparison } from './conditions';
import { FATE_SIDES, isDie, mostOf, type Handful } from './dice';
import {
  bounded,
  constant,
  KIND_NAMES,
  madeOf,
  named,
  NUMBER,
  TRUTH,
  whole,
  type Formula,
  type Kind,
  type Scene,
} from './formula';
import { FUNCTIONS } from './functions';
import { parseFormula } from './parse';
import type { Scope } from './scope';

export function formulaOf(text: string, scope: Scope, path: Path, ...allowed: Kind['is'][]): Formula {
  const compiler = new Compiler(text, scope, path);
  const formula = compiler.compile(parseFormula(text, path));
  if (formula.parts > GAME_LIMITS.formulaParts)
    refuse(path, `With the derived values that it uses, a formula may have ${GAME_LIMITS.formulaParts} parts.`);
  return allowed.length > 0 ? compiler.expect(formula, quoted(text), allowed) : formula;
}

/** A whole number, rounded down. */
export function amountOf(text: string, scope: Scope, path: Path): Formula<number> {
  const formula = formulaOf(text, scope, path, 'number');
  return { ...formula, of: (scene) => whole(Number(formula.of(scene))) };
}

export function conditionOf(text: string, scope: Scope, path: Path): Formula<boolean> {
  return formulaOf(text, scope, path, 'truth') as Formula<boolean>;
}

const ADVICE: Partial<Record<`${Kind['is']} for ${Kind['is']}`, string>> = {
  'dice for number': ' Roll them in a step of their own ("roll" and "dice"), and use its name here.',
  'number for truth': ' Compare it with something, as in "wounds > 0". After "not", put the comparison in brackets.',
  'truth for number':
    ' To count it, multiply it by what it is worth: "1 * (the condition)" is 1 when it holds, and otherwise 0.',
  'word for truth': ` Compare it with something, as in "result == 'hit'".`,
};

/** Checks each part's kind as it goes, so that a formula which compiles cannot fail. */
class Compiler {
  constructor(
    private readonly text: string,
    private readonly scope: Scope,
    private readonly path: Path,
  ) {}

  compile(node: ASTNode): Formula {
    switch (node.op) {
      case 'value':
        return this.literal(node.args);
      case 'id':
      case '.':
        return this.name(node);
      case '[]':
        return this.chosenPart(...node.args);
      case 'list': {
        const entries = node.args.map((each) => this.part(each, 'number', 'word'));
        return this.list(entries);
      }
      case '-_':
        return sumOf(negated(termsOf(this.part(node.args, 'number'))));
      case '+':
        return sumOf(node.args.flatMap((each) => termsOf(this.part(each, 'number', 'dice'))));
      case '-': {
        const [left, right] = [this.part(node.args[0], 'number', 'dice'), this.part(node.args[1], 'number')];
        return sumOf([...termsOf(left), ...negated(termsOf(right))]);
      }
      case '*':
        return productOf(this.part(node.args[0], 'number', 'truth'), this.part(node.args[1], 'number', 'truth'));
      case '/':
      case '%': {
        const sides = [this.part(node.args[0], 'number'), this.part(node.args[1], 'number')] as const;
        return quotientOf(node.op, sides, (scene, message) => this.scope.onFault(scene, this.path, message));
      }
      case '!_':
        return negationOf(this.part(node.args, 'truth'));
      case '&&':
      case '||':
        return junctionOf(node.op, this.part(node.args[0], 'truth'), this.part(node.args[1], 'truth'));
      case '?:': {
        const yes = this.compile(node.args[1]);
        const no = this.part(node.args[2], yes.kind.is);
        if (yes.kind.is === 'dice' && (yes.terms ?? no.terms))
          refuse(this.path, 'Choose between the dice alone, and add the rest after: (heavy ? 2d6 : d6) + 1.');
        return choiceOf(this.part(node.args[0], 'truth'), yes, no);
      }
      case '<':
      case '<=':
      case '>':
      case '>=':
        return comparisonOf(node.op, this.part(node.args[0], 'number'), this.part(node.args[1], 'number'));
      case '==':
      case '!=':
      case 'in':
        return this.match(node.op, ...node.args);
      case 'call':
        if (node.args[0] === 'most') return this.most(node.args[1]);
        return node.args[0] === 'dice' ? this.dice(node.args[1]) : this.call(...node.args);
      default:
        return this.unsupported();
    }
  }

  expect(formula: Formula, what: string, allowed: readonly Kind['is'][]): Formula {
    const [{ is }, [wanted = 'number']] = [formula.kind, allowed];
    if (allowed.includes(is)) return formula;
    const advice = ADVICE[`${is} for ${wanted}`] ?? '';
    return refuse(this.path, `${what} is ${KIND_NAMES[is]}, and ${KIND_NAMES[wanted]} is needed here.${advice}`);
  }

  private part(node: ASTNode, ...allowed: Kind['is'][]): Formula {
    const name = dottedName(node);
    return this.expect(this.compile(node), name ? quoted(name) : `Part of ${quoted(this.text)}`, allowed);
  }

  private literal(value: unknown): Formula {
    if (typeof value === 'bigint' || typeof value === 'number') return constant(NUMBER, bounded(Number(value)));
    if (typeof value === 'string') return constant({ is: 'word', choices: [value] }, value);
    return typeof value === 'boolean' ? constant(TRUTH, value) : this.unsupported();
  }

  private name(node: ASTNode): Formula {
    const name = dottedName(node) ?? this.unsupported();
    if (name === 'yes' || name === 'no') return constant(TRUTH, name === 'yes');
    const formula = this.scope.find(name, this.path);
    // In `actor.skill - target.skill`, "skill 3 − skill 2" would not say whose is which.
    const [owner, part] = name.split('.');
    const isShared =
      owner === 'target' && part !== undefined && this.text.split(new RegExp(`\\b${part}\\b`)).length > 2;
    if (!isShared || formula.kind.is !== 'number') return formula;
    const whose: Formula['tell'] = (scene) => `${scene.who(scene.target ?? scene.actor).name}'s`;
    return {
      ...formula,
      tell: (scene) => `${whose(scene)} ${formula.tell(scene)}`,
      label: (scene) => `${whose(scene)} ${formula.label?.(scene)}`,
    };
  }

  /** `actor[stat]`, where the player chooses the stat. */
  private chosenPart(owner: ASTNode, choice: ASTNode): Formula {
    const word = this.part(choice, 'word');
    const choices = (word.kind.is === 'word' && word.kind.choices) || this.unsupported();
    const parts = new Map(
      choices.map((each) => {
        const name = `${dottedName(owner) ?? this.unsupported()}.${each}`;
        return [each, this.expect(this.scope.find(name, this.path), quoted(name), ['number'])];
      }),
    );
    const chosen: Formula<Formula>['of'] = (scene) => parts.get(String(word.of(scene))) ?? constant(NUMBER, 0);
    return {
      kind: NUMBER,
      ...madeOf([word, ...parts.values()]),
      of: (scene) => chosen(scene).of(scene),
      tell: (scene) => chosen(scene).tell(scene),
      label: (scene) => chosen(scene).label?.(scene) ?? '',
    };
  }

  private list(entries: readonly Formula[]): Formula {
    return {
      kind: { is: 'list', of: entries[0]?.kind ?? NUMBER },
      ...madeOf(entries),
      of: (scene) => entries.map((entry) => entry.of(scene)),
      tell: (scene) => entries.map((entry) => entry.tell(scene)).join(', '),
    };
  }

  private match(sign: Comparison, first: ASTNode, second: ASTNode): Formula {
    const left = this.part(first, 'number', 'word', 'truth');
    if (sign !== 'in') return comparisonOf(sign, left, this.like(left, second));
    if (second.op === 'list')
      return comparisonOf(sign, left, this.list(second.args.map((each) => this.like(left, each))));
    const list = this.part(second, 'list');
    if (list.kind.is === 'list') this.expect(left, `What comes before "in"`, [list.kind.of.is]);
    return comparisonOf(sign, left, list);
  }

  /** Something that `left` can be. A word that is one of its choices needs no quotes. */
  private like(left: Formula, node: ASTNode): Formula {
    const choices = left.kind.is === 'word' && left.reads.length > 0 ? left.kind.choices : undefined;
    const word = (node.op === 'id' || node.op === 'value') && typeof node.args === 'string' ? node.args : undefined;
    if (!choices || word === undefined) return this.part(node, left.kind.is);
    const choice = spelledAs([...choices, 'none'], word);
    if (choice !== undefined) return this.literal(choice);
    if (node.op === 'id' && this.scope.has(word)) return this.part(node, 'word');
    return refuse(this.path, `${quoted(left.reads[0] ?? '')} is never ${quoted(word)}. ${suggestion(choices, word)}`);
  }

  private dice([counted, size]: readonly ASTNode[]): Formula {
    if (!counted || size?.op !== 'value') return this.unsupported();
    const count = this.part(counted, 'number');
    const fate = size.args === 'f' || undefined;
    const sides = fate ? FATE_SIDES : size.args === '%' ? 100 : Number(size.args);
    if (!isDie(sides) || !Number.isInteger(sides)) refuse(this.path, `A die has from 2 to ${GAME_LIMITS.sides} sides.`);
    if (counted.op === 'value' && Number(counted.args) > GAME_LIMITS.dice)
      refuse(this.path, `A roll may have at most ${GAME_LIMITS.dice} dice.`);
    return {
      kind: { is: 'dice', sides: [sides], isLone: counted.op === 'value' && Number(counted.args) === 1 },
      ...madeOf([count]),
      of: (scene) => ({ count: whole(Number(count.of(scene))), sides, bonus: 0, fate }),
      tell: (scene) => (count.reads.length > 0 ? count.tell(scene) : ''),
    };
  }

  /** The most that some dice can give. */
  private most([node, another]: readonly ASTNode[]): Formula {
    const dice = node && !another ? this.part(node, 'dice') : undefined;
    if (!dice || dice.terms) refuse(this.path, '"most" is used like this: most(weapon.damage).');
    const of = (scene: Scene) => mostOf(dice.of(scene) as Handful);
    return { ...named(NUMBER, 'full dice', of), ...madeOf([dice]) };
  }

  private call(typed: string, nodes: readonly ASTNode[]): Formula {
    const name = oneOf(Object.keys(FUNCTIONS), typed, 'function', this.path);
    const { takes, more, example, of } = entryOf(FUNCTIONS, name) ?? this.unsupported();
    if (nodes.length < takes.length || (nodes.length > takes.length && !more))
      refuse(this.path, `"${name}" is used like this: ${example}.`);
    const given = nodes.map((node, index) => this.part(node, takes[index] ?? 'number'));
    const list = given.find(({ kind }) => kind.is === 'list');
    if (name !== 'size' && list?.kind.is === 'list' && list.kind.of.is !== 'number')
      refuse(this.path, `"${name}" is for dice: ${example}.`);
    const numbers = given.filter((each) => each !== list);
    return {
      kind: NUMBER,
      ...madeOf(given),
      of: (scene) =>
        of(
          numbers.map((each) => Number(each.of(scene))),
          (list?.of(scene) ?? []) as number[],
        ),
      tell: (scene) => `${name}(${given.map((each) => each.tell(scene)).join(', ')})`,
    };
  }

  private unsupported(): never {
    return refuse(this.path, `${quoted(this.text)} uses something that a game's formulas do not have.`);
  }
}

export function dottedName(node: ASTNode): string | undefined {
  if (node.op === 'id') return node.args;
  const owner = node.op === '.' ? dottedName(node.args[0]) : undefined;
  return node.op === '.' && owner !== undefined ? `${owner}.${node.args[1]}` : undefined;
}
