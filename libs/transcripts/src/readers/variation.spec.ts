import { readLog, readTranscript } from '../read-log';

const read = (...lines: string[]) => readTranscript(lines.join('\n'));
const said = (...lines: string[]) =>
  read(...lines).messages.map(({ speaker, kind, text }) => `${speaker} ${kind}: ${text}`);
const rolled = (...lines: string[]) => read(...lines).rolls.map(({ roller, faces }) => `${roller} ${faces.join()}`);

describe('Second Life and other "Name: text" logs', () => {
  it.each([
    '[21:01] ',
    '[21:01 SLT] ',
    '[21:01]',
    '(21:01:05) ',
    '21:01 ',
    '2025-05-17 21:01:05 - ',
    '[2025-05-17T21:01:05] ',
    '[17/05/2025, 21:01] ',
    '[21:01] [Local] [Knight] ',
  ])('reads lines that begin %j', (stamp) => {
    const log = read(`${stamp}Kit Marlow: Hold: now!`, `${stamp}Arena Dice: Kit Marlow rolls 41`);
    expect(log.messages).toMatchObject([
      { speaker: 'Kit Marlow', text: 'Hold: now!', time: expect.stringContaining('21:01') },
      { speaker: 'Arena Dice' },
    ]);
    expect(log.rolls).toMatchObject([{ roller: 'Kit Marlow', faces: [41] }]);
  });

  it('takes no notice with a colon for a speaker', () => {
    expect(
      said('[21:01] kit: go', '[21:02] ro, leaving. (Timed out: 60 s)', '[21:03] * ro has quit (Error: reset)'),
    ).toEqual([
      'kit say: go',
      'null status: ro, leaving. (Timed out: 60 s)',
      'null status: * ro has quit (Error: reset)',
    ]);
  });

  it('names those who only emote, and HUDs of any name', () => {
    const lines = [
      'Burr swings low.',
      'd100 HUD v2: Burr rolled 9 (1-100)',
      "Burr's club sticks.",
      'Ro (r.vance) ducks.',
    ];
    expect(said(...lines.map((line) => `[21:01] ${line}`))).toEqual([
      'Burr emote: swings low.',
      'd100 HUD v2 say: Burr rolled 9 (1-100)',
      "Burr emote: 's club sticks.",
      'Ro emote: ducks.',
    ]);
  });

  it.each([
    ["Kit Marlow's Dice: /me rolls 41 (1-100)", undefined],
    ['Dice%3A Kit Marlow: 41', undefined],
    ['[RP] Combat HUD 2.1: /me Kit Marlow rolls 41', undefined],
    ['Bones of Fate: whispers: Kit Marlow (kit.m) has rolled a 41!', undefined],
    ['Kit Marlow (kit.m): /me rolled 41 (1-100)', true],
  ])('gives %j to its wearer', (line, told) => {
    const { rolls } = read('[21:01]  Kit Marlow (kit.m): /me lunges.', `[21:02]  ${line}`);
    expect(rolls.map((roll) => [roll.roller, roll.faces, roll.told])).toEqual([['Kit Marlow', [41], told]]);
  });
});

describe('IRC', () => {
  it.each([
    ['21:01:05< Kit> hi', '21:01:09 * Kit bows'],
    ['[21:01]<@Kit> hi', '[21:01]* Kit bows'],
    ['[21:01:05] <Kit> hi', '[21:01:09] -*- Kit bows'],
    ['[2025-05-17 21:01:05] <Kit> hi', '[2025-05-17 21:01:09] — Kit bows'],
    ['[2025-05-17T21:01:05+0200] <Kit> hi', '[2025-05-17T21:01:09+0200] • Kit bows'],
    ['[17.05.2025] [21:01:05] <Kit> hi', '[17.05.2025] [21:01:09] * Kit bows'],
    ['(9:01:05 PM) <Kit> hi', '(9:01:09 PM) * Kit bows'],
  ])('reads %j', (...lines) => {
    expect(said(...lines)).toEqual(['Kit say: hi', 'Kit emote: bows']);
  });

  it("keeps the rows of a WeeChat post together, and hears a bot's notice", () => {
    const lines = [
      '2025-05-17 21:01:00\tKit\tShe cuts.',
      '* need 40',
      '2025-05-17 21:01:05\t--\tNotice(Dicer) -> #yard: Kit rolls 1d100: 41',
      '2025-05-17 21:01:06\t--\tTopic for #yard is "Kit rolls 1d100: 2"',
    ];
    expect(said(...lines).slice(0, 2)).toEqual(['Kit say: She cuts.\n* need 40', 'Dicer say: Kit rolls 1d100: 41']);
    expect(read(...lines)).toMatchObject({ rolls: [{ faces: [41] }], unread: [], unreadRolls: [] });
  });
});

describe('Minecraft', () => {
  const client = (...lines: string[]) =>
    lines.map((line) => `[21:01:00] [Render thread/INFO]: [System] [CHAT] ${line}`);
  const server = (...lines: string[]) => lines.map((line) => `[21:01:00] [Server thread/INFO]: ${line}`);

  it.each([
    '[L] [Knight] Kit Marlow: hold',
    '[RP] Kit Marlow (kit_mc): hold',
    'Kit Marlow [Knight] » hold',
    '<[Knight] Kit Marlow> hold',
    'Local | Kit Marlow: hold',
    'Kit Marlow says: hold',
  ])('finds the speaker of %j', (line) => {
    expect(said(...client(line))).toEqual(['Kit Marlow say: hold']);
  });

  it.each(['[21:01:00] [CHAT] ', '[21:01:00] [INFO]: [CHAT] ', '[21:01:00] [main/INFO] [CHAT] ', '[CHAT] '])(
    'knows the prefix %j',
    (prefix) => {
      expect(read(`${prefix}<kit> hold`)).toMatchObject({ format: 'minecraft', messages: [{ speaker: 'kit' }] });
    },
  );

  it('gives bare prose to the character who opens it, and leaves the game its notices', () => {
    const lines = ['Kit Marlow lifts her axe.', '"Back!" Kit Marlow shouts.', 'Kit Marlow rolled Body + Melee [9, 3]'];
    expect(said(...client(...lines, 'Kit Marlow left the game', 'Server restarts in 5 minutes'))).toEqual([
      'Kit Marlow emote: lifts her axe.',
      'Kit Marlow say: "Back!" Kit Marlow shouts.',
      'null status: Kit Marlow rolled Body + Melee [9, 3]',
      'null status: Kit Marlow left the game',
      'null status: Server restarts in 5 minutes',
    ]);
  });

  it.each([
    '[Dice] Kit: d100 = 41',
    '[Roll] Kit rolled a 41 out of 100',
    'Dice » Kit rolls 41',
    '[L] Kit has rolled 41 (1-100)',
  ])("takes %j for the game's roll", (line) => {
    const { rolls } = read(...client('<Kit> ready', line));
    expect(rolls.map(({ roller, faces, told }) => [roller, faces, told])).toEqual([['Kit', [41], undefined]]);
  });

  it("reads a server's log in which a player types the client's tag, or colour codes became question marks", () => {
    const lines = server('<kit> what is [CHAT]?', '<?aro?r> ?fno idea?r', 'System chat: kit rolled 4 (from 1 to 10)');
    expect(said(...lines)).toEqual([
      'kit say: what is [CHAT]?',
      'ro say: no idea',
      'null status: kit rolled 4 (from 1 to 10)',
    ]);
    expect(said(...server('<kit> really?fine'))).toEqual(['kit say: really?fine']);
  });
});

describe('Discord', () => {
  it.each([
    ['17.5.2025 21.05', '2025-05-17T21:05'],
    ['2025-05-17 21 h 05', '2025-05-17T21:05'],
    ['2025/5/17 下午9:05', '2025-05-17T21:05'],
    ['2025. 5. 17. 오후 9:05', '2025-05-17T21:05'],
    ['17/5/2025 9:05 p. m.', '2025-05-17T21:05'],
    ['17.05.2025 г. 21:05', '2025-05-17T21:05'],
  ])("reads a text export's stamp %j", (stamp, time) => {
    expect(read(`[${stamp}] kit`, 'hold').messages).toMatchObject([{ speaker: 'kit', time, text: 'hold' }]);
  });

  it('knows a piece of a text export whose names have spaces', () => {
    expect(said('[5/17/2025 9:01 PM] Kit Marlow', 'hold', '', '[5/17/2025 9:02 PM] Ro Vance', 'no')).toEqual([
      'Kit Marlow say: hold',
      'Ro Vance say: no',
    ]);
  });

  it.each([
    'Kit — Yesterday at 9:01 PM',
    'Kit - 17/05/2025 21:01',
    'Kit - 9:01 PM',
    'Kit05/17/2025 9:01 PM',
    'Kit — 17/05/2025, 21:01',
  ])('reads a paste headed %j', (header) => {
    expect(said(header, 'hold')).toEqual(['Kit say: hold']);
  });

  it("reads the compact view, where a bot's badge breaks its line", () => {
    const lines = ['[21:01]Kit: 1d100', '[21:01] ', 'APP', ' rollem:  41  ⟵ [41] 1d100', '[21:02]Ro: ouch'];
    expect(read(...lines)).toMatchObject({
      format: 'discord-paste',
      messages: [{ speaker: 'Kit' }, { speaker: 'rollem', isBot: true, line: 2, lastLine: 4 }, { speaker: 'Ro' }],
      rolls: [{ roller: 'Kit', faces: [41] }],
    });
  });

  it('finds a command at the end of a run of messages', () => {
    const lines = ['Kit — 21:01', 'She cuts.', '1d100 sword', 'rollem', 'APP', ' — 21:01', "'sword', 41 ⟵ [41] 1d100"];
    expect(read(...lines).rolls).toMatchObject([{ roller: 'Kit', label: 'sword' }]);
  });

  it("reads another exporter's CSV", () => {
    expect(said('Timestamp,Username,Message', '2025-05-17 21:01:00,kit,"hold, you"')).toEqual(['kit say: hold, you']);
  });

  it("reads the API's own JSON, newest first, with its replies", () => {
    const message = (id: number, username: string, content: string, rest = {}) =>
      JSON.stringify({ id: String(id), timestamp: `2025-05-17T21:0${id}:00Z`, author: { username }, content, ...rest });
    const answer = message(2, 'rollem', '` 41 ` ⟵ [41] 1d100', { message_reference: { message_id: '1' } });
    expect(read('[', `${message(3, 'ro', 'ouch')},`, `${answer},`, message(1, 'kit', 'cuts'), ']')).toMatchObject({
      messages: [{ speaker: 'kit', line: 4 }, { line: 3 }, { line: 2 }],
      rolls: [{ roller: 'kit' }],
      notes: [{ code: 'newest-first' }],
    });
  });
});

describe('the order of a log', () => {
  const speakers = (...stamps: string[]) =>
    read(...stamps.map((stamp, index) => `[${stamp}] <n${index}> hi`)).messages.map(({ speaker }) => speaker);

  it('is turned round in any format, minutes shared and all', () => {
    expect(speakers('21:04', '21:03', '21:03', '21:02', '21:01')).toEqual(['n4', 'n3', 'n2', 'n1', 'n0']);
  });

  it('stands over midnight and the end of summer time', () => {
    expect(speakers('23:59', '00:01')).toEqual(['n0', 'n1']);
    expect(speakers('2025-10-26 02:58', '2025-10-26 02:59', '2025-10-26 02:01')).toEqual(['n0', 'n1', 'n2']);
  });
});

describe('forums', () => {
  const KIT = ['She cuts at him, low and fast.', 'Roll: 41'];
  const RO = ['He gives ground.', 'Roll: 70'];

  it.each<[string, (name: string, body: string[], n: number) => string[]]>([
    [
      'SMF, with a title, a rank and a signature',
      (name, body, n) => [
        ...[name, 'Keeper of Keys', 'Elder', '*****', 'Posts: 40', 'Fortune favours the bold!', 'View Profile', ''],
        ...[
          'Re: Duel',
          `« Reply #${n} on: May 17, 2025, 09:0${n}:00 PM »`,
          ...body,
          'Logged',
          'Health: 4. Best roll: 99',
          '',
        ],
      ],
    ],
    [
      'SMF with no profile',
      (name, body, n) => [name, 'Elder', 'Duel', `« on: May 17, 2025, 09:0${n}:00 PM »`, ...body, 'Logged'],
    ],
    [
      'SMF 2.1',
      (name, body, n) => [name, 'Elder', 'Posts: 40', 'Logged', `#${n}`, `May 17, 2025, 09:0${n}:00 PM`, ...body, ''],
    ],
    [
      'phpBB',
      (name, body, n) => [
        ...['User avatar', name, 'Elder', 'Posts: 40', 'Joined: Mon Mar 03, 2025 1:00 pm', 'Re: Duel', 'Quote'],
        ...[`Post by ${name} » Sat May 17, 2025 9:0${n} pm`, '', ...body, 'Top'],
      ],
    ],
    [
      'ProBoards',
      (name, body, n) => [
        ...[name, 'Elder', '***', 'Posts: 40', `Duel May 17, 2025 at 9:0${n}pm`, 'Quote', 'Select Post', 'Back to Top'],
        ...[`Post by ${name} on May 17, 2025 at 9:0${n}pm`, ...body],
      ],
    ],
    [
      'XenForo',
      (name, body, n) => [
        ...[name[0], name, 'Elder', 'Joined', 'Mar 3, 2020', 'Messages', '1,200', `May 17, 2025 at 9:0${n} PM`],
        ...['Add bookmark', `#${n}`, ...body, 'Like Reply', 'Report'],
      ],
    ],
    ['XenForo, by day', (name, body, n) => [name, 'Well-known member', 'May 17, 2025', `#${n}`, ...body, '']],
    [
      'Jcink',
      (name, body, n) => [
        ...[name, `Posted: May 17 2025, 09:0${n} PM`, 'Quote Post', '', 'Elder', 'Group: Members', 'Posts: 40'],
        ...['Member No.: 7', 'Joined: 3-March 25', '', ...body, 'PM', 'Top'],
      ],
    ],
    ['Jcink, on one line', (name, body, n) => [`${name} Posted: May 17 2025, 09:0${n} PM`, ...body, '']],
    [
      'vBulletin',
      (name, body, n) => [
        `05-17-2025, 09:0${n} PM #${n}`,
        name,
        'Elder',
        'Join Date: Mar 2020',
        'Posts: 40',
        ...body,
        'Reply With Quote',
      ],
    ],
    ['Jcink, as printed', (name, body, n) => [`Posted by: ${name} May 17 2025, 09:0${n} PM`, ...body]],
    ['a name and a moment', (name, body, n) => [`${name} — May 17, 2025, 9:0${n} PM`, ...body]],
    ['a ruled heading', (name, body, n) => [`--- Post #${n} | ${name} | 2025-05-17 21:0${n} ---`, ...body]],
    ['a numbered heading', (name, body, n) => [`#${n} ${name}, May 17, 2025 at 9:0${n} PM`, ...body, '']],
    ['a heading with its number last', (name, body, n) => [`${name} · May 17, 2025 · #${n}`, ...body, '']],
  ])('finds the authors and nothing but their posts on %s', (_, post) => {
    const log = read(...post('Kit Marlow', KIT, 1), ...post('ro_77', RO, 2), ...post('Kit Marlow', ['Done.'], 3));
    expect(log.format).toBe('forum');
    expect(log.messages.filter(({ speaker }) => speaker !== null).map(({ speaker, text }) => [speaker, text])).toEqual([
      ['Kit Marlow', KIT.join('\n')],
      ['ro_77', RO.join('\n')],
      ['Kit Marlow', 'Done.'],
    ]);
    expect(log.rolls.map(({ roller, total }) => [roller, total])).toEqual([
      ['Kit Marlow', 41],
      ['ro_77', 70],
    ]);
  });

  it.each([
    [['Quote from: Kit on May 17, 2025, 09:01:00 PM', 'low and fast.', 'Roll: 41']],
    [['Kit wrote: ↑', 'Sat May 17, 2025 9:01 pm', ...KIT]],
    [['Kit said:', 'She cuts [snip]', 'Roll: 41', 'Click to expand...']],
    [['QUOTE (Kit @ May 17 2025, 09:01 PM)', ...KIT]],
  ])('skips the quote %j', (quote) => {
    const header = (name: string) => `Post by ${name} on May 17, 2025 21:01:00 GMT`;
    expect(rolled(header('Kit'), ...KIT, header('Ro'), ...quote, '', ...RO)).toEqual(['Kit 41', 'Ro 70']);
  });

  it('keeps a date and a "said:" that are part of the story', () => {
    const body = ['The letter', 'May 17, 1925', 'Her mother said:', 'Never trust a Vance.'];
    expect(said('Post by Kit on May 17, 2025 21:01:00 GMT', ...body)).toEqual([`Kit say: ${body.join('\n')}`]);
  });
});

describe('a format that is not read', () => {
  it.each([
    ['Roll20 chat log', 'Kit:rolling 2d6+1\n(\n4\n+\n2\n)+1\n=7'],
    [
      'Foundry VTT',
      '[5/17/2025, 9:01:00 PM] Kit\nhold\n---------------------------\n[5/17/2025, 9:02:00 PM] Ro\n1d100 = 41 = 41\n',
    ],
    ['Foundry VTT', '{"_id":"a","speaker":{"alias":"Kit"},"content":"41"}'],
    ["DiscordChatExporter's HTML", '<!DOCTYPE html>\n<html><body><div class="chatlog__message">hold</div>'],
    ['HTML page', '<html>\n<body>[21:01] &lt;Kit&gt; hold<br>'],
    ['PDF', '%PDF-1.7\n'],
    ['rich text', '{\\rtf1\\ansi [21:01] <Kit> hold}'],
    ['Word', 'PK\x03\x04....word/document.xml'],
    ['picture', '\x89PNG\r\n'],
  ])('is refused as %s', (name, text) => {
    expect(() => readLog(Buffer.from(text, 'latin1'))).toThrow(name);
  });

  it('is not seen in a nick or a post', () => {
    expect(said('<html> my nick is silly', '<Kit> rolling 1d100 (soon)')).toHaveLength(2);
  });
});
