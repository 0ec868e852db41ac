import type { Viewer } from '#access';
import { act, type Action, type FightHistory, needsGm, type Ruleset } from '#engine';
import { commitToSeed, type DiceCommitment, type Keyring, seedOf } from '#evidence';
import { Refusal } from '#refusal';
import type { Encounter } from '../encounter';
import type { EncounterDraft, ResultRecorded } from '../events/catalogue';
import { type RegisterNotes, stepDrafts } from '../events/drafts';
import { withWordsDetached, wordsOf } from '../hiding/own-words';
import { resultDrafts, resultOf, sealDraft } from './conclusion';
import { confirmationByPlay } from './confirm';
import { rulingEvents, tryRuling } from './rule';
import { ServerDice } from './server-dice';
import { mayAddTo } from './submit';

export interface ActRequest {
  readonly action: Action;
  readonly viewer: Viewer;
  readonly ruleset: Ruleset;
  readonly time: string;
  readonly keyring: Keyring;
  readonly registerNotes?: RegisterNotes | undefined;
}

/** The fight that an action is played on, and the events that it takes to get there. */
interface Footing {
  readonly drafts: EncounterDraft[];
  readonly history: FightHistory;
  readonly result: ResultRecorded | undefined;
  readonly seed: (DiceCommitment & { readonly sideSeeds?: readonly { readonly seed: string }[] }) | undefined;
}

export function decideAction(encounter: Encounter, request: ActRequest): EncounterDraft[] {
  const { action, viewer, ruleset, time, keyring, registerNotes } = request;
  const { secretParts, playedAt } = encounter.opened;
  requireRightToAct(encounter, request);
  if (!mayAddTo(encounter, viewer, action.type)) {
    const message =
      'This fight was read from a submitted log, so its players can only post or yield in it. Staff record the rest.';
    throw new Refusal('forbidden', message, { rule: 'submission.played-elsewhere' });
  }
  const { drafts, history, result, seed } = footingFor(encounter, request);

  // Only the GM may add to the record of a finished fight: a loser must not be able to go on striking the winner.
  const mode = result && !viewer.runs ? 'enforce' : encounter.opened.mode;
  const drawn = encounter.dice.counter;
  const dice = diceFor(encounter, seed, keyring)?.for(history.steps.length + 1);
  const judged = act(ruleset, history, action, { mode, dice, knows: viewer.knows });
  if ('refusal' in judged) throw Refusal.byRule(judged.refusal);
  const words = wordsOf(ruleset, encounter.history, [action]);
  drafts.push(
    ...confirmationByPlay(encounter, viewer, action),
    ...withWordsDetached(stepDrafts(judged.step, { secretParts, registerNotes }, drawn), words),
  );

  const now = resultOf(judged.fight, result?.endedAt ?? playedAt ?? time);
  const ending = resultDrafts(result, now, seed, keyring);
  // A GM has overruled the ending, whose seed is public by now.
  if (result && !now && encounter.opened.dice === 'server')
    ending.push({ type: 'DiceCommitted', data: commitToSeed(keyring) });
  return ending.length > 0 ? [...drafts, ...ending, sealDraft(encounter.id, keyring)] : drafts;
}

function requireRightToAct({ history }: Encounter, { action, viewer, ruleset }: ActRequest): void {
  if (viewer.runs) return;
  const reserved = needsGm(ruleset, history, action);
  if (reserved !== undefined) viewer.requireGm(reserved);
  if (!viewer.actsFor(action.actor ?? '')) {
    throw new Refusal('forbidden', 'You may act only for your own combatants.', { field: 'actor' });
  }
}

/** When a ruling has left the fight open, an action from staff resumes it: by a ruling of its own, on the record. */
function footingFor(encounter: Encounter, { action, viewer, ruleset, keyring }: ActRequest): Footing {
  const { history, result, dice } = encounter;
  if (history.suspendedFrom === undefined || action.type === 'post' || !viewer.judges) {
    return { drafts: [], history, result, seed: dice.live };
  }
  const resumed = tryRuling(encounter, ruleset, [{ type: 'resume', from: history.steps.length + 1 }]);
  const grounds = { reason: 'Staff resumed play by sending the next action.' };
  const { drafts, commitment } = rulingEvents(encounter, resumed, grounds, keyring);
  const seed = resumed.result ? undefined : (commitment ?? dice.live);
  return { drafts, history: resumed.history, result: resumed.result, seed };
}

function diceFor({ opened, dice }: Encounter, live: Footing['seed'], keyring: Keyring): ServerDice | undefined {
  if (opened.dice !== 'server') return undefined;
  const seed = () => {
    if (live) return seedOf(keyring, live);
    const message = 'The fight is over and its seed is public, so the server rolls no more dice for it.';
    throw new Refusal('against-rules', message, { rule: 'core.result' });
  };
  return new ServerDice(seed, live?.sideSeeds?.map((side) => side.seed) ?? [], dice.counter);
}
