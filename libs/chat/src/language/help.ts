import { type ActionRule, actionRulesOf, COMMON_ACTIONS, type Ruleset, spelledAs } from '#engine';
import { COMMANDS, type CommandName, type CommandOption, type CommandSpec, isCommand } from '../commands';
import { type Field, fieldsOf, usualWordsFor } from '../moves/shapes';
import type { Call, Handler } from './call';
import { unknownVerb } from './nearest';

const MOST_CHOICES = 6;

export async function gameIfAny(call: Call): Promise<Ruleset | undefined> {
  return (await call.fightIfAny()) === undefined ? undefined : call.readAsOnlooker(({ ruleset }) => ruleset());
}

export const help: Handler = async (call, { words }) => {
  const about = words.join('-').toLowerCase().replace(/^\W/, '');
  if (about === '') return { text: overview(call) };
  const ruleset = await gameIfAny(call);
  const rules: Readonly<Record<string, ActionRule>> = ruleset ? actionRulesOf(ruleset) : COMMON_ACTIONS;
  const type = spelledAs(Object.keys(rules), about) ?? about;
  const rule = Object.hasOwn(rules, type) ? rules[type] : undefined;
  const asMove = rule && `${call.spell([type, ...fieldsOf(type, rule).map(fieldInUse)].join(' '))}: ${rule.summary}`;
  if (isCommand(about) && !(asMove && ruleset?.actions[type] && about !== 'join'))
    return { text: usageOf(call, about) };
  if (asMove === undefined) throw unknownVerb(call, about, ruleset);
  const usual = (rule ? fieldsOf(type, rule) : []).flatMap((field) => {
    const words = usualWordsFor(ruleset, type, field);
    return words.length > 0 ? `Usual for ${field.name}: ${words.join(', ')}.` : [];
  });
  return { text: [asMove, ...usual].join('\n') };
};

function overview(call: Call): string {
  const all = Object.entries<CommandSpec>(COMMANDS);
  const listed = (forGm?: true) => all.flatMap(([name, spec]) => (spec.forGm === forGm ? call.spell(name) : []));
  return [
    `Commands: ${listed().join(' ')}. For a GM: ${listed(true).join(' ')} ${call.spell('end')}.`,
    `To start: ${call.spell('link')}, then ${call.spell('challenge NAME')}. For more: ${call.spell('help COMMAND')}`,
  ].join('\n');
}

const optional = (words: string, required: boolean | undefined) => (required ? words : `[${words}]`);

function optionInUse({ name, written, required }: CommandOption): string {
  const lead = written === 'named' ? `${name}=` : written === 'last' && !required ? '-- ' : '';
  return optional(lead + (written === 'named' ? '…' : name.toUpperCase()), required);
}

function fieldInUse({ name, required, shape }: Field): string {
  if (shape.type === 'boolean') return optional(name, required);
  const choices = shape.enum && shape.enum.length <= MOST_CHOICES ? shape.enum.join('|') : '…';
  return optional(`${name}=${choices}`, required);
}

function usageOf(call: Call, name: CommandName): string {
  const { summary, options }: CommandSpec = COMMANDS[name];
  const inOrder = options.toSorted((a, b) => Number(a.written === 'last') - Number(b.written === 'last'));
  const usage = call.spell([name, ...inOrder.map(optionInUse)].join(' '));
  return [`${usage}: ${summary}.`, ...inOrder.map((option) => `${option.name}: ${option.description}.`)].join('\n');
}
