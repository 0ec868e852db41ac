import { LIMITS, stateOf, type Data, type FightFile } from '#engine';
import { Cast } from '../scene/cast';
import { diceBotsOf, rollWarnings, speakerWarnings } from '../scene/dice-evidence';
import { mergeLogs } from '../scene/merge';
import { readingWarnings, withDistinctNames, type Entry, type Stretch, type Warning } from '../scene/scene';
import { instantOf, wallClock } from '../scene/times';
import { ImportError, rowsOf } from '../transcript';
import { beatsOf, isPost, type Passage } from './beats';
import type { Desk } from './desk';
import type { ChosenLine, Draft, DraftedAction, DraftRequest } from './draft.types';
import { gameReaderFor } from './games';
import { placesOf, Proposals, type Proposal } from './proposals';
import { Questions } from './questions';
import { readPassage } from './read-passage';
import { readThrow } from './read-throw';
import { askAboutSpeakers, inferGms, namesTell } from './speakers';
import { takeTheBlow } from './unrolled';

const MOST_BEATS = 20_000;
const MOST_SOURCE_LINES = 200;

/** Proposes the actions of a fight from its logs. `file` gives the game and the fighters; its own actions are ignored. */
export function draftFight(file: FightFile, request: DraftRequest): Draft {
  const { speakers = [], remembered = [] } = request;
  const stretches = withDistinctNames(request.stretches);
  const { entries, warnings: differences } = mergeLogs(stretches);
  const game = gameReaderFor(file.ruleset);
  const cast = new Cast(entries, stretches, file.setup.combatants, speakers, remembered);
  const namedBots = cast.speakers.filter(({ role }) => role === 'dice').map(({ speaker }) => speaker);
  const bots = diceBotsOf(entries, namedBots, (name) => cast.speaker(name)?.role === 'fighter');
  for (const name of bots.names) cast.infer(name, 'dice');
  const unheard = inferGms(entries, cast, game);

  const beats = beatsOf(entries, cast, bots, game.claims);
  if (beats.length > MOST_BEATS)
    throw new ImportError('invalid', 'The stretch is too long for one fight. Choose fewer lines.');
  const desk: Desk = {
    game,
    cast,
    beats,
    proposals: new Proposals(file, request.edits),
    questions: new Questions(request.answers),
    warnings: entries.flatMap((entry) => entry.rolls.flatMap((roll) => rollWarnings(roll, entry))),
    settled: new Set(),
    namedIn: namesTell(beats, cast) ? (text) => cast.namedIn(text) : () => [],
    at: 0,
    announced: [],
  };
  askAboutSpeakers(desk, unheard);
  for (const [index, beat] of beats.entries()) {
    desk.at = index;
    if (beat.kind === 'passage') readPassage(desk, beat);
    else if (!desk.settled.has(beat)) readThrow(desk, beat);
  }
  takeTheBlow(desk, undefined);
  askAboutLeftovers(desk);

  const { all, fight } = desk.proposals;
  const echoes = new Set(
    all.flatMap(({ throws }) =>
      throws.filter(({ isByBot }) => !isByBot && throws[0]?.isByBot).map(({ entry }) => entry),
    ),
  );
  const spoken = speakerWarnings(
    entries.filter((entry) => !echoes.has(entry)),
    bots,
  );
  return {
    logs: stretches.map(({ log: { name, format, digest } }) => ({ name, format, digest })),
    actions: all.map((proposal) => drafted(proposal, stretches)),
    questions: desk.questions.asked,
    warnings: [
      ...stretches.flatMap(readingWarnings),
      ...differences,
      ...spoken,
      ...desk.warnings,
      ...editWarnings(all),
    ],
    speakers: cast.speakers,
    lines: entries.flatMap(chosenLines),
    state: stateOf(fight),
    playedAt: playedAt(all.findLast((proposal) => placesOf(proposal).length > 0)),
  };
}

function askAboutLeftovers({ announced, questions, proposals }: Desk): void {
  for (const proposal of proposals.all.filter(({ edited }) => !edited)) {
    const missing = proposal.step.findings.find(({ rule }) => rule === 'core.missing-roll');
    const text = `${missing?.message} Is the roll missing from this log only?`;
    if (missing) questions.point(`${proposal.key}:missing-roll`, text, placesOf(proposal));
  }
  for (const { passage } of announced.filter(({ claims }) => claims.some(({ kind }) => kind === 'declared'))) {
    questions.point(
      `${passage.key}:unrolled`,
      'This post gives the numbers for a roll, but none follows. Was it rolled in another channel?',
      [passage.place],
    );
  }
}

/** A post that was changed once its roll was known can have been fitted to it. */
function editWarnings(proposals: readonly Proposal[]): Warning[] {
  const warned = new Set<Entry>();
  return proposals.flatMap(({ declaration, passages, throws: [first] }) =>
    [...passages.filter(({ author }) => author === declaration.actor), ...(first ? [first] : [])].flatMap(
      ({ entry }): Warning[] => {
        const { edited, speaker, line } = entry.message;
        const rolledAt = first?.entry.message.time;
        const isKnown = typeof edited === 'string' && typeof rolledAt === 'string';
        if (!first || !edited || warned.has(entry) || (isKnown && wallClock(edited) < wallClock(rolledAt))) return [];
        warned.add(entry);
        const when = isKnown
          ? `at ${edited}, after its roll at ${rolledAt}`
          : 'at a time that the log does not give, so perhaps after its roll';
        return [
          {
            code: 'edited-after-roll',
            message: `${speaker ?? 'Someone'} edited this post ${when}.`,
            places: [{ log: entry.log, line }, first.place],
          },
        ];
      },
    ),
  );
}

function drafted(proposal: Proposal, stretches: readonly Stretch[]): DraftedAction {
  const { key, declaration, step, edited, passages } = proposal;
  const places = placesOf(proposal);
  const [source, ...elsewhere] = [...new Set(places.map(({ log }) => log))].map((log) => ({
    file: stretches[log]?.log.name,
    lines: places
      .filter((place) => place.log === log)
      .map(({ line }) => line)
      .slice(-MOST_SOURCE_LINES),
  }));
  const posts = passages.filter(
    (passage) => passage.author !== undefined && passage.author === declaration.actor && isPost(passage),
  );
  const text = posts.map(asWritten).join('\n');
  const action: Data = {
    ...(text !== '' && !edited ? { ...declaration, text: asPost(text) } : declaration),
    ...(source && { source: { ...source, ...(elsewhere.length > 0 && { elsewhere }) } }),
  };
  return { number: step.number, key, action, headline: step.headline, places, findings: step.findings, edited };
}

/** An emote's first row reads on from its speaker's name. */
function asWritten({ entry: { message }, text }: Passage): string {
  if (message.kind !== 'emote' || !message.text.startsWith(text) || !/^[\p{Ll}'’]/u.test(text)) return text;
  return `${message.speaker ?? ''}${/^['’]/.test(text) ? '' : ' '}${text}`;
}

function chosenLines({ log, message }: Entry): ChosenLine[] {
  const { time, speaker, kind } = message;
  const byLine = new Map<number, string>();
  for (const { line, text } of rowsOf(message))
    byLine.set(line, byLine.has(line) ? `${byLine.get(line)}\n${text}` : text);
  return [...byLine]
    .filter(([, text]) => text !== '')
    .map(([line, text]) => ({ log, line, time, speaker, kind, text: asPost(text) }));
}

/** Cut to the length of a post, and not in the middle of a character. */
const asPost = (text: string): string => text.slice(0, LIMITS.postCharacters).replace(/\p{Surrogate}/gu, '');

function playedAt(last: Proposal | undefined): string | undefined {
  const { format = 'unknown', message } = (last?.throws[0] ?? last?.passages[0])?.entry ?? {};
  return message?.time ? instantOf(message.time, format) : undefined;
}
