import type { Message } from '../transcript';
import {
  DICE_TAG,
  introducedName,
  leadingName,
  openingName,
  repeated,
  sayOrEmote,
  withoutTags,
} from './known-speakers';
import type { Untimed } from './ledger';

const CHANNEL = /^(?:(?:Guild|Party|Team|Officer) > |(?:Local|Global|L?OOC|RP|IC) [|>»] )(?=[^:]{1,60}: )/;
const ANGLED = /^<(?<name>[^<>]{1,64})>:? ?/;
const NAMED =
  /^(?<name>[\p{L}\d_~][\p{L}\d_'’./ -]{0,47}?)(?: ?\((?<account>\w{3,16})\))?(?: ?[[(][^[\]()]{1,30}[\])]){0,2}(?: (?:says|shouts|whispers|yells)(?=:))? ?(?::|»|>>?|➤|›) /u;
const NOTICE =
  /^ (?:(?:privately |has |just )?(?:roll(?:ed|s)|threw):? (?:(?:an? )?[\d[(]|[^.]{0,60}(?:[[(][\dX]|[:=] \d|d\d|\d, \d))|(?:has )?(?:joined|left)(?: the (?:game|server))?\.?$|has (?:made|completed|reached|requested|voted) |voted |is (?:now|no longer) |was (?:slain|shot|killed|kicked|banned) (?:by|from|for) [^.,]{1,40}$|issued server command: |lost connection)/;

/** The layout of a chat line is the server's choice; these are the common ones. */
export function readChat(whole: string): Untimed {
  // Some servers bracket the whole of an out-of-character line, its speaker included.
  const text = withoutTags(whole.replace(CHANNEL, '').replace(/^\(\( ?(\w{2,16}): (.*?) ?\)\)$/, '$1: (($2))'));
  const match = DICE_TAG.test(whole) ? null : (ANGLED.exec(text) ?? NAMED.exec(text));
  const { name, account } = match?.groups ?? {};
  if (match && name !== undefined && (text.startsWith('<') || isLikeAName(name))) {
    const speaker = withoutTags(name).replace(/^~/, '').trim();
    return { speaker, ...sayOrEmote(text.slice(match[0].length)), ...(account && { username: account }) };
  }
  if (!DICE_TAG.test(whole) && /^\*{1,3} ?[\p{L}\d_[]/u.test(text))
    return { speaker: null, kind: 'emote', text: withoutTags(text.replace(/^\*{1,3} ?| ?\*{1,3}$/g, '')) };
  return { speaker: null, kind: 'status', text: whole };
}

function isLikeAName(name: string): boolean {
  const words = name.split(' ');
  return (
    words.length === 1 || (words.length <= 4 && words.every((word) => /^(?:\P{Ll}|(?:of|the|de|van|von)$)/u.test(word)))
  );
}

/** Role-play servers print a post as bare prose after the character's name, so names are learnt from the whole log. */
export function nameEmotes(messages: readonly Message[]): void {
  const unnamed = messages.filter(({ speaker, text }) => speaker === null && !DICE_TAG.test(text));
  const known = new Set([
    ...messages.flatMap(({ speaker, text }) => speaker ?? introducedName(text) ?? []),
    ...repeated(unnamed.flatMap(({ text }) => openingName(withoutTags(text)) ?? [])),
  ]);
  for (const message of unnamed) {
    const text = withoutTags(message.text);
    const starred =
      message.kind === 'emote' ? /^(?:\p{Lu}\p{L}{1,20} (?=\p{Lu}))?[\p{L}\d_]{1,32}/u.exec(text)?.[0] : undefined;
    const name = leadingName(text, known) ?? starred;
    // A post that opens with speech names its character next.
    const afterSpeech = /^["“][^"”]{1,400}["”],? (?:(?:says|said|shouts|whispers) )?/.exec(text)?.[0];
    const quoted = afterSpeech && leadingName(text.slice(afterSpeech.length), known);
    if (quoted) Object.assign(message, { speaker: quoted, kind: 'say', text });
    else if (name && (message.kind === 'emote' || !NOTICE.test(text.slice(name.length))))
      Object.assign(message, { speaker: name, kind: 'emote', text: text.slice(name.length).trim() });
  }
}
