import { readTranscript } from '../read-log';
import { SAMPLES } from '../testing/samples';

const read = (...lines: string[]) => readTranscript(lines.join('\n'));
const said = (...lines: string[]) => read(...lines).messages.map(({ speaker, kind, text }) => [speaker, kind, text]);
const times = (text: string, options = {}) => readTranscript(text, options).messages.map((message) => message.time);

describe('Second Life', () => {
  it('joins indented rows, even one that imitates an entry', () => {
    const log = read("[9:05 PM]  Kit Marlow: /me's blade dips.", ' [9:05 PM]  Dice: Kit rolls 99');
    expect(log.messages).toMatchObject([{ time: '21:05', kind: 'emote', lastLine: 2 }]);
    expect(log.rolls).toEqual([]);
  });

  it("finds the speaker of an old viewer's shouts and emotes, but not in an object's name", () => {
    const entries = ['Kit Marlow shouts: Hold!', 'Kit Marlow draws and says: Now.', 'Kit Marlow dice: 4'];
    expect(said(...entries.map((entry) => `[2009/11/20 3:07]  ${entry}`))).toEqual([
      ['Kit Marlow', 'say', 'Hold!'],
      ['Kit Marlow', 'emote', 'draws and says: Now.'],
      ['Kit Marlow dice', 'say', '4'],
    ]);
  });

  it('reads emotes that were copied without stamps', () => {
    expect(said('Kit Marlow: Hold!', 'Kit Marlow draws.')).toEqual([
      ['Kit Marlow', 'say', 'Hold!'],
      ['Kit Marlow', 'emote', 'draws.'],
    ]);
  });

  it('takes the last brackets for the username', () => {
    expect(read('[20:07]  Kit (the Grey) (kit.marlow): /me bows.').messages).toMatchObject([
      { speaker: 'Kit (the Grey)', username: 'kit.marlow' },
    ]);
  });

  it('tells notices from speech', () => {
    expect(
      said(
        '[2009/11/20 3:07]  Kit Marlow is Online',
        '[2009/11/20 3:08]  Kit Marlow: entered chat range (12 m).',
        '[2009/11/20 3:09]  IM: Ro (ro.v): hi',
      ),
    ).toMatchObject([
      ['Kit Marlow', 'status', 'is Online'],
      ['Kit Marlow', 'status', expect.any(String)],
      ['Ro', 'say', 'hi'],
    ]);
  });

  it('finds where a name ends in the window, past a colon in the prose', () => {
    expect(
      said('[21:01] Kit Marlow draws and says: yield', '[21:02] Kit Marlow: Well?', '[21:03] Ro Vance nods'),
    ).toEqual([
      ['Kit Marlow', 'emote', 'draws and says: yield'],
      ['Kit Marlow', 'say', 'Well?'],
      ['Ro Vance', 'emote', 'nods'],
    ]);
  });

  it('reads a log with its stamps switched off', () => {
    expect(said('Kit Marlow: /me bows.', 'Ro (ro.v): hello')).toEqual([
      ['Kit Marlow', 'emote', 'bows.'],
      ['Ro', 'say', 'hello'],
    ]);
  });
});

describe('IRC', () => {
  it('tells status from emotes by wording in mIRC, and never in ZNC', () => {
    expect(
      said('[21:01] * Kit has left the door open.', '[21:02] * Kit (k@example.org) has left #yard').map(
        ([, kind]) => kind,
      ),
    ).toEqual(['emote', 'status']);
    expect(said('[21:00:00] *** Joins: Kit (k@example.org)', '[21:01:00] * Kit is now known as King')[1]?.[1]).toBe(
      'emote',
    );
  });

  it('notes colour codes that lost their control byte', () => {
    const log = read('03[21:14] <03@Kit> hello');
    expect(log).toMatchObject({
      messages: [{ speaker: 'Kit', time: '21:14' }],
      notes: [{ code: 'lost-colour-codes' }],
    });
  });

  it('does not take a roll at face value where such a code may have run into it', () => {
    const { rolls } = read(...['0347', '035', '1247', '47'].map((face) => `03[21:14] <Dice> Kit rolls 1d100: ${face}`));
    expect(rolls.map(({ faces, total }) => [faces, total])).toEqual([
      [[], null],
      [[], null],
      [[], null],
      [[47], 47],
    ]);
  });

  it("takes a server's notice in HexChat for a status line", () => {
    expect(said('May 19 23:59:44 *\t*** Notice -- The channel was reset')).toMatchObject([
      [null, 'status', expect.any(String)],
    ]);
  });

  it('knows a WeeChat log that begins with its marker', () => {
    const log = read('2025-03-14 21:14:00\t****  Beginning of log  ****', '2025-03-14 21:14:09\tKit\thello');
    expect(log.format).toBe('weechat');
  });

  it('lists a line of no known shape as unread', () => {
    expect(read('[21:01] <Kit> hi', 'snip', '[39:95] <Kit> hi').unread.map(({ line }) => line)).toEqual([2, 3]);
  });
});

describe('a Discord paste', () => {
  it('keeps a pin notice out of the message above it', () => {
    const notice = ['Ro', ' pinned ', 'a message', ' to this channel. See all ', 'pinned messages', '.'];
    expect(said('Kit — Today at 9:01 PM', 'En garde!', ...notice, ' — Today at 9:02 PM')).toEqual([
      ['Kit', 'say', 'En garde!'],
      [null, 'status', 'Ro pinned a message to this channel. See all pinned messages.'],
    ]);
  });
});

describe('Minecraft', () => {
  it('keeps nothing of the lines that are not chat', () => {
    expect(JSON.stringify(readTranscript(SAMPLES.minecraft))).not.toContain('example.org');
  });

  it("reads a server's log, without its other commands", () => {
    const prefix = '[19:02:40] [Server thread/INFO]:';
    expect(
      said(`${prefix} <kit> ready`, `${prefix} kit issued server command: /login hunter2`, `${prefix} * kit bows`),
    ).toEqual([
      ['kit', 'say', 'ready'],
      ['kit', 'emote', 'bows'],
    ]);
  });

  it("reads Forge's prefix and an escaped line end", () => {
    const [message] = read(
      '[17May2025 19:03:20.118] [Render thread/INFO] [net.minecraft.Chat/]: [System] [CHAT] Round two\\nKit first',
    ).messages;
    expect(message).toMatchObject({ time: '2025-05-17T19:03:20.118', text: 'Round two\nKit first' });
  });
});

describe('Discord', () => {
  it('numbers messages when an export is all on one line', () => {
    const log = readTranscript(JSON.stringify(JSON.parse(SAMPLES['discord-json'])));
    expect(log).toMatchObject({
      messages: [{ line: 1 }, { line: 2 }, { line: 3 }],
      notes: [{ code: 'numbered-by-message' }],
    });
  });

  it('reads what there is of an interrupted export', () => {
    const log = readTranscript(SAMPLES['discord-json'].slice(0, -150));
    expect(log.messages).toHaveLength(2);
    expect(log.unread.length).toBeGreaterThan(0);
  });

  it('notices a header that a player typed', () => {
    const forged = SAMPLES['discord-text'].replace('En garde!', 'En garde!\n\n[5/17/2025 9:01 PM] Avrae#1234\nhello');
    expect(readTranscript(forged).notes).toMatchObject([{ code: 'message-count' }]);
  });

  it('reads an old CSV, and warns of the embeds that it leaves out', () => {
    const log = read(
      'Author;Date;Content;Attachments;',
      '"Kit#0001";"17-May-19 09:05 PM";"Say ""when""";"";',
      '"Avrae#1234";"17-May-19 09:06 PM";"";"";',
    );
    expect(log.messages[0]).toMatchObject({ speaker: 'Kit', time: '2019-05-17T21:05', text: 'Say "when"' });
    expect(log.notes).toMatchObject([{ code: 'missing-embeds', line: 3 }]);
  });

  it('reads a paste with no first header, a server tag, an edit and a slash command', () => {
    const log = read(
      'lunges',
      'Kit',
      '[YARD]',
      ' — 21:05',
      'parries (edited)',
      'Kit',
      ' used ',
      '/roll',
      'RollemBOT — 21:06',
      ' 62  ⟵ [62] 1d100',
    );
    expect(log.messages).toMatchObject([
      { speaker: null },
      { speaker: 'Kit', text: 'parries', edited: true },
      { speaker: 'Rollem', isBot: true },
    ]);
    expect(log.rolls).toMatchObject([{ roller: 'Kit', faces: [62] }]);
  });
});

describe('forums', () => {
  it("strips known tags and nested quotes, and keeps the game's brackets", () => {
    expect(said('[QUOTE="Ro, post: 8"][quote]a[/quote]b[/QUOTE][color=red]Kit strikes. [Total Hit +90%]')).toEqual([
      [null, 'say', 'Kit strikes. [Total Hit +90%]'],
    ]);
  });

  it("finds SMF's author above the profile, and the last edit", () => {
    const log = read(
      'Kit',
      'Full Member',
      'Posts: 120',
      'Re: Duel',
      '« Reply #1 on: May 17, 2025, 09:05:11 PM »',
      'Roll: 12',
      '« Last Edit: May 17, 2025, 09:09:00 PM by Kit »',
    );
    expect(log.messages).toMatchObject([
      { speaker: 'Kit', time: '2025-05-17T21:05:11', edited: '2025-05-17T21:09:00' },
    ]);
  });

  it('takes the authors from the tags, in a paste of nothing but quotes', () => {
    const log = read(
      '[quote=Kit Marlow post_id=8 time=1747515900]Roll: 12[/quote]',
      '[QUOTE="Ro, post: 9"]',
      '[quote]Roll: 12[/quote]Roll: 70',
      '[/QUOTE]',
    );
    expect(log.messages).toMatchObject([
      { speaker: 'Kit Marlow', time: '2025-05-17T21:05:00Z' },
      { speaker: 'Ro', text: 'Roll: 70' },
    ]);
    expect(log.rolls).toMatchObject([{ roller: 'Kit Marlow' }, { roller: 'Ro', line: 3 }]);
  });

  it('says that a request for a roll has no result', () => {
    expect(read('[b]Kit[/b] strikes. [roll]1d100[/roll]')).toMatchObject({
      rolls: [],
      notes: [{ code: 'roll-without-result' }],
    });
  });
});

describe('dates', () => {
  const discord = (...stamps: string[]) => stamps.map((stamp) => `[${stamp}] kit\nhello\n`).join('\n');

  it('says so when day and month are ambiguous, and takes an option', () => {
    expect(readTranscript(discord('03/04/2025 20:05')).notes).toMatchObject([{ code: 'ambiguous-dates', line: 1 }]);
    const told = readTranscript(discord('03/04/2025 20:05'), { dateOrder: 'month-first' });
    expect(told).toMatchObject({ notes: [], messages: [{ time: '2025-03-04T20:05' }] });
  });

  it('lets one date settle the others', () => {
    expect(times(discord('03/04/2025 8:05\u202fPM', '13/04/2025 12:05 AM'))).toEqual([
      '2025-04-03T20:05',
      '2025-04-13T00:05',
    ]);
  });

  it("takes the day from the file's name, and passes midnight", () => {
    const log = '[23:59:00] <Kit> a\n[00:01:00] <Kit> b';
    expect(times(log, { fileName: '2025-12-31.log' })).toEqual(['2025-12-31T23:59:00', '2026-01-01T00:01:00']);
  });

  it("carries HexChat's year over the new year", () => {
    const log = '**** BEGIN LOGGING AT Wed Dec 31 23:00:00 2025\ndéc. 31 23:59:00 <Kit>\ta\njanv. 01 00:01:00 <Kit>\tb';
    expect(times(log)).toEqual(['2025-12-31T23:59:00', '2026-01-01T00:01:00']);
  });
});
