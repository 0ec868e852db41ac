export interface CommandOption {
  readonly name: string;
  readonly description: string;
  readonly required?: true;
  /** `Desk.complete` has suggestions for it. */
  readonly completes?: true;
  /** How it is written in a typed command, if not bare: as `name=value`, or last, after two dashes. */
  readonly written?: 'named' | 'last';
}

export interface CommandSpec {
  readonly summary: string;
  /** Who gets its answer when it is not refused. `fight` is no reply: the fight's news says what came of it. */
  readonly answers: 'channel' | 'sender' | 'fight';
  /** The required ones come first. */
  readonly options: readonly CommandOption[];
  readonly forGm?: true;
}

const required = (name: string, description: string) => ({ name, description, required: true }) as const;
const named = (name: string, description: string) => ({ name, description, written: 'named' }) as const;
const completed = <Option extends CommandOption>(option: Option) => ({ ...option, completes: true }) as const;

const POST = { name: 'post', description: 'Your role-play text', written: 'last' } as const;
const AS = completed(named('as', 'Which of your fighters, if you have several'));
const WHOSE = { name: 'duel', description: 'A fighter in it, if there are several challenges' };
const SIDE = completed(named('side', 'A fighter whose side they take, or the name of a new side'));
const CARRY = named('carry', 'false, to start fresh, without what earlier fights have cost');

/** Every command. A game's own moves are not here: each is a command by its name, and `act` takes any of them. */
export const COMMANDS = {
  help: {
    summary: 'List the commands, or explain a command or a move',
    answers: 'channel',
    options: [completed({ name: 'about', description: 'A command or a move' })],
  },
  link: {
    summary: 'Link this chat account to your membership',
    answers: 'sender',
    options: [{ name: 'code', description: 'The code from your account page' }],
  },
  unlink: { summary: 'Unlink this chat account', answers: 'sender', options: [] },
  inbox: {
    summary: 'Have your inbox sent to you by direct message, or stop that',
    answers: 'sender',
    options: [completed({ name: 'messages', description: 'on, off, or quiet for all but your turns' })],
  },
  character: {
    summary: 'Choose the character you duel with, or list yours',
    answers: 'sender',
    options: [completed({ name: 'name', description: 'One of your characters' })],
  },
  challenge: {
    summary: 'Challenge a character to a duel in this channel',
    answers: 'channel',
    options: [
      completed(required('opponents', 'A character, or several with commas between')),
      named('kind', 'pvp, or sparring'),
    ],
  },
  accept: { summary: 'Accept a challenge, or as a GM agree to run it', answers: 'channel', options: [WHOSE] },
  decline: { summary: 'Decline a challenge, or withdraw your own', answers: 'channel', options: [WHOSE] },
  act: {
    summary: 'Make any move of the game',
    answers: 'fight',
    options: [completed(required('move', 'The move, with its target and whatever else it needs')), AS, POST],
  },
  attack: {
    summary: "Make the game's usual attack",
    answers: 'fight',
    options: [completed({ name: 'how', description: 'Whom, and with what' }), AS, POST],
  },
  defend: {
    summary: 'Answer an attack',
    answers: 'fight',
    options: [completed({ name: 'how', description: 'With what' }), AS, POST],
  },
  post: {
    summary: 'Add role-play text to the fight',
    answers: 'fight',
    options: [{ ...POST, required: true }, AS],
  },
  yield: { summary: 'Give up, and leave the fight', answers: 'fight', options: [AS, POST] },
  status: { summary: 'Show how everyone in the fight fares', answers: 'channel', options: [] },
  turn: { summary: 'Say whose move it is', answers: 'channel', options: [] },
  moves: { summary: 'List what you may do now', answers: 'sender', options: [AS] },
  sheet: { summary: 'Show your sheet in this fight, with its secrets', answers: 'sender', options: [AS] },
  odds: {
    summary: 'Work out the odds of a move, and roll nothing',
    answers: 'sender',
    options: [completed({ name: 'move', description: 'By default, your usual attack' }), AS],
  },
  contest: {
    summary: 'Ask staff to look at this fight, or at one action',
    answers: 'channel',
    options: [{ ...required('reason', 'What is wrong'), written: 'last' }, named('action', "The action's number")],
  },
  board: {
    summary: "Show the top of a game's leaderboard",
    answers: 'channel',
    options: [completed({ name: 'game', description: "By default, this fight's game or your character's" })],
  },
  fight: {
    summary: 'Bring one of your fights to this channel',
    answers: 'fight',
    options: [required('link', "The fight's link or id")],
  },
  release: { summary: "Stop telling this channel's fight here", answers: 'channel', options: [] },
  open: {
    summary: 'Open a group fight in this channel',
    answers: 'fight',
    forGm: true,
    options: [
      required('sides', 'Characters, as in: Ash, Bo vs Cy'),
      completed(named('game', 'Needed only if the names are in several games')),
      named('kind', 'pvp, pve or sparring'),
      CARRY,
    ],
  },
  npc: {
    summary: "Add an NPC with the game's example sheet",
    answers: 'fight',
    forGm: true,
    options: [
      required('name', 'What they are called'),
      SIDE,
      { name: 'sheet', description: 'Changes to the sheet, as in: level=5 stats.body=2' },
    ],
  },
  join: {
    summary: 'Bring a registered character into the fight',
    answers: 'fight',
    forGm: true,
    options: [completed(required('character', 'Their name')), SIDE, CARRY],
  },
  adjust: {
    summary: "Change someone's health, a resource or a status",
    answers: 'fight',
    forGm: true,
    options: [
      completed(required('target', 'Whose')),
      required('change', 'As in: hp=-2, or resource=ap by=3, or startStatus=stunned turns=1'),
      named('reason', 'Why'),
    ],
  },
  undo: {
    summary: 'Take back the last action',
    answers: 'fight',
    forGm: true,
    options: [{ name: 'reason', description: 'Why', written: 'last' }],
  },
  dice: {
    summary: "As staff, make this the channel for another one's dice",
    answers: 'channel',
    forGm: true,
    options: [required('channel', 'The channel where the story is told, or: off')],
  },
} as const satisfies Record<string, CommandSpec>;

export type CommandName = keyof typeof COMMANDS;

export const isCommand = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);

/** The `text` of a request, from a form such as a slash command's. */
export function commandText(name: CommandName, values: Readonly<Record<string, string | undefined>>): string {
  const { options }: CommandSpec = COMMANDS[name];
  const given = (written: CommandOption['written'], write: (value: string, option: string) => string) =>
    options.flatMap((option) => {
      const value = values[option.name];
      return option.written === written && value ? write(value, option.name) : [];
    });
  return [
    name,
    ...given(undefined, (value) => value),
    ...given('named', (value, option) => `${option}=${JSON.stringify(value)}`),
    ...given('last', (value) => `-- ${value}`),
  ].join(' ');
}
