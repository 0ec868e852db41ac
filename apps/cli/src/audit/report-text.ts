import {
  ASSUMED,
  spoken,
  tellOutcome,
  type AuditedFinding,
  type AuditNote,
  type AuditReport,
  type CombatantState,
  type Fight,
  type FightFile,
  type NewestRules,
  type State,
  type Step,
} from '#engine';
import { doubtLines, misreadLines } from './doubt-text';

export interface AuditedFile {
  readonly file: FightFile;
  /** As played, for its names. */
  readonly fight: Fight;
  readonly steps: readonly Step[];
  readonly report: AuditReport;
}

const MOST_ACTIONS_LISTED = 8;

/** An audit as plain text, for a moderator to paste into a ticket. */
export function reportText(path: string, { file, fight, steps, report }: AuditedFile): string {
  const { findings, actions } = report;
  const health = file.ruleset.healthCalled ?? 'HP';
  const sections = [
    [
      `Audit of ${file.title === undefined ? path : `"${file.title}" (${path})`}`,
      `${file.ruleset.name}, ${counted(actions, 'action')}. ${verdict(file, report)}`,
    ],
    findings.flatMap(findingLines),
    section('In doubt, and counted against nobody', doubtLines(report.doubts)),
    [
      ...stateLines('As played', fight, report.asPlayed, health),
      ...stateLines('By the rules', fight, report.byRules, health),
      ...(report.doubts.length > 0 ? ['Both leave what is in doubt as it was played.'] : []),
    ],
    section('Answered as misread, and counted against nobody', misreadLines(steps)),
    report.newest ? newestLines(fight, report, report.newest, health) : [],
    section(
      'The result hangs on a house rule',
      report.readings.map(({ message }) => message),
    ),
    section('Worth a look', noteLines(report.warnings)),
    section("The GM's calls", noteLines(report.discretion)),
    section('Not checked', noteLines(report.unchecked)),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function verdict({ actions = [] }: FightFile, { findings, doubts, unchecked }: AuditReport): string {
  if (actions.length === 0) return 'There is nothing to check.';
  const open = doubts.length > 0 ? ` ${counted(doubts.length, 'doubt')} still open.` : '';
  if (findings.length > 0) return weighed(findings) + open;
  if (open) return `Not settled: no finding so far, and${open}`;
  const unanswered = unchecked.filter(({ rule }) => rule === ASSUMED).length;
  if (unanswered > 0) return `No finding as the log was read, with ${counted(unanswered, 'question')} unanswered.`;
  // A fight file does not say what its draft left unread.
  const isDrafted = actions.some(({ source }) => source !== undefined);
  return isDrafted ? 'No finding in the actions that were read from the log.' : 'No breach of the rules was found.';
}

function weighed(findings: readonly AuditedFinding[]): string {
  const decisive = findings.filter((finding) => finding.decisive).length;
  const untried = findings.some((finding) => finding.decisive === null);
  const weight = decisive > 0 ? `${decisive} decisive` : untried ? 'too many to weigh each' : 'none decisive alone';
  const cleared = findings.filter((finding) => finding.cleared).length;
  return `${counted(findings.length, 'finding')}, ${weight}.${cleared > 0 ? ` The newest rules clear ${cleared}.` : ''}`;
}

function findingLines({ action, rule, decisive, cleared, message }: AuditedFinding): string[] {
  const weight = cleared
    ? ' CLEARED: the newest rules find no such breach'
    : decisive
      ? ' DECISIVE: putting this right changes the result'
      : '';
  return [`Action ${action} [${rule}]${weight}`, `  ${message}`];
}

function newestLines(fight: Fight, pinned: AuditReport, newest: NewestRules, health: string): string[] {
  const versions = (of: AuditReport | NewestRules) => `engine ${of.engineVersion}, ruleset ${of.rulesetVersion}`;
  return section(`This fight pins older rules (${versions(pinned)}). By the newest (${versions(newest)})`, [
    newest.findings.length > 0 ? weighed(newest.findings) : 'No finding.',
    ...newest.findings.flatMap(findingLines),
    ...stateLines('As played', fight, newest.asPlayed, health),
    ...stateLines('By the rules', fight, newest.byRules, health),
  ]);
}

function stateLines(label: string, fight: Fight, state: State, health: string): string[] {
  const combatants = Object.values(state.combatants).map((one) => `  ${one.name}: ${condition(one, health)}`);
  return [`${label}: ${tellOutcome(fight, state)}, in round ${state.round}`, ...combatants];
}

function condition({ hp, maxHp, status, wounds, statuses }: CombatantState, health: string): string {
  const parts = [
    ...(hp === null ? [] : [`${hp} of ${maxHp} ${health}`]),
    ...Object.entries(wounds).flatMap(([severity, count]) => (count > 0 ? counted(count, `${severity} wound`) : [])),
    ...(status === 'active' ? statuses.map(({ name }) => spoken(name)) : [status]),
  ];
  return parts.join(', ') || 'standing';
}

/** The same note on many actions is said once. */
function noteLines(notes: readonly AuditNote[]): string[] {
  const actionsByMessage = new Map<string, number[]>();
  for (const { action, message } of notes) {
    const actions = actionsByMessage.get(message) ?? [];
    if (actions.at(-1) !== action) actions.push(action);
    actionsByMessage.set(message, actions);
  }
  return [...actionsByMessage].map(([message, actions]) => {
    const more = actions.length - MOST_ACTIONS_LISTED;
    const listed = actions.slice(0, MOST_ACTIONS_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
    return `${actions.length > 1 ? 'Actions' : 'Action'} ${listed}: ${message}`;
  });
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${heading}:`, ...lines.map((line) => `  ${line}`)];
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
