import type { Format } from '../transcript';
import { BBCODE_TAG } from './bbcode';
import { csvHeader } from './discord-csv';
import { DISCORD_PASTE_HEADER, DISCORD_RUN_TOGETHER } from './discord-paste';
import { DISCORD_TEXT_HEADER, EXPORT_RULE } from './discord-text';
import { isForumHeader, undatedPosts } from './forum-posts';
import { isStarredStatus, readBody, splitStamp, stripFormatting } from './irc-lines';
import { leadingName } from './known-speakers';
import { MINECRAFT_PREFIX } from './minecraft';
import { SECOND_LIFE_STAMP } from './second-life';

const SAMPLE_LINES = 2000;
const SAMPLE_WIDTH = 400;
const SPEAKER = /^([^:{}"]{1,80}): \S/;
const FORUM_ROLL = /\bRoll(?:ed|ing)?:? \(?\d|Dice Roll: |⇒ \(|\[(?:roll|dice)[=\]]|\dd\d{1,3}[-+\d]{0,9}: \[\d/;

/** Each line votes for the format whose shape it has, so a pasted quotation from another does not mislead. */
export function detectFormat(lines: readonly string[]): Format | 'unknown' {
  const sample = lines
    .slice(0, 10 * SAMPLE_LINES)
    .map((text) => stripFormatting(text.slice(0, SAMPLE_WIDTH)))
    .filter((text) => text.trim() !== '')
    .slice(0, SAMPLE_LINES);
  const [first = '', second = ''] = sample;
  if (/^\s*(?:\[\s*)?\{\s*"/.test(sample.slice(0, 3).join(''))) {
    return lines.some((text) => /"(?:author|messages)"\s?:/.test(text)) ? 'discord-json' : 'unknown';
  }
  if (sample.slice(0, 5).some(csvHeader)) return 'discord-csv';
  if (EXPORT_RULE.test(first) && second.startsWith('Guild: ')) return 'discord-text';

  const votes = new Map<Format, number>();
  for (const format of sample.flatMap((_, index) => voteOf(sample, index) ?? []))
    votes.set(format, (votes.get(format) ?? 0) + 1);
  const [winner] = [...votes].sort(([, a], [, b]) => b - a)[0] ?? [];
  if (winner === 'irc') return ircClient(sample);
  if (winner === 'second-life-window' && isCompactDiscord(sample)) return 'discord-paste';
  return winner ?? unstamped(sample);
}

function voteOf(sample: string[], index: number): Format | undefined {
  const [text = '', next] = [sample[index], sample[index + 1]];
  if (MINECRAFT_PREFIX.test(text) || /^(?:\[System\] )?\[CHAT\] /.test(text)) return 'minecraft';
  if (/^(?:Session (?:Start|Ident): |\*{4} BEGIN LOGGING|--- Log opened)/.test(text)) return 'irc';
  const { stamp, body, isColumns } = splitStamp(text);
  const isIrcBody =
    stamp === undefined
      ? /^<[^\s<>/=]{1,40}(?: [^\s<>/=]{1,30}){0,2}> /.test(body)
      : readBody(body, false) !== undefined;
  if (isColumns || isIrcBody) return 'irc';
  if (DISCORD_PASTE_HEADER.test(text) || DISCORD_RUN_TOGETHER.test(text)) return 'discord-paste';
  if (isForumHeader(sample, index)) return 'forum';
  const author = DISCORD_TEXT_HEADER.exec(text)?.[2];
  // A name of several words could be an emote in the Second Life window, but no text would follow that.
  const isAboveText =
    next !== undefined && !SECOND_LIFE_STAMP.test(next) && /^\S+(?: \S+){1,3}(?<![.!?"])$/.test(author ?? '');
  if (author && (!author.includes(' ') || /#\d{4}$/.test(author) || isAboveText)) return 'discord-text';
  const gap = SECOND_LIFE_STAMP.exec(text)?.[2];
  if (gap === undefined || body.trim() === '') return undefined;
  return gap.length === 2 || /: \/me[ ']/.test(text) ? 'second-life' : 'second-life-window';
}

function ircClient(sample: string[]): Format {
  if (sample.some((text) => /^Session (?:Start|Ident|Close|Time)/.test(text))) return 'mirc';
  if (sample.some((text) => /^\*{4} \p{Lu}/u.test(text))) return 'hexchat';
  if (sample.some((text) => /^--- (?:Log opened|Day changed)/.test(text))) return 'irssi';
  const stamped = sample.map(splitStamp).filter((line) => line.stamp !== undefined);
  const { stamp = '', isBracketed } = stamped[0] ?? {};
  if (stamped.some(({ isColumns }) => isColumns)) return 'weechat';
  if (!isBracketed && /^\p{L}/u.test(stamp)) return 'hexchat';
  const hasStarredStatus = stamped.some((line) => isStarredStatus(line.body));
  if (isBracketed && /^\d\d:\d\d:\d\d$/.test(stamp)) {
    return hasStarredStatus && !stamped.some((line) => line.body.startsWith('*** ')) ? 'mirc' : 'znc';
  }
  if (!/^\d\d?:\d\d(?::\d\d)?$/.test(stamp)) return 'irc';
  if (isBracketed) return 'mirc';
  return hasStarredStatus ? 'irc' : 'irssi';
}

/** Discord's compact view looks like the Second Life window, but has its own marks and no bare emotes. */
function isCompactDiscord(sample: string[]): boolean {
  if (sample.some((text) => /\]\s?(?:BOT|APP)|^(?:BOT|APP)\s?$|:game_die:|\(edited\)$/.test(text))) return true;
  const stamped = sample.filter((text) => SECOND_LIFE_STAMP.test(text));
  return stamped.every((text) =>
    /^\[[\d:]{4,5}\s[AP]M\] ?(?:$|(?![^:]{1,40} (?:shouts|whispers|Resident):)[^:()[\]]{1,32}: (?!\/me))/.test(text),
  );
}

function unstamped(sample: string[]): Format | 'unknown' {
  if (undatedPosts(sample).length > 0) return 'forum';
  const entries = sample.filter((text) => !text.startsWith(' '));
  const speakers = entries.flatMap((text) => SPEAKER.exec(text)?.[1] ?? []);
  const known = new Set(speakers);
  const spoken = entries.filter((text) => SPEAKER.test(text) || leadingName(text, known));
  const isSpeech = speakers.length > 0 && spoken.length >= 0.9 * entries.length;
  if (isSpeech && sample.some((text) => /: \/me[ ']|\): /.test(text))) return 'second-life';
  if (sample.some((text) => text.search(BBCODE_TAG) !== -1 || FORUM_ROLL.test(text))) return 'forum';
  return isSpeech ? 'second-life' : 'unknown';
}
