import { randomUUID } from 'node:crypto';
import { may, type Member } from '#access';
import {
  charactersIn,
  type Data,
  entryOf,
  type FightFile,
  sameData,
  type Setup,
  splitSheet,
  type Tables,
} from '#engine';
import type { Question } from '#transcripts';
import type { Clock } from '../clock';
import type { Community } from '../community/community';
import type { Conflicts } from '../conflicts';
import type { FightFiles } from '../encounters/fight-files';
import { entranceQuestion, withEntrances } from './entrances';
import type { DraftBasis } from './imports.types';
import { withField } from './with-field';

export interface Terms {
  /** What will be recorded, but for its actions. */
  readonly fight: Data;
  /** That fight as the record will pin it, without what the caller may not see. */
  readonly setup: Setup;
  /** For a sheet that an edit brings in. */
  readonly tables?: Tables;
  readonly basis: DraftBasis;
  readonly questions: Question[];
}

/** What a log is judged against: its fighters and house rules as they stood at its date. */
export class DraftTerms {
  constructor(
    private readonly files: FightFiles,
    private readonly community: Community,
    private readonly clock: Clock,
    private readonly conflicts: Conflicts,
  ) {}

  /** `date` is for a fight that states none. */
  async of(caller: Member, given: Data, answers: Record<string, string>, date?: string): Promise<Terms> {
    const occasion = { encounter: randomUUID(), now: this.clock.now().toISOString(), isDraft: true };
    const dated = date === undefined ? given : withField(given, 'playedAt', date);
    const unasked = await this.files.read(dated, occasion);
    const questions = (unasked.hurt ?? []).map((hurt) => entranceQuestion(hurt, answers));
    const fight = withEntrances(dated, unasked.file.setup.combatants, questions);
    const { file } = questions.some(({ answered }) => answered) ? await this.files.read(fight, occasion) : unasked;

    const lacksSecrets = file.ruleset.secretParts !== undefined && !(await this.seesSecrets(caller, fight));
    const setup = lacksSecrets ? withoutSecrets(file, caller) : file.setup;
    const basis = {
      playedAt: file.playedAt ?? null,
      fighters: setup.combatants.map(({ id, name, side, character }) => ({ id, name, side, character })),
      houseRulesChanged: await this.haveHouseRulesChanged(file),
      lacksSecrets,
    };
    return { fight, setup, tables: file.tables, basis, questions };
  }

  private async seesSecrets(caller: Member, fight: Data): Promise<boolean> {
    const ids = charactersIn(fight);
    return ids.length === 0 || may(caller, 'see-secrets', { opponent: await this.conflicts.isOpponent(caller, ids) });
  }

  private async haveHouseRulesChanged({ ruleset, playedAt }: FightFile): Promise<boolean> {
    const inForce = async (at?: string) => entryOf(await this.community.houseRules(at), ruleset.id) ?? {};
    return !sameData(await inForce(playedAt), await inForce());
  }
}

/** A draft leaves no trace, so it would be a free way to probe a registered character's secrets. */
function withoutSecrets({ ruleset, setup }: FightFile, caller: Member): Setup {
  const combatants = setup.combatants.map((each) =>
    each.character && each.owner !== caller.id ? { ...each, sheet: splitSheet(ruleset, each.sheet).open } : each,
  );
  return { ...setup, combatants };
}
