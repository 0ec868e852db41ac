import type { Message } from '../transcript';
import { isNamedForDice, isSamePerson, type Voices } from './voices';
import type { Shown } from './wording';

/** What a roll is for, where a name could stand: "Attack rolled 44", "Initiative: 1d100 = 44". */
const PURPOSE =
  /^(?:(?:\w{1,12}[ -])?(?:attack|damage|dodge|block|parry|init(?:iative)?|defen[cs]e|hit|save|hand|check|test|challenge|skill|total|chance|melee|ranged)|first|second|third|round \w{1,5})$/i;
const ENDS_IN_A_NAME =
  /(?:^the \p{L}{2,20}(?: \p{L}{2,20})?|\p{Lu}\S{0,30}(?: (?:(?:of|the|de|van|von) ){0,2}\p{Lu}\S{0,30}){0,4})$/u;

const THE_ROLL = /[\s,:]{0,3}(?:(?<!\S)(?:\d{1,3}d\d{1,5}\b|d\d{1,5}(?= ?[-+(=[]))|= ?\d).*/iu;
const CHATTY = /\(\(|^\/\/|\b(?:so|which|but|lol)\b/;
const MACHINE_LINE = 160;

export interface Naming {
  roller: string | undefined;
  label: string | undefined;
}

/** Whom a line names as its roller, and what is then left as its label. A name ends where the roll begins. */
export function namingOf(shown: Shown, message: Message, voices: Voices, isMachine: boolean): Naming {
  const { roller, label } = asWritten(shown, message, voices, isMachine);
  const name = roller === message.speaker ? roller : roller?.replace(THE_ROLL, '');
  return { roller: name === '' ? undefined : name, label };
}

function asWritten(shown: Shown, message: Message, voices: Voices, isMachine: boolean): Naming {
  if (!shown.subject) return { roller: shown.roller && voices.plain(shown.roller), label: shown.label };
  const { name, heading, label } = shown.subject;
  const labels = (...others: (string | undefined)[]) =>
    [...others, label, shown.label].filter(Boolean).join(' ') || undefined;

  const isPurpose = PURPOSE.test(name ?? '');
  const roller =
    name === undefined || name === 'you' || isPurpose ? undefined : rollerCalled(name, message, voices, isMachine);
  if (roller) return { roller: voices.plain(roller), label: labels(PURPOSE.test(heading ?? '') ? heading : undefined) };
  const purpose = isPurpose ? name : undefined;
  const isNameless = isMachine && message.answers === undefined && !PURPOSE.test(heading ?? '');
  if (heading && (/^<?@/.test(heading) || voices.personCalled(heading) || isNameless))
    return { roller: voices.plain(isMachine ? personWithin(heading, voices) : heading), label: labels(purpose) };
  // A bot rolls "for Kit"; a GM who does so is still the roller.
  const client =
    isMachine && shown.label && message.text.slice(0, 4 * MACHINE_LINE).includes(`for ${shown.label}`)
      ? voices.personCalled(shown.label)
      : undefined;
  return client ? { roller: client, label } : { roller: undefined, label: labels(heading, purpose) };
}

/** A machine's own words can cling to a name: "Random number for Kit", "Kit attacks Ro". */
function personWithin(name: string, voices: Voices): string {
  const isPhrase = /^ROLL | (?!(?:of|the|de|van|von) )\p{Ll}+ /u.test(name) && !voices.personCalled(name);
  return (isPhrase && voices.personIn(name)) || name;
}

function rollerCalled(name: string, { speaker }: Message, voices: Voices, isMachine: boolean): string | undefined {
  if (name === speaker?.replaceAll(':', '')) return isMachine ? undefined : speaker;
  if (isMachine)
    return name.split(' ').length <= 5 && !isNamedForDice(name) ? personWithin(name, voices) : voices.personIn(name);
  const ending = /^<?@/.test(name) || voices.personCalled(name) ? name : ENDS_IN_A_NAME.exec(name)?.[0];
  return speaker !== null && isSamePerson(ending, speaker) ? speaker : ending;
}

export const isTerse = (text: string): boolean => text.length <= MACHINE_LINE && !CHATTY.test(text);

const isOneSentence = (text: string): boolean =>
  text.length <= MACHINE_LINE && !/\p{L}[.!?]["”*]? \p{Lu}|["“]/u.test(text);

/** A machine that puts no name before its verb may be named after its wearer, or name someone elsewhere in the line. */
export function clientOf(row: string, { speaker }: Message, voices: Voices): string | undefined {
  const wearer = voices.personIn(speaker ?? '');
  return wearer !== speaker && wearer !== undefined ? wearer : isOneSentence(row) ? voices.personIn(row) : undefined;
}

/** Whether a message is what a machine says: a short roll line about someone else. */
export function isForAnother({ roller, subject, label }: Shown, { speaker, text }: Message, voices: Voices): boolean {
  if (!subject) return roller !== undefined && !isSamePerson(roller, speaker);
  if (!isTerse(text) || subject.isOwn) return false;
  const opening = /^\P{L}{0,8}(?:\[[^\]]{1,30}\] ?){0,3}\P{L}{0,4}/u.exec(text.replaceAll(':game_die:', ''))?.[0] ?? '';
  const opensWith = (name: string | undefined) =>
    name !== undefined &&
    name !== 'you' &&
    !PURPOSE.test(name) &&
    text.slice(0, opening.length + name.length + 10).includes(name);
  const isTagged = /\[|🎲|@/u.test(opening);
  const named = [subject.name, isTagged ? subject.heading : undefined].find(opensWith);
  const client = text.includes(`for ${label}`) ? label : undefined;
  const opener = isOneSentence(text) ? text.slice(opening.length).split(' ')[0] : undefined;
  const known = [subject.heading, client, opener].map((name) => voices.personCalled(name ?? ''));
  const other = named ?? known.find(Boolean);
  return other !== undefined && !isSamePerson(other, speaker);
}
