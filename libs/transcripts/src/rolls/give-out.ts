import { compact } from '../compact';
import type { Message } from '../transcript';
import type { Commands } from './commands';
import { complete } from './complete';
import type { RollRow } from './read-rows';
import type { Found } from './repeats';
import { clientOf, namingOf } from './rollers';
import { sentences } from './sentences/sentences';
import { isNamedForDice, type Voices } from './voices';
import type { Shown } from './wording';

interface Table {
  message: Message;
  index: number;
  voices: Voices;
  commands: Commands;
  /** The messages whose command has had its roll. */
  answered: Set<number>;
  isForum: boolean;
}

/** Makes a roll of what a row shows: whose it is, which command it answers, and whether it rests on a player's word. */
export function giveOut(shown: Shown, { line, text, wording }: RollRow, table: Table): Found[] {
  const { message, index, voices, commands } = table;
  const { speaker, answers } = message;
  const isSentence = wording === sentences;
  const isAnswer = shown.subject?.name !== undefined && commands.askedBy(shown.subject.name, speaker) !== undefined;
  const isMachine = voices.isMachine(message) || isAnswer || (!isSentence && message.isBot !== false);
  const { roller: named, label } = namingOf(shown, message, voices, isMachine);
  const isAsked = isMachine && commands.askedBy(named ?? '', speaker) !== undefined;
  const addressee = shown.addressee && voices.plain(shown.addressee);
  const client = isMachine && isSentence ? (answers ?? clientOf(text, message, voices)) : undefined;
  if (shown.needsDiceSpeaker && !isAsked && !(isMachine && isNamedForDice(speaker) && (named ?? addressee ?? client)))
    return [];

  // A bot may know the asker by another name. Their command is answered all the same, or the next roll would get it.
  const asker = voices.personCalled(named ?? addressee ?? answers ?? '');
  const command = isMachine ? commands.answer(speaker, asker, shown.expression) : undefined;
  if (command && command.index !== index) table.answered.add(command.index);
  const unnamed = wording.isFirstPerson ? speaker : (answers ?? null);
  const roller =
    named ??
    (isMachine ? (addressee ?? (message.isBot ? answers : undefined)) : undefined) ??
    command?.speaker ??
    client ??
    unnamed;
  // A forum's dice stand in the poster's own post, and show their working.
  const isTold = !isMachine && !(table.isForum && shown.isWorked);
  const filled = {
    ...shown,
    expression: shown.expression ?? command?.expression,
    label: label ?? command?.comment,
  };
  const roll = {
    line,
    message: index,
    roller: roller && compact(roller),
    wording: wording.name,
    ...complete(filled),
    ...(isTold && { told: true }),
  };
  const { form, isVague, subject } = shown;
  const marks = { form, isVague, isOwn: subject?.isOwn, isToYou: subject?.name === 'you' };
  return [
    { roll, shown: marks, message, hasSpeakingRoller: roller !== null && voices.personCalled(roller) !== undefined },
  ];
}
