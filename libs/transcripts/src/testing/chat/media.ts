/** A throw, as a dice bot is given it. */
export interface Throw {
  readonly faces: readonly number[];
  readonly sides: number;
  readonly bonus: number;
  /** The name of a pool. */
  readonly label?: string | undefined;
}

/** How one chat program logs each kind of message. */
export interface Medium {
  readonly name: string;
  say(at: Date, who: string, text: string): string;
  emote(at: Date, who: string, text: string): string;
  /** What a player types to roll, where the log shows that. */
  readonly command?: string;
  roll(at: Date, who: string, dice: Throw): string;
}

export const notationOf = ({ faces, sides, bonus }: Throw) => `${faces.length}d${sides}${bonus ? `+${bonus}` : ''}`;

const totalOf = ({ faces, bonus }: Throw) => faces.reduce((sum, face) => sum + face, bonus);
const clock = (at: Date, length: number) => at.toISOString().slice(11, 11 + length);
const nick = (who: string) => who.replaceAll(' ', '_');

const irc: Medium = {
  name: 'IRC',
  say: (at, who, text) => `[${clock(at, 5)}] <${nick(who)}> ${text}`,
  emote: (at, who, text) => `[${clock(at, 5)}] * ${nick(who)} ${text}`,
  command: '!roll',
  roll: (at, who, dice) =>
    irc.say(
      at,
      'GameServ',
      `${nick(who)} rolled ${notationOf(dice)}: ${dice.faces.join(' ')}  <Total: ${totalOf(dice)}>`,
    ),
};

const viewerStamp = (at: Date) => `[${at.toISOString().slice(0, 10).replaceAll('-', '/')} ${clock(at, 5)}]`;

const secondLife: Medium = {
  name: 'Second Life',
  say: (at, who, text) => `${viewerStamp(at)}  ${who} (${who.toLowerCase().replace(' ', '.')}): ${text}`,
  emote: (at, who, text) => secondLife.say(at, who, `/me ${text}`),
  roll(at, who, dice) {
    const sum = dice.bonus ? ` + ${dice.bonus} = ${totalOf(dice)}` : '';
    return `${viewerStamp(at)}  Dice HUD: ${who} rolls ${notationOf(dice)}: ${dice.faces.join(', ')}${sum}`;
  },
};

const today = (at: Date) =>
  `Today at ${at.getUTCHours() % 12 || 12}:${clock(at, 5).slice(3)} ${at.getUTCHours() < 12 ? 'AM' : 'PM'}`;

const discord: Medium = {
  name: 'Discord',
  say: (at, who, text) => `${who} — ${today(at)}\n${text}`,
  emote: (at, who, text) => discord.say(at, who, `${who.split(' ')[0]} ${text}`),
  command: '!r',
  roll(at, who, dice) {
    const { faces, sides, bonus, label = 'Result' } = dice;
    const result = `${faces.length}d${sides} (${faces.join(', ')})${bonus ? ` + ${bonus}` : ''}`;
    return `Avrae\nAPP\n — ${today(at)}\n@${who}  🎲\n${label}: ${result}\nTotal: ${totalOf(dice)}`;
  },
};

const chatLine = (at: Date, text: string) => `[${clock(at, 8)}] [Render thread/INFO]: [System] [CHAT] ${text}`;

/** Its plug-in rolls only pools. */
const minecraft: Medium = {
  name: 'Minecraft',
  say: (at, who, text) => chatLine(at, `[RP] ${who}: ${text}`),
  emote: (at, who, text) => minecraft.say(at, who, `*${who.split(' ')[0]} ${text}*`),
  roll(at, who, { faces, label }) {
    const shown = faces.toSorted((a, b) => b - a).map((face) => (face === 10 ? 'X' : face));
    return chatLine(at, `${who} rolled ${label} [${shown.join(', ')}]`);
  },
};

export const MEDIA = { forOneDie: [irc, secondLife, discord], forPools: [minecraft, discord] };
