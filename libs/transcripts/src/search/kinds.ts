import { isActive, owingInitiative, type Combatant, type Fight } from '#engine';
import { evidenceOf, type Context, type Heard } from '../script/context';
import type { Lexicon } from '../script/lexicon';
import { isSameVoice, type Throw } from '../script/script';
import { remarks, type Sentence } from '../script/sentences';
import type { Stage } from './candidate';
import { EVIDENCE, ROLL } from './costs';
import type { Costed } from './fields';
import { againstItsName } from './naming';
import type { Played } from './rehearsal';

/** One type of action, as a reading of a roll. */
interface Kind {
  readonly type: string;
  readonly evidence: number;
  readonly isLabelled: boolean;
  readonly isDue: boolean;
  /** It is what the roller did last. */
  readonly isAgain: boolean;
}

/** The types of action that the fight waits for from someone: an answer to a blow, or their initiative. */
export function dueFrom({ rules }: Lexicon, fight: Fight, actor: Combatant): string[] {
  const answers = fight.awaiting.filter(({ from }) => from === actor.id).flatMap(({ responses }) => responses);
  const owes = owingInitiative(fight).includes(actor);
  return [...answers, ...Object.keys(rules).filter((type) => owes && rules[type]?.timing === 'initiative')];
}

/** The types of action that a roll may be, by its dice, its label, the words around it and what is due. */
export function kindsOf(
  stage: Stage,
  fight: Fight,
  recent: readonly Played[],
  roll: Throw,
  actor: Combatant,
): Costed<string>[] {
  const { lexicon } = stage;
  const context = stage.contextOf(roll, actor.id);
  const due = dueFrom(lexicon, fight, actor);
  const lastOwn = recent.find(({ throws: [first] = [] }) => first && isSameVoice(first, roll));
  const justDone = lastOwn?.declaration.type;
  const isRetrying = context.some(({ sentence, weight }) => weight === 1 && remarks(sentence, 'retrying'));
  const retried = isRetrying ? lastTriedBy(actor, recent) : undefined;

  const freshFor = (type: string) => {
    // Words that the roll before this one has answered are spent.
    const isSpent = type === justDone && !lexicon.wordsOf(type).usual;
    const isAnew = ({ sentence }: Heard) =>
      lexicon.wordsOf(type).dice !== undefined && followsItsFigures(sentence, lastOwn);
    return isSpent ? context.filter((heard) => !heard.isShared || isAnew(heard)) : context;
  };
  const againstTheName = againstItsName(lexicon, actor.id, freshFor);
  const kinds = lexicon.rolledTypes.map((type): Kind => {
    return {
      type,
      evidence:
        evidenceOf(
          freshFor(type),
          (sign) => sign.kind === 'action' && sign.type === type && (sign.owner ?? actor.id) === actor.id,
        ) + (type === retried && !lexicon.wordsOf(type).usual ? EVIDENCE.prose : 0),
      isLabelled:
        roll.label?.cues.some(
          ({ entry: sign }) => sign.kind === 'action' && sign.type === type && sign.level !== 'hints',
        ) ?? false,
      isDue: due.includes(type),
      isAgain: type === justDone,
    };
  });
  const isInitiativeDue = due.some((type) => lexicon.rules[type]?.timing === 'initiative');
  const labelled = kinds.filter(({ isLabelled }) => isLabelled);
  const best = Math.max(0, ...(labelled.length > 0 ? labelled : kinds).map(({ evidence }) => evidence));
  return kinds.map((kind) => ({
    fields: kind.type,
    cost:
      priorOf(lexicon, kind, due.length > 0) +
      (isInitiativeDue && !kind.isDue && !isAnnounced(context) ? ROLL.beforeInitiative : 0) +
      againstTheDice(lexicon, kind, roll) +
      Math.max(againstTheWords(lexicon, kind, best, context), kind.isDue ? 0 : againstTheName(kind.type)) +
      (labelled.length > 0 && !kind.isLabelled ? ROLL.againstItsLabel : 0),
  }));
}

/** A message that comes after an action's dice, and tells nothing of what came of them, announces the next. */
function followsItsFigures({ entry }: Sentence, played: Played | undefined): boolean {
  const { throws = [], figures = {} } = played ?? {};
  const isLater = throws.every((thrown) => thrown.entry.log !== entry.log || thrown.place.line < entry.message.line);
  return isLater && Object.values(figures).every(({ line }) => line.entry !== entry);
}

/** The actions of others for which the roller rolls: a save against a spell, or a defence that is posted first. */
export function againstTheRoller(stage: Stage, fight: Fight, recent: readonly Played[], roll: Throw) {
  const placeOf = (type: string) => stage.lexicon.wordsOf(type).dice?.findIndex(({ byOther }) => byOther) ?? -1;
  if (roll.fighter === undefined || stage.lexicon.rolledTypes.every((type) => placeOf(type) === -1)) return [];
  return fight.combatants
    .filter((other) => isActive(other) && other.id !== roll.fighter)
    .flatMap((actor) =>
      kindsOf(stage, fight, recent, roll, actor)
        .filter(({ fields: type }) => placeOf(type) !== -1)
        .map(({ fields: type, cost }) => ({ actor, type, cost: cost + (placeOf(type) > 0 ? ROLL.outOfOrder : 0) })),
    );
}

const lastTriedBy = ({ id }: Combatant, recent: readonly Played[]) =>
  recent.find(
    ({ throws, step }) => throws && step.action.actor === id && step.facts.some(({ type }) => type === 'SlotSpent'),
  )?.declaration.type;

function priorOf(lexicon: Lexicon, { type, evidence, isDue, isAgain }: Kind, owesSomething: boolean): number {
  const { usual, rare } = lexicon.wordsOf(type);
  if (isDue) return 0;
  if (usual) return owesSomething ? ROLL.insteadOfWhatIsDue : 0;
  if (evidence < EVIDENCE.least) return ROLL.unusualAndUnsaid;
  return !rare && (evidence >= EVIDENCE.prose || isAgain) ? ROLL.unusualButPlainlySaid : ROLL.unusual;
}

/** A die with something added to it is for an action that has a total. */
function againstTheDice(lexicon: Lexicon, { type }: Kind, { roll: { sides, faces, total } }: Throw): number {
  const hasTotal = lexicon.rules[type]?.values?.total ?? lexicon.wordsOf(type).dice;
  const isSum = faces.length <= 1 && total !== null && total !== faces[0];
  const isWrongDie = sides !== null && !lexicon.openingSides(type).includes(sides);
  return (isWrongDie ? ROLL.wrongDie : 0) + (isSum && !hasTotal ? ROLL.summed : 0);
}

const isAnnounced = (context: Context) =>
  context.some(({ side, weight, isCall, isShared }) => side === 'before' && weight === 1 && !isCall && !isShared);

function againstTheWords({ rules }: Lexicon, { type, evidence, isDue }: Kind, best: number, context: Context): number {
  // Nobody writes up their initiative, so a post that follows it is about something else.
  const isUnwritten = isDue && !isAnnounced(context) && rules[type]?.timing === 'initiative';
  return Math.min(
    isUnwritten ? EVIDENCE.proseHint : ROLL.mostAgainstTheWords,
    Math.max(0, best - evidence) * ROLL.againstTheWords,
  );
}
