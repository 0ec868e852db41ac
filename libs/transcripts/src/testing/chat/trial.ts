import { diceOf, sameData, type Data, type Finding, type Step } from '#engine';
import { Random } from '../../../../rulesets/src/testing/random-player';
import { drafted } from '../drafting';
import { PlainFight } from './plain-fight';
import type { TableGame } from './table-game';
import { writeChat } from './write-chat';

const MOST_QUESTIONS = 3;

/** What came of drafting one fight from its chat. */
export interface Trial {
  readonly log: string;
  readonly document: Data;
  /** Empty when the draft is right. */
  readonly faults: readonly string[];
  readonly doubts: number;
  /** How the planted slip was reported. */
  readonly slip?: 'finding' | 'doubt' | 'missed';
}

type Drafted = ReturnType<typeof drafted>;

export function tryLegalFight(game: TableGame, seed: number): Trial {
  const { played, log } = told(game, seed);
  const draft = drafted(played.document, [log]);
  const faults = [...misreadings(played, draft), ...draft.report.findings.map(accusation)];
  return { log, document: played.document, faults, doubts: draft.report.doubts.length };
}

export function tryFightWithSlip(game: TableGame, seed: number): Trial {
  const { played, log, slip } = toldWithSlip(game, seed);
  const { document } = played;
  const { value, claimed, expected, rule, action } = slip;
  // The draft may add or leave out actions with no roll, so an action is known by its place among the rolled ones.
  const place = rolledOf(played).findIndex(({ number }) => number === action);
  const slipped = ({ actions }: Drafted) => actions.filter(({ rolls }) => rolls)[place];
  const isSlip = (draft: Drafted) => (found: Finding) =>
    draft.actions[found.action - 1] === slipped(draft) &&
    sameData([found.rule, found.value, found.claimed, found.expected], [rule, value, claimed, expected]);
  const isFound = (draft: Drafted) => draft.report.findings.some(isSlip(draft));
  const isTrue = (draft: Drafted) =>
    misreadings(played, draft).length === 0 && (slipped(draft)?.claims as Data | undefined)?.[value!] === claimed;

  const first = drafted(document, [log]);
  let [draft, answers] = [first, {}];
  for (let asked = 0; asked < MOST_QUESTIONS && !isFound(draft); asked++) {
    const doubt = draft.report.doubts.find(isSlip(draft));
    const question = draft.questions.find(({ id }) => id === doubt?.id);
    // A true answer is one that gives the actions as they were played, with the claim as it was made.
    const truthful = question?.choices
      .map((choice) => ({ ...answers, [question.id]: choice.value }))
      .map((given) => [drafted(document, [log], { answers: given }), given] as const)
      .find(([answered]) => isTrue(answered));
    if (!truthful) break;
    [draft, answers] = truthful;
  }

  const others = [...new Set([first, draft])].flatMap((each) =>
    each.report.findings.filter((found) => !isSlip(each)(found)),
  );
  const faults = [
    ...misreadings(played, draft),
    ...others.map(accusation),
    ...(isFound(draft) ? [] : [`Missed, in rolled action ${place + 1}: ${slip.message}`]),
  ];
  const outcome = isFound(first) ? 'finding' : isFound(draft) ? 'doubt' : 'missed';
  return { log, document, faults, doubts: first.report.doubts.length, slip: outcome };
}

function told(game: TableGame, seed: number, slipsFrom: number[] = []) {
  const played = new PlainFight(game, seed, { slipsFrom });
  return { played, log: writeChat(played, new Random(seed).int(20, 50)).join('\n') };
}

/** Plants the slip at a random action, or as soon before it as one can be. */
function toldWithSlip(game: TableGame, seed: number) {
  const actions = told(game, seed).played.history.steps.length;
  for (let from = new Random(seed + actions).int(1, actions); from > 0; from--) {
    const { played, log } = told(game, seed, [from]);
    const [slip, ...more] = played.history.steps.flatMap(({ findings }) => findings);
    if (more.length > 0) throw new Error(`Seed ${seed} has more than its one slip.`);
    if (slip) return { played, log, slip };
  }
  throw new Error(`Seed ${seed} has no action that can have a slip.`);
}

const rolledOf = ({ history }: PlainFight): Step[] => history.steps.filter((step) => diceOf(step).length > 0);
const accusation = ({ action, message }: Finding) => `False finding on action ${action}: ${message}`;

function misreadings(played: PlainFight, { actions, report }: Drafted): string[] {
  const tell = ({ actor, type, target = '' }: Data, faces: unknown[]) =>
    `${actor} ${type} ${target} [${faces.map(Number).sort((a, b) => b - a)}]`;
  const truth = rolledOf(played).map((step) =>
    tell(
      { ...step.action },
      diceOf(step).flatMap(({ faces }) => faces),
    ),
  );
  const read = actions.flatMap((action) => (action.rolls ? tell(action, Object.values(action.rolls).flat()) : []));
  const at = [...truth, 'nothing'].findIndex((each, index) => each !== (read[index] ?? 'nothing'));
  if (at !== -1)
    return [`Rolled action ${at + 1} is ${truth[at] ?? 'nothing'}, and was read as ${read[at] ?? 'nothing'}.`];
  const [winner, named] = [played.fight.result?.winner, report.asPlayed.winner];
  return winner === named ? [] : [`The winner is ${winner}, and was read as ${named}.`];
}
