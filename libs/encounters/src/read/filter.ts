import type { Viewer } from '#access';
import { type Action, type Change, type Data, type Entrant, isData, withoutProse } from '#engine';
import { type Path, valueAt, withoutPart } from '#evidence';
import type { Encounter } from '../encounter';
import type { CopiedLine, EncounterEvent, QuotedLine, QuotedLog, RecordedEvent } from '../events/catalogue';
import { splitSecrets } from '../events/secrets';
import { isWordsPart } from '../hiding/own-words';

const lineKey = (file: string | undefined, line: number) => `${line} ${file ?? ''}`;

/** Takes out of anything about a fight what one viewer may not see: others' secrets, and the text that staff hid. */
export class ViewerFilter {
  private hiddenLines: Set<string> | undefined;

  constructor(
    private readonly encounter: Encounter,
    private readonly viewer: Pick<Viewer, 'knows' | 'knowsSecretsOf'>,
  ) {}

  /** Whether one of an event's detached parts may be shown. Everything else in an event is open to all its readers. */
  shows(event: EncounterEvent, path: Path): boolean {
    if (path.at(-1) === 'secrets') return this.showsSecrets(event, path);
    if (isWordsPart(event, path)) return !this.encounter.hiddenWords.areAt(event.data, path);
    if (event.type === 'SeedAdded') return !this.encounter.hiddenSeeds.has(event.data.seed);
    if (event.type === 'ActionDeclared') return !this.encounter.hiddenPosts.has(event.data.action);
    if (event.type === 'EncounterOpened') return this.encounter.opened.title !== undefined;
    if (event.type === 'RulingMade') return !this.encounter.hiddenReasons.has(event.data.id);
    // A log's warnings are one part, and any of them may quote a hidden line.
    if (event.type === 'LogQuoted') return this.encounter.hiddenPosts.size + this.encounter.hiddenLines.length === 0;
    // Taking a tag off is also how it is hidden.
    if (event.type === 'TagsSet') return (event.data.tags ?? []).every((tag) => this.encounter.tags.includes(tag));
    if (event.type === 'LineCopied') return this.showsCopiedLine(event.data);
    return event.type !== 'LineQuoted' || this.showsLine(event.data);
  }

  dataOf(event: RecordedEvent): { data: unknown; withheld: Path[] } {
    const paths = (event.envelope.digests ?? []).map(({ path }) => path);
    const withheld = paths.filter((path) => valueAt(event.data, path) === undefined || !this.shows(event, path));
    const { hiddenSeeds, hiddenWords } = this.encounter;
    // The first release stored seeds, and an action's own words, with the rest of an event.
    if (event.type === 'SeedAdded' && paths.length === 0 && hiddenSeeds.has(event.data.seed)) withheld.push(['seed']);
    return { data: hiddenWords.mask(withheld.reduce<unknown>(withoutPart, event.data)), withheld };
  }

  entrant(entrant: Entrant): Entrant {
    return this.viewer.knowsSecretsOf(entrant) ? entrant : this.withoutSecrets(entrant);
  }

  sheet(combatant: string, sheet: Data): Data {
    return this.viewer.knows(combatant) ? sheet : this.withoutSecrets({ sheet }).sheet;
  }

  action(number: number, action: Action): Action {
    const { hiddenPosts, hiddenWords } = this.encounter;
    const { action: shown } = hiddenWords.mask({ action: hiddenPosts.has(number) ? withoutProse(action) : action });
    return shown.combatant ? { ...shown, combatant: this.entrant(shown.combatant) } : shown;
  }

  change(change: Change): Change {
    if (change.type === 'amend') return { ...change, declaration: this.action(change.action, change.declaration) };
    return change.type !== 'amend-sheet' || this.viewer.knows(change.combatant) ? change : this.withoutSecrets(change);
  }

  /** A hidden post takes with it the lines of the chat log that it was read from. */
  showsLine({ file, line }: Pick<QuotedLine, 'file' | 'line'>): boolean {
    const { hiddenPosts, hiddenLines, history } = this.encounter;
    const sources = () => [...hiddenPosts].flatMap((action) => history.steps[action - 1]?.action.source ?? []);
    this.hiddenLines ??= new Set([
      ...hiddenLines.map((hidden) => lineKey(hidden.file, hidden.line)),
      ...sources()
        .flatMap((source) => [source, ...(source.elsewhere ?? [])])
        .flatMap((source) => source.lines.map((each) => lineKey(source.file, each))),
    ]);
    return !this.hiddenLines.has(lineKey(file, line)) && !this.hiddenLines.has(lineKey(undefined, line));
  }

  /** A copy must not bring back what staff have hidden in the log that it copies. */
  showsCopiedLine(
    { file, line, beside }: CopiedLine,
    of = this.encounter.copies.find((copy) => copy.file === file)?.of,
  ): boolean {
    return this.showsLine({ file, line }) && beside.every((each) => this.showsLine({ file: of, line: each }));
  }

  /** A warning may quote the lines that it is about. */
  log(log: QuotedLog): QuotedLog {
    const shown = (line: number) => this.showsLine({ file: log.file, line });
    const warnings = log.warnings?.map((warning) =>
      warning.lines.every(shown) ? warning : { ...warning, message: 'This is about a line that staff have hidden.' },
    );
    return { ...log, warnings };
  }

  private withoutSecrets<Holder extends Pick<Entrant, 'sheet'>>(holder: Holder): Holder {
    return { ...holder, sheet: splitSecrets(holder, this.encounter.opened.secretParts).sheet };
  }

  /** Secrets lie in an entrant, who names their own owner, or in a change, which names a combatant. */
  private showsSecrets({ data }: EncounterEvent, path: Path): boolean {
    const holder = valueAt(data, path.slice(0, -1));
    if (!isData(holder)) return false;
    return typeof holder.combatant === 'string'
      ? this.viewer.knows(holder.combatant)
      : this.viewer.knowsSecretsOf(holder);
  }
}

/** Takes out only what is hidden from everyone. */
export const hidingFilter = (encounter: Encounter) =>
  new ViewerFilter(encounter, { knows: () => true, knowsSecretsOf: () => true });
