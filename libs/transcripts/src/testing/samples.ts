import type { Format } from '../transcript';

const lines = (...rows: string[]) => `${rows.join('\n')}\n`;
const RULE = '='.repeat(62);

const exported = (id: number, author: object, rest: object) => ({
  id: `90000000000000000${id}`,
  type: 'Default',
  timestamp: `2025-05-17T21:0${id}:00.5+02:00`,
  timestampEdited: null,
  content: '',
  author,
  embeds: [],
  ...rest,
});
const zoe = { id: '11', name: 'zoe_v', nickname: 'Zoë', isBot: false };

/** The same scene in every format: Zoë speaks, emotes, and rolls a 62 on a d100. */
export const SAMPLES: Record<Format, string> = {
  'second-life': lines(
    '[2025/05/17 21:01]  Zoë (zoe.vance): shouts: En garde!',
    '[2025/05/17 21:02]  Zoë (zoe.vance): /me lunges.',
    '[2025/05/17 21:03]  Dice%3A Arena: Zoë rolls 1d100: 62',
    '[2025/05/17 21:04]  Second Life: Teleport completed.',
  ),
  'second-life-window': lines(
    '[21:01] Zoë (zoe.vance) shouts: En garde!',
    '[21:02] Zoë (zoe.vance) lunges.',
    '[21:03] Arena Dice: Zoë rolled 62 (1-100)',
  ),
  mirc: lines(
    '',
    'Session Start: Sat May 17 21:00:02 2025',
    'Session Ident: #tiltyard',
    "\x0303[21:00] * Topic is 'We roll 1d100 here. Zoë rolls 1d100: 3'",
    '[21:01] <\x0303@Zoë\x0f> En garde!',
    '\x0306[21:02] * Zoë lunges.',
    '[21:03] <GameServ> \x02Zoë\x02 rolled 1d100: \x030362  <Total: 62>',
  ),
  hexchat: lines(
    '**** BEGIN LOGGING AT Sat May 17 21:00:02 2025',
    '',
    'May 17 21:01:00 <Zoë>\tEn garde!',
    'May 17 21:02:00 *\tZoë lunges.',
    'May 17 21:02:30 *\tKit (kit@example.org) has joined',
    'May 17 21:03:00 -Dicer-\tZoë: [1d100] 62',
  ),
  irssi: lines(
    '--- Log opened Sat May 17 21:00:02 2025',
    '21:01 < Zoë> En garde!',
    '21:02  * Zoë lunges.',
    '21:02 < Zoë> .roll 1d100',
    '21:03 <+Sopel> [dice] 1d100: (62) = 62',
    '21:04 -!- Zoë is now known as Zoë_afk',
  ),
  weechat: lines(
    '2025-05-17 21:01:00\t@Zoë\tEn garde!',
    '2025-05-17 21:02:00\t *\tZoë lunges.',
    '2025-05-17 21:02:10\tZoë\t@dice 1d100',
    '2025-05-17 21:03:00\tLimnoria\tZoë: 62',
    '2025-05-17 21:04:00\t<--\tZoë (zoe@example.org) has quit',
  ),
  znc: lines(
    '[21:00:02] *** Joins: Zoë (zoe@example.org)',
    '[21:01:00] <Zoë> En garde!',
    '[21:02:00] * Zoë lunges.',
    '[21:03:00] <Dicer> Zoë rolls a (d100) to attack and gets 62 .',
  ),
  irc: lines('<Zoë> En garde!', '* Zoë lunges.', '<Dicer> Zoë: You roll 1d100: (62) = 62'),
  minecraft: lines(
    '[21:00:02] [Render thread/INFO]: Connecting to play.example.org, 25565',
    '[21:01:00] [Render thread/INFO]: [Not Secure] [CHAT] <Zoë> En garde!',
    '[21:02:00] [Render thread/INFO]: [System] [CHAT] §7[RP] §fZoë§7: §e*lunges.*',
    '[21:02:30] [Render thread/WARN]: Missing sound',
    '\tat net.example.Sound.play(Sound.java:12)',
    '[21:03:00] [Render thread/INFO]: [System] [CHAT] Zoë rolled §a62 (from 1 to 100)',
  ),
  'discord-json': JSON.stringify(
    {
      guild: { id: '1', name: 'Tiltyard' },
      messages: [
        exported(1, zoe, { content: 'En garde!' }),
        exported(2, zoe, { content: '*lunges.*' }),
        exported(
          3,
          { id: '12', name: 'Avrae', isBot: true },
          { content: '<@11>  :game_die:\n**Result**: 1d100 (62)\n**Total**: 62' },
        ),
      ],
      messageCount: 3,
    },
    null,
    2,
  ),
  'discord-text': lines(
    ...[RULE, 'Guild: Tiltyard', 'Channel: Arena / duels', RULE, ''],
    ...['[5/17/2025 9:01 PM] Zoë', 'En garde!', '', '{Reactions}', 'swords (2)', ''],
    ...['[5/17/2025 9:02 PM] Zoë (pinned)', '*lunges.*', '', ''],
    ...['[5/17/2025 9:03 PM] Avrae#1234', '', '', '{Embed}', 'Zoë makes a Luck check!', '1d100 (62) = `62`', '', ''],
    ...[RULE, 'Exported 3 message(s)', RULE],
  ),
  'discord-csv': lines(
    'AuthorID,Author,Date,Content,Attachments,Reactions',
    '"11","Zoë","2025-05-17T21:01:00.0000000+02:00","En garde!","",""',
    '"11","Zoë","2025-05-17T21:02:00.0000000+02:00","*lunges.*","",""',
    '"12","Avrae#1234","2025-05-17T21:03:00.0000000+02:00","@Zoë  :game_die:\n**Result**: 1d100 (62)\n**Total**: 62","",""',
  ),
  'discord-paste': lines(
    ...['Zoë — Today at 9:01 PM', 'En garde!', 'Image', '[9:02 PM]', '*lunges.*'],
    ...['Avrae', 'APP', ' — Today at 9:03 PM', '@Zoë', 'Result: 1d100 (62)', 'Total: 62'],
    ...['@Avrae', '@Zoë Result: 1d100 (62) Total: 62', 'Kit — Today at 9:04 PM', 'Ouch.'],
  ),
  forum: lines(
    ...['Post by Zoë on May 17, 2025 21:01:00 GMT', '[b]En garde![/b]', ''],
    ...['Post by Zoë on May 17, 2025 21:03:00 GMT', 'Rolled 1d100 : 62, total 62', ''],
    ...['Post by Kit on May 17, 2025 21:04:00 GMT', '[quote="Zoë"]', 'Rolled 1d100 : 62, total 62', '[/quote]Ouch.'],
  ),
};
