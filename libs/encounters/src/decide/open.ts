import { atOnce, diceOf, type FightFile, InputError, playingFile, type Stepwise } from '#engine';
import { commitToSeed, type Keyring, seedOf } from '#evidence';
import { Refusal } from '#refusal';
import type { EncounterDraft, EncounterOpened, QuotedLine, QuotedLog } from '../events/catalogue';
import { openingDrafts, type RegisterNotes, stepDrafts } from '../events/drafts';
import { gatheringWords, withWordsDetached } from '../hiding/own-words';
import { resultDrafts, resultOf, sealDraft } from './conclusion';
import { ServerDice } from './server-dice';
import { submissionDraft } from './submit';

/** Someone east of UTC who types their local time is up to this far ahead. */
const TIME_ZONE_GRACE_MS = 24 * 60 * 60 * 1000;

/** The part of a chat log that a fight was read from. Actions point at its lines through their `source`. */
export interface Quotation {
  readonly logs: readonly QuotedLog[];
  readonly lines: readonly QuotedLine[];
}

export interface OpenRequest {
  readonly id: string;
  readonly file: FightFile;
  readonly time: string;
  readonly keyring: Keyring;
  readonly registerNotes?: RegisterNotes | undefined;
  readonly quotation?: Quotation | undefined;
  readonly openedByParty?: boolean;
  /** The player who sends in the log of their own fight. */
  readonly submittedBy?: string | undefined;
}

export function decideOpening(request: OpenRequest): EncounterDraft[] {
  return atOnce(decidingOpening(request));
}

export function* decidingOpening(request: OpenRequest): Stepwise<EncounterDraft[]> {
  const { id, file, time, keyring, registerNotes, quotation } = request;
  const opened = { ...termsOf(file, keyring), openedByParty: request.openedByParty };
  const { mode, commitment, secretParts, playedAt } = opened;
  if (playedAt !== undefined && Date.parse(playedAt) > Date.parse(time) + TIME_ZONE_GRACE_MS) {
    throw InputError.at(['playedAt'], 'This is in the future. Give the time at which the fight ended.');
  }
  if (commitment) refuseFishing(file, opened);
  const dice = commitment && new ServerDice(() => seedOf(keyring, commitment), [], 0);
  const { history, refusal } = yield* playingFile(file, (action) => ({ mode, dice: dice?.for(action) }));
  if (refusal) throw Refusal.byRule(refusal);

  const drafts = [...openingDrafts(opened, history.opening, registerNotes), ...quotationDrafts(quotation)];
  if (request.submittedBy !== undefined) drafts.push(submissionDraft(history.fight.combatants, request.submittedBy));
  const words = yield* gatheringWords(file.ruleset, history);
  let drawn = 0;
  for (const step of history.steps) {
    drafts.push(...withWordsDetached(stepDrafts(step, { secretParts, registerNotes }, drawn), words));
    if (dice) for (const { faces } of diceOf(step)) drawn += faces.length;
    yield;
  }
  const result = resultOf(history.fight, playedAt ?? time);
  if (result) drafts.push(...resultDrafts(undefined, result, commitment, keyring), sealDraft(id, keyring));
  return drafts;
}

function termsOf(file: FightFile, keyring: Keyring): EncounterOpened {
  const { ruleset, version, engineVersion, definition, kind, options } = file.setup;
  const { title, playedAt, actions } = file;
  const { mode = actions ? 'record' : 'enforce', dice = actions ? 'reported' : 'server' } = file;
  return {
    title,
    ruleset,
    version,
    engineVersion,
    definition,
    kind,
    options,
    secretParts: file.ruleset.secretParts ?? [],
    mode,
    dice,
    commitment: dice === 'server' ? commitToSeed(keyring) : undefined,
    public: file.public ?? false,
    imported: (actions?.length ?? 0) > 0,
    playedAt,
  };
}

/**
 * If a later action could be refused because of an earlier one's die, nothing would be stored, and the sender could
 * try again until the dice fell their way. So several actions go to the server's dice only when none can be refused.
 */
function refuseFishing({ actions = [] }: FightFile, { mode }: EncounterOpened): void {
  const risky = actions.findIndex(
    ({ rolls, claims }) => mode === 'enforce' || Object.keys({ ...rolls, ...claims }).length > 0,
  );
  if (risky === -1 || actions.length === 1) return;
  const message =
    'Where the server rolls, open the fight and then send its actions one at a time. ' +
    'For dice that were rolled elsewhere, set "dice" to "reported".';
  throw Refusal.byRule({ action: risky + 1, rule: 'core.no-peeking', message });
}

function quotationDrafts({ logs, lines }: Quotation = { logs: [], lines: [] }): EncounterDraft[] {
  return [
    ...logs.map((data): EncounterDraft => ({ type: 'LogQuoted', data, detach: [['warnings']] })),
    ...lines.map((data): EncounterDraft => ({ type: 'LineQuoted', data, detach: [['text'], ['speaker']] })),
  ];
}
