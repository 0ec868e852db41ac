/** What stands before a roll in its sentence. */
export interface Subject {
  /** The words before the verb, or the owner in "Kit's roll". */
  name?: string | undefined;
  /** What heads the roll (`Spear: 1d100`, `Kit: 1d100`): a name or a label, which the line alone cannot tell. */
  heading?: string | undefined;
  label?: string | undefined;
  /** The speaker says "I". */
  isOwn?: boolean;
}

export const SUBJECT_WIDTH = 120;

const SUPPOSED =
  /\b(?:if|unless|when(?:ever)?|until|whether|wish|imagine|suppose|hope|remember|would|could|should|must|gotta|(?:ha(?:ve|s|d)|needs?|needed|wants?) to|yesterday|earlier|previous(?:ly)?|last (?:week|night|time|month|year|session|fight|round|turn)|other day|e\.g|example|usage)\b/i;
const DENIED = /(?:\b(?:never|not|once)|n['’]t|['’]d|['’]ll)(?: (?:even|ever|have|just|be))?$/i;
const A_TARGET =
  /\b(?:needs?|needed|needing|target|required|min(?:imum)?|max(?:imum)?|average|highest|lowest|under|over|below|above|beats?|wounds|hp|health|position)(?: an?| the)?:?$/i;

/** A roll that is wanted, supposed or remembered is not being made. `clause` is what leads up to it. */
export function isNotNow(clause: string): boolean {
  const last =
    clause
      .split(/\band\b/)
      .at(-1)
      ?.trim() ?? '';
  return SUPPOSED.test(last) || DENIED.test(last) || A_TARGET.test(last);
}

const ASIDE = /(?<=^|[\s\])])(?:\[([^[\]]{1,40})\]|\(([^()]{1,64})\)|<([^<>]{1,40})>)(?=[\s:,[]|$)/gu;
const LAST_ASIDE = /[[(<]([^[\]()<>]{1,40})[\])>]:? {0,2}$/;
const EARLIER_VERB = /^(.{1,64}?) (?:rolled|rolls|threw)\b(.*)/;
const CLAUSE_END =
  /(?<!\b(?:Dr|Mr|Mrs|Ms|St|Sgt|Lt|Cpt|Capt))[.!?;…]["”*_]{0,2}\s|,\s|\(\(?|\)\)|\/\/|(?:^|\s)\[(?![^\s\]]{1,20}\]\S)|\s[-–—|•]\s|-->|["”]\s/u;
const HEADING_END = /(?:\s?(?::|,|=>|->|[→⇒»—–])|\s[-|>])$/u;
const ORNAMENT = /^(?:[^\p{L}\d@[\\^_`{<]|:game_die:|ooc\b:?){1,20}/iu;
const HELPERS =
  /(?:(?:^| )(?:has|have|had|is|am|just|then|also|now|already|finally|secretly|privately|quickly)|['’](?:ve|m))$/i;
const FILLER =
  /(?:^| )(?:and|but|so|ok(?:ay)?|well|oh|ugh|oof|lol|lmao|welp|damn|yay|yes|no|nope|also|sorry|a|an|the|my|that['’]?s|it['’]?s)$/i;
const DICE_WORD = /(?:^| )(?:dice|die|roll(?:s|ed|ing)?|results?|(?:dice ?)?roller)$/i;

/** `before` is the text up to the roll; `isVerb` tells "Kit rolled" from "attack roll". Undefined if no roll is being made. */
export function subjectOf(before: string, isVerb: boolean): Subject | undefined {
  const bare = before.replace(ASIDE, '').trimEnd();
  const aside = LAST_ASIDE.exec(before)?.[1];
  const subject = readClause(bare, aside, isVerb);
  // After a name, brackets hold a label, unless that is an account: "Kit (dodge) rolled", "Kit (kit.m) rolled".
  const isLabel =
    aside !== undefined && /^[\p{L} +'’-]+$/u.test(aside) && (subject?.name ?? subject?.heading ?? aside) !== aside;
  return subject && isLabel ? { ...subject, label: subject.label ?? aside } : subject;
}

function readClause(bare: string, tag: string | undefined, isVerb: boolean): Subject | undefined {
  const headed = bare.replace(HEADING_END, '');
  const clause = (`${headed} `.split(CLAUSE_END).at(-1) ?? '').replace(/:game_die:|^ ?(?:and|then) /g, '').trim();
  // After a comma, "need 42, rolled 63" begins afresh, while "if I had, say," is too rare to matter.
  const isAfterComma = bare.endsWith(',');
  if (!isAfterComma && isNotNow(clause)) return undefined;
  // The verb's own phrase could not be read, but what stands before it is still the roller.
  const [, roller, rest] = EARLIER_VERB.exec(clause) ?? [];
  if (roller !== undefined) return { ...readClause(roller, undefined, true), label: headingOf(rest ?? '') };
  if (headed !== bare) return { heading: isAfterComma && !/^@|^\S+$/.test(headed) ? undefined : headingOf(clause) };

  const colon = clause.lastIndexOf(': ');
  const addressed = /^(@[^,]{1,40}|[^\s,]{1,40}), you(?: |$)/i.exec(headed)?.[1];
  const heading =
    colon === -1 ? headingOf(addressed ?? (clause === '' ? (tag ?? '') : '')) : headingOf(clause.slice(0, colon));
  const words = tidy(tidy(clause.slice(colon + 1), HELPERS), HELPERS);
  if (/(?:^| )(?:i|we|my)$/i.test(words)) return { heading, isOwn: true };
  if (/^(?:s?he|they|it|his|her|their)$/i.test(words) || FILLER.test(words)) return { heading };
  // "You rolled" is a bot's answer or a remark on another's roll.
  if (/(?:^| )(?:you|u|your)$/i.test(words)) return { heading, name: heading ? undefined : 'you' };
  if (/(?:^| )(?:s?he|they|who|that|which|someone|nobody|everyone|anyone)$/i.test(words)) return undefined;
  if (isVerb) return { heading, name: tidy(words, DICE_WORD).replace(/['’]s$/, '') || undefined };

  const [, owner, owned] = /^(.{1,64}?)['’]s(?: (.{1,40}))?$/.exec(words) ?? [];
  if (owner && owner.split(' ').length <= 4) return { heading, name: owner, label: headingOf(owned ?? '') };
  const label = headingOf(words.replace(/^(?:my|the) /i, ''));
  return heading === undefined ? { heading: label } : { heading, label };
}

const tidy = (text: string, ending: RegExp): string => text.replace(ORNAMENT, '').trim().replace(ending, '');

function headingOf(text: string): string | undefined {
  const heading = tidy(tidy(text.slice(text.lastIndexOf(': ') + 1), DICE_WORD), DICE_WORD)
    .replace(/^(?:dice |random |number |results? |roll(?:s|ed|ing)? ){1,2}(?:for|by|from) /i, '')
    .replace(/['’]s$|[ :*~=-]{1,9}$/, '');
  return /\p{L}/u.test(heading) &&
    heading.split(' ').length <= 8 &&
    !/%|^(?:need|chance|target)\b/i.test(heading) &&
    !FILLER.test(heading)
    ? heading
    : undefined;
}
