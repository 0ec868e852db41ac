import { Document, isCollection, isMap, isSeq, visit } from 'yaml';
import type { Data } from '#engine';
import { findFights, type Draft, type Log, type Place, type Question, type Warning } from '#transcripts';

const MOST_LISTED = 20;
const MOST_PLACES = 4;
const LONGEST_QUOTE = 200;

/** A log's text must neither drive the terminal nor break out of a comment. */
const inert = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function listed(lines: string[]): string[] {
  return lines.length > MOST_LISTED
    ? [...lines.slice(0, MOST_LISTED), `  and ${lines.length - MOST_LISTED} more`]
    : lines;
}

function where(places: Place[], logs: Log[]): string {
  const lines = [...new Set(places.map(({ log, line }) => (logs.length > 1 ? `${logs[log]?.name}:${line}` : line)))];
  if (lines.length === 0) return '';
  const more = lines.length > MOST_PLACES ? ` and ${lines.length - MOST_PLACES} more` : '';
  return ` (${lines.length === 1 ? 'line' : 'lines'} ${lines.slice(0, MOST_PLACES).join(', ')}${more})`;
}

export function logSummary(log: Log): string {
  const noise = log.noise.reduce((sum, { line, lastLine }) => sum + lastLine - line + 1, 0);
  const counts = `${counted(log.messages.length, 'message')} with ${counted(log.rolls.length, 'roll')}, ${counted(noise, 'line')} of known noise, ${log.unread.length} unread`;
  const fights = findFights(log).map(
    ({ from, to, time, rolls, rollers }) =>
      `  --lines ${from}-${to}: ${counted(rolls, 'roll')}${rollers.length > 0 ? ` by ${rollers.join(', ')}` : ''}${time ? `, from ${time}` : ''}`,
  );
  const unread = log.unread.map(({ line, reason, text }) => `  line ${line}: ${reason} ${text.slice(0, 60)}`);
  const unreadRolls = log.unreadRolls.map(({ line, text }) => `  line ${line}: ${text.slice(0, 100)}`);
  return [
    `${log.name}: ${log.format}, ${log.encoding}, ${counted(log.lineCount, 'line')}`,
    counts,
    ...(fights.length > 0 ? ['Likely fights:', ...fights] : []),
    ...(unread.length > 0 ? ['Unread:', ...listed(unread)] : []),
    ...(unreadRolls.length > 0 ? ['Like a roll, but not read as one (try --template):', ...listed(unreadRolls)] : []),
  ]
    .map(inert)
    .join('\n');
}

const warningLine = ({ message, places }: Warning, logs: Log[]) => inert(`Warning${where(places, logs)}: ${message}`);

export function warningLines(warnings: Warning[], logs: Log[]): string[] {
  return listed(warnings.map((warning) => warningLine(warning, logs)));
}

/** The assumed choice is an answer too: giving it is what turns a doubt into a finding. */
function questionLines({ id, text, places, choices, chosen }: Question, logs: Log[], lines: Draft['lines']): string[] {
  const answers = choices.map(
    ({ value, label }) => `  --answer "${id}=${value}"  ${label}${value === chosen ? ' (assumed)' : ''}`,
  );
  const quoted = lines
    .filter(({ log, line }) => places.some((place) => place.log === log && place.line === line))
    .slice(0, MOST_PLACES)
    .map(
      ({ line, speaker, text: said }) => `  ${line} | ${speaker ? `${speaker}: ` : ''}${said.slice(0, LONGEST_QUOTE)}`,
    );
  return [`Question${where(places, logs)}: ${text}`, ...quoted, ...answers].map(inert);
}

/** A mistyped answer must not pass for one that was taken. */
export function unusedAnswerLines(answers: Readonly<Record<string, string>>, { questions }: Draft): string[] {
  return Object.entries(answers).flatMap(([id, value]) => {
    const question = questions.find((each) => each.id === id);
    if (question?.answered) return [];
    const why = question
      ? `its choices are ${question.choices.map((choice) => `"${choice.value}"`).join(', ')}`
      : 'the draft has no such question, or no such choice';
    return inert(`The answer "${id}=${value}" was not used: ${why}.`);
  });
}

export function draftSummary({ actions, questions, warnings, unreadRolls, lines }: Draft, logs: Log[]): string {
  const open = questions.filter(({ answered }) => !answered);
  const doubts = actions.flatMap((action) => action.doubts);
  const gaps = [
    actions.length === 0 && 'No action was read, so nothing can be checked. Match the speakers, or choose other lines.',
    doubts.length > 0 && `${counted(doubts.length, 'doubt')} will count against nobody unless an answer below says so.`,
    unreadRolls.length > 0 &&
      inert(
        `Not read, and so not checked: ${counted(unreadRolls.length, 'likely roll')}${where(unreadRolls, logs)}. Try --template.`,
      ),
  ];
  return [
    `Drafted ${counted(actions.length, 'action')}, with ${counted(open.length, 'question')} and ${counted(warnings.length, 'warning')}.`,
    ...gaps.filter((gap) => gap !== false),
    ...open.flatMap((question) => questionLines(question, logs, lines)),
    ...warnings.map((warning) => warningLine(warning, logs)),
  ].join('\n');
}

/** YAML to mend by hand, headed by the digests of the logs and by what the draft is unsure of. */
export function draftFile(fight: Data, draft: Draft, logs: Log[]): string {
  const document = new Document(fight, { aliasDuplicateObjects: false });
  const sources = logs.map(({ name, digest }) => inert(`From ${name}, SHA-256 ${digest}`));
  document.commentBefore = [...sources, ...draftSummary(draft, logs).split('\n')].map((line) => ` ${line}`).join('\n');
  // A fight file's YAML is read as text throughout, so a typed number can go back as it was, without quotes.
  visit(document, {
    Scalar(_key, scalar) {
      if (typeof scalar.value === 'string' && /^(?:0|-?[1-9]\d{0,8})$/.test(scalar.value))
        scalar.value = Number(scalar.value);
    },
  });
  const actions = document.get('actions');
  for (const [index, action] of (isSeq(actions) ? actions.items.filter((item) => isMap(item)) : []).entries()) {
    action.commentBefore = inert(` ${index + 1}. ${draft.actions[index]?.headline}`);
    for (const { value } of action.items) if (isCollection(value)) value.flow = true;
  }
  return document.toString({ lineWidth: 120 });
}
