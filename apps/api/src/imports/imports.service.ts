import { randomUUID } from 'node:crypto';
import { Inject, Injectable, Optional } from '@nestjs/common';
import type { EncounterView, Quotation } from '#encounters';
import { charactersIn, fieldOf, parseFightFile, rulesetNamed, splitSheet, type Data, type FightFile } from '#engine';
import { registry } from '#rulesets';
import type { Draft, RememberedMatch } from '#transcripts';
import { hasRole, type Member } from '../access/access.types';
import { Community } from '../community/community.service';
import { CharacterPins } from '../encounters/character-pins';
import { Encounters } from '../encounters/encounters.service';
import type { Intent } from '../http/intent';
import { Refusal } from '../refusal';
import { HeldLogs } from './held-logs';
import { ImportSettings } from './import-settings';
import type { DraftDto, StretchDto } from './imports.dto';
import type { DraftAnswer } from './imports.types';
import type { DraftJob } from './log-shelf';
import { ReadingRoom } from './reading-room';

/** A draft is never kept: it is worked out afresh from the logs and from what staff have said, and so is its record. */
@Injectable()
export class Imports {
  constructor(
    private readonly room: ReadingRoom,
    private readonly logs: HeldLogs,
    private readonly settings: ImportSettings,
    private readonly community: Community,
    private readonly encounters: Encounters,
    @Optional() @Inject(CharacterPins) private readonly characters?: CharacterPins,
  ) {}

  async draft(caller: Member, request: DraftDto): Promise<DraftAnswer> {
    const file = await this.parse(caller, request.fight);
    const [{ templates }, { speakers: remembered }] = await Promise.all([
      this.settings.templates(),
      this.settings.speakers(),
    ]);
    const draft = await this.room.run({
      job: 'draft',
      setup: file.setup,
      stretches: request.logs.map((stretch, index) => this.stretchOf(caller, stretch, index, templates)),
      speakers: request.speakers ?? [],
      answers: request.answers ?? {},
      edits: request.edits ?? {},
      remembered,
    });
    const actions = draft.actions.map(({ action }) => action);
    return { ...draft, fight: { ...request.fight, playedAt: file.playedAt ?? draft.playedAt, actions } };
  }

  async record(caller: Member, intent: Intent, request: DraftDto): Promise<EncounterView> {
    const draft = await this.draft(caller, request);
    if (draft.actions.length === 0)
      throw new Refusal('invalid', 'No action was found in these lines, so there is no fight to record.');
    const fight = { ...draft.fight, mode: 'record', dice: 'reported' };
    const encounter = await this.encounters.open(caller, intent, fight, quotationOf(draft));
    await this.settings.remember(caller.id, matchesOf(draft));
    return encounter;
  }

  private stretchOf(
    caller: Member,
    stretch: StretchDto,
    index: number,
    templates: string[],
  ): DraftJob['stretches'][number] {
    const { id, text, name: fileName, format, dateOrder, from, to, shiftMinutes } = stretch;
    if (id !== undefined && text === undefined)
      return { log: { id: this.logs.find(id, caller.id).id }, from, to, shiftMinutes };
    if (typeof text === 'string' && id === undefined) {
      return { log: { text, options: { fileName, format, dateOrder, templates } }, from, to, shiftMinutes };
    }
    throw new Refusal('invalid', 'Give each log either its id or its text.', { field: `logs[${index}]` });
  }

  private async parse(caller: Member, fight: Data): Promise<FightFile> {
    if (fieldOf(fight, 'actions') !== undefined) {
      throw new Refusal('invalid', 'The actions come from the log. Leave them out, and mend the draft with "edits".', {
        field: 'fight.actions',
      });
    }
    const { houseRules } = await this.community.settings();
    const [ids, named] = [charactersIn(fight), fieldOf(fight, 'ruleset')];
    const ruleset = typeof named === 'string' ? rulesetNamed(registry, named.trim()) : undefined;
    const pinning = ruleset &&
      ids.length > 0 && {
        ruleset,
        at: new Date().toISOString(),
        encounter: randomUUID(),
        caller,
        imported: true,
        sparring: false,
      };
    const pins = pinning ? await this.characters?.pin(ids, pinning) : undefined;
    const file = parseFightFile({ ...fight, actions: [] }, registry, {
      findCharacter: pins?.findCharacter,
      defaultOptions: ({ id }) => houseRules[id] ?? {},
    });
    const isFacing = async () => ids.length > 0 && (await this.characters?.isFacing(caller.id, ids));
    if (hasRole(caller, 'staff') && !(await isFacing())) return file;
    // A draft leaves no trace, so it would be a free way to probe a registered character's secrets.
    const combatants = file.setup.combatants.map((each) =>
      each.character ? { ...each, sheet: splitSheet(file.ruleset, each.sheet).open } : each,
    );
    return { ...file, setup: { ...file.setup, combatants } };
  }
}

function quotationOf({ logs, lines, warnings }: Draft): Quotation {
  const warningsOf = (log: number) =>
    warnings
      .map(({ code, message, places }) => ({
        code,
        message,
        lines: places.filter((place) => place.log === log).map(({ line }) => line),
      }))
      .filter((warning) => warning.lines.length > 0);
  return {
    logs: logs.map(({ name, format, digest }, log) => ({ file: name, format, digest, warnings: warningsOf(log) })),
    lines: lines.map(({ log, line, time, speaker, kind, text }) => ({
      file: logs[log]?.name,
      line,
      time: time ?? undefined,
      speaker: speaker ?? undefined,
      text: kind === 'emote' ? `/me ${text}` : text,
    })),
  };
}

/** Only what staff chose is remembered; what the draft worked out, it can work out again. */
function matchesOf({ speakers, state }: Draft): RememberedMatch[] {
  return speakers
    .filter(({ how }) => how === 'chosen')
    .map(({ speaker, role, fighter }) => {
      const { name, character } = state.combatants[fighter ?? ''] ?? {};
      return { speaker, role, ...(name && { name }), ...(character && { character }) };
    });
}
