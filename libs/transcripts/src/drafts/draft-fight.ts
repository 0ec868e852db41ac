import {
  act,
  FightHistory,
  fieldOf,
  InputError,
  isData,
  open,
  namedHeadline,
  openDoubtsOf,
  sameName,
  stateOf,
  type Data,
  type FightFile,
} from '#engine';
import { Cast } from '../scene/cast';
import { diceBotsOf } from '../scene/dice-evidence';
import { mergeLogs } from '../scene/merge';
import { readingWarnings, withDistinctNames, type Place, type Stretch } from '../scene/scene';
import { instantOf } from '../scene/times';
import { Lexicon } from '../script/lexicon';
import { scriptOf } from '../script/script';
import { readScript, type Search } from '../search/read-script';
import { latest, type Declaration, type Played } from '../search/rehearsal';
import type { Draft, DraftedAction, DraftRequest } from './draft.types';
import { Questions } from './questions';
import { chosenLines, placesOf, postOf, sourceOf } from './quoting';
import { warningsOf } from './roll-warnings';

/** Proposes the actions of a fight from its logs. `file` gives the game and the fighters; its own actions are ignored. */
export function draftFight(file: FightFile, request: DraftRequest): Draft {
  const { speakers = [], remembered = [], answers = {}, edits = {} } = request;
  const stretches = withDistinctNames(request.stretches);
  const { entries, warnings: differences } = mergeLogs(stretches);
  const cast = new Cast(entries, stretches, file.setup.combatants, speakers, remembered);
  const namedBots = cast.speakers.filter(({ role }) => role === 'dice').map(({ speaker }) => speaker);
  const bots = diceBotsOf(entries, namedBots, (name) => cast.speaker(name)?.role === 'fighter');
  for (const name of bots.names) cast.infer(name, 'dice');

  const lexicon = new Lexicon(file.ruleset, file.setup.combatants);
  const unreadRolls = stretches.flatMap(unreadRollsOf);
  const [search, ...others] = readScript(
    file,
    scriptOf(entries, cast, bots, lexicon, unreadRolls),
    lexicon,
    unreadRolls,
    {
      answers,
      edits,
    },
  );
  if (!search) throw new Error('No way of opening the fight was tried.');
  const played = latest(search.best.at(-1)?.choice.last).reverse();
  const questions = new Questions([search, ...others], played, answers);
  const history = new FightHistory(open(file.ruleset, { ...file.setup, combatants: search.lineup.openers }));

  return {
    logs: stretches.map(({ log: { name, format, digest } }) => ({ name, format, digest })),
    combatants: search.lineup.openers.map(({ id }) => id),
    actions: played.map((each) => drafted(search, history, each, questions, stretches)),
    questions: questions.asked,
    warnings: [...stretches.flatMap(readingWarnings), ...differences, ...warningsOf(search, played, entries, bots)],
    unreadRolls,
    speakers: cast.speakers,
    lines: entries.flatMap(chosenLines),
    state: stateOf(history.fight),
    playedAt: playedAt(played.findLast((each) => placesOf(each).length > 0)),
  };
}

/** The fight file of a draft. `document` is the one that named the fighters, each of whom keeps their entry as it was typed. */
export function fightFileOf(document: Data, { combatants, actions }: Pick<Draft, 'combatants' | 'actions'>): Data {
  const listed = fieldOf(document, 'combatants');
  const entries = [listed].flat().filter(isData);
  const entryOf = (id: unknown) => entries.find((entry) => sameName(String(fieldOf(entry, 'id')).trim(), String(id)));
  const others = Object.entries(document).filter(([, value]) => value !== listed);
  return {
    ...Object.fromEntries(others),
    combatants: combatants.map(entryOf),
    actions: actions.map(({ action }) =>
      isData(action.combatant) ? { ...action, combatant: entryOf(action.combatant.id) ?? action.combatant } : action,
    ),
  };
}

function unreadRollsOf({ log, from = 1, to = log.lineCount }: Stretch, index: number): Place[] {
  return log.unreadRolls.filter(({ line }) => line >= from && line <= to).map(({ line }) => ({ log: index, line }));
}

/** Plays an action as the record will, so that the draft shows what an audit of it does. */
function drafted(
  { stage }: Search,
  history: FightHistory,
  played: Played,
  questions: Questions,
  stretches: readonly Stretch[],
): DraftedAction {
  const { key, isEdited = false } = played;
  const places = placesOf(played);
  const [text, source] = [postOf(played), sourceOf(places, stretches)];
  const assumptions = questions
    .assumptionsOf(played)
    .map(({ places: lines, ...assumption }) => ({ ...assumption, source: sourceOf(lines, stretches) }));
  const action = withoutBlanks({
    ...played.declaration,
    ...(text !== '' && !isEdited && { text }),
    ...(source && { source }),
    ...(assumptions.length > 0 && { assumptions }),
  });

  const { rehearsal } = stage;
  const parsed = rehearsal.actionOf(history.fight, action, true);
  if (parsed instanceof InputError) throw parsed;
  const judged = act(rehearsal.file.ruleset, history, parsed, { mode: 'record' });
  if ('refusal' in judged) throw new Error(`A recorded action was refused: ${judged.refusal.message}`);
  const { step, fight } = judged;
  history.addStep(step, fight);
  return {
    number: step.number,
    key,
    // With what its sheet names spelled out, so that the draft can be audited without the tables.
    action:
      isData(action.combatant) && fieldOf(action.combatant, 'sheet')
        ? { ...action, combatant: parsed.combatant }
        : action,
    headline: namedHeadline(step),
    places,
    findings: step.findings,
    doubts: openDoubtsOf(step),
    edited: isEdited,
    secretsUsed: step.secretsUsed,
  };
}

function withoutBlanks({ claims = {}, ...declaration }: Declaration): Declaration {
  return JSON.parse(
    JSON.stringify({ ...declaration, ...(Object.keys(claims).length > 0 && { claims }) }),
  ) as Declaration;
}

function playedAt(last: Played | undefined): string | undefined {
  const { format = 'unknown', message } = (last?.throws?.[0] ?? last?.sentences?.[0])?.entry ?? {};
  return message?.time ? instantOf(message.time, format) : undefined;
}
