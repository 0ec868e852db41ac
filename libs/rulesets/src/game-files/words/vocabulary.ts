import { spelledAs, type ActionWords, type DiceWords, type FieldWords, type Vocabulary } from '#engine';
import { ATTACKING, FLEEING } from '../../words';
import type { CompiledAction } from '../action';
import type { Choice } from '../choices';
import type { Field } from '../fields';
import type { Workshop } from '../steps/plan';
import { hasTicks, OWN_HEALTH } from '../ticks';
import { claimsOf } from './claims';
import { healthCalled, numberCalled, numberOfSomethingElse, phraseOf } from './phrases';

/** The words by which the importer knows a game: those that its file declares, and those that its names suggest. */
export function vocabularyOf(game: Workshop, actions: readonly CompiledAction[]): Vocabulary {
  const { text, sheet, rulebook } = game;
  const stats = [
    ...sheet.flatMap((part): readonly Field[] => part.entries ?? [part]),
    ...Object.keys(text.derived).map((name) => ({ name, words: [] })),
  ];
  const values = actions.filter(({ type }) => type !== 'initiative').flatMap(({ plan }) => [...plan.values]);
  const isAStat = (name: string) =>
    spelledAs(
      stats.map((stat) => stat.name),
      name,
    ) !== undefined;
  const initiative = {
    value: 'initiative',
    bare: true,
    says: ['total|init|initiative be|of? #'],
    hints: ['^ # for? me|you|@ .'],
  } as const;

  const [max = '', healthWords = []] =
    typeof text.health === 'object' ? [text.health.max, text.health.words] : [text.health];
  const health = [...healthWords, ...(isAStat(max) ? [max] : []), ...(text.health ? ['health'] : [])].map(phraseOf);
  const anyHealth = ['hp', ...health.filter((word) => /^\p{L}+$/u.test(word))].join('|');
  const claims = values.flatMap(([name, planned]) =>
    claimsOf(name, planned, { isAStat: isAStat(name), health: anyHealth }),
  );
  const claimed = new Set([
    ...health,
    'hp',
    'hit',
    ...values.flatMap(([name, { words }]) => [name, ...(Array.isArray(words) ? words : [])].map(phraseOf)),
  ]);
  const others = [
    ...stats.flatMap(({ name, words = [] }) => [name, ...words]),
    ...Object.entries(text.resources).flatMap(([name, resource]) => [
      name,
      ...(typeof resource === 'object' ? (resource.words ?? []) : []),
    ]),
    ...text.counters,
    ...Object.keys(text.statuses),
  ];
  return {
    actions: Object.fromEntries(actions.map((action) => [action.type, wordsOf(action, actions)])),
    claims: text.initiative ? [...claims, initiative] : claims,
    health: health.flatMap(healthCalled),
    ...(hasTicks(text) && { ticks: true, ownHealth: OWN_HEALTH }),
    idioms: [
      ...others.filter((word) => !claimed.has(phraseOf(word))).flatMap(numberOfSomethingElse),
      ...text.ignore.map(phraseOf),
    ],
    unseen: [...rulebook.rules].filter(([, { unseen }]) => unseen).map(([id]) => id),
  };
}

function wordsOf(action: CompiledAction, all: readonly CompiledAction[]): ActionWords {
  const { type, text, plan, aim, choices } = action;
  const dice = [...plan.rolls].map(([purpose, { kind, value, total, keeps, by }]): DiceWords => ({
    purpose,
    sides: kind.sides,
    onSheet: kind.onSheet,
    value,
    total,
    keeps,
    byOther: by === 'target',
  }));
  if (type === 'initiative') return { says: ['init|initiative|inits|ini', 'tie break|breaker', 'tiebreak'], dice };

  const isAttack = (each: CompiledAction) =>
    each.text.when !== 'answer' && each.plan.rolls.size > 0 && each.aim.fields && !each.aim.friendly;
  const plainest =
    all.filter(isAttack).find(({ text: { cost, uses, cooldown, like } }) => !(cost ?? uses ?? cooldown ?? like)) ??
    all.find(isAttack);
  const isUsual = text.usual ?? (action === plainest && !all.some((each) => each.text.usual));
  // The one-word name of an action with no dice is often a word of the story too. Where the file has better, it must stand alone.
  const own = phraseOf(type);
  const name = text.words && dice.length === 0 && !own.includes(' ') ? `^ ${own} .` : own;
  return {
    says: [name, ...(text.words ?? []).map(phraseOf), ...(plan.flees ? FLEEING.says : [])],
    hints: [...(text.hints ?? []).map(phraseOf), ...(isUsual ? ATTACKING : []), ...(plan.flees ? FLEEING.hints : [])],
    rolledAs: dice
      .slice(0, 1)
      .filter(({ purpose }) => purpose !== 'roll')
      .map(({ purpose }) => phraseOf(purpose)),
    ...(isUsual && { usual: true }),
    ...(aim.count === 'several' && { spreads: true }),
    ...(plan.mayGoUnrolled && { mayGoUnrolled: true }),
    fields: Object.fromEntries(choices.map((choice) => [choice.name, fieldWordsOf(choice, all)])),
    dice,
  };
}

function fieldWordsOf({ name, field, isOnSheet }: Choice, all: readonly CompiledAction[]): FieldWords {
  const called = [name, ...(field.words ?? [])];
  if (isOnSheet) {
    const isItsOwn = all.filter(({ choices }) => choices.some((choice) => choice.field === field)).length === 1;
    return { onSheet: [field.name], tacit: true, ...(isItsOwn && { telling: true }) };
  }
  if (field.choices)
    return {
      tacit: true,
      choices: Object.fromEntries(field.choices.map((each) => [each, { says: [phraseOf(each)] }])),
    };
  return field.kind.is === 'truth'
    ? { flag: { says: called.map(phraseOf) } }
    : { stated: called.flatMap(numberCalled), otherwise: Number(field.example) };
}
