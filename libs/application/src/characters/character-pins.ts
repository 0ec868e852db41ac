import { type Career, knownBy, profileAt, sheetAt } from '#characters';
import type { RegisterNote, RegisterNotes } from '#encounters';
import {
  type CharacterOnRecord,
  charactersIn,
  type CombatantInput,
  type FindCharacter,
  fitted,
  InputError,
  type Path,
  type Ruleset,
} from '#engine';
import type { Careers } from './careers';

export interface PinRequest {
  readonly ruleset: Ruleset;
  /** When the fight was played, or now. */
  readonly at: string;
  readonly now: string;
  /** The date of the entries that sheets name. By default, the newest. */
  readonly tablesAt?: string;
  /** The fight came with its actions. */
  readonly imported: boolean;
  readonly sparring: boolean;
  readonly encounter: string;
}

/** A character whom the record gives as hurt at the fight's date, in an imported fight that does not say how they came. */
export interface HurtEntrant {
  readonly combatant: string;
  readonly name: string;
  readonly hp: number;
  readonly maxHp: number;
}

/** The notes and the list fill as `findCharacter` is called. */
export interface Pins {
  readonly findCharacter: FindCharacter;
  readonly registerNotes: RegisterNotes;
  readonly hurt: readonly HurtEntrant[];
}

/** Reads the characters that a fight file or a `join` names. The fight is locked meanwhile, so this must not read one. */
export class CharacterPins {
  constructor(private readonly careers: Careers) {}

  async of(input: unknown, terms: () => PinRequest): Promise<Partial<Pins>> {
    const ids = charactersIn(input);
    if (ids.length === 0) return {};
    const request = terms();
    const careers = new Map<string, Career>();
    await Promise.all(
      ids.map(async (id) => {
        const { character } = await this.careers.read(id);
        if (character) careers.set(id, await this.careers.of(id, knownBy(character, Date.parse(request.now))));
      }),
    );

    const registerNotes = new Map<string, RegisterNote>();
    const hurt: HurtEntrant[] = [];
    return {
      registerNotes,
      hurt,
      findCharacter(combatant, path) {
        const career = careers.get(combatant.character);
        if (!career) return undefined;
        if (
          registerNotes.has(career.id) ||
          career.appearances.some(({ encounter }) => encounter === request.encounter)
        ) {
          throw InputError.at([...path, 'character'], `${career.character.name} is in this fight already.`);
        }
        const { version, ...onRecord } = asItStood(career, combatant, request, [...path, 'character']);
        const keepsHarm = request.imported && !request.sparring && combatant.carry === undefined && !combatant.toll;
        registerNotes.set(career.id, {
          ...(!combatant.sheet && { sheetVersion: version }),
          ...(keepsHarm && { keepsHarm }),
          ...(combatant.toll && { ownToll: true }),
        });
        const health = keepsHarm && !combatant.sheet && healthIfHurt(career, Date.parse(request.at));
        if (health) hurt.push({ combatant: combatant.id, name: combatant.name ?? onRecord.name, ...health });
        return onRecord;
      },
    };
  }
}

function healthIfHurt(career: Career, time: number): Pick<HurtEntrant, 'hp' | 'maxHp'> | undefined {
  const { hp = null, maxHp = null } = career.conditionAt(time) ?? {};
  const bySheet = career.conditionAt(time, career.lackedBySheetAt(time))?.hp ?? null;
  return hp !== null && maxHp !== null && hp < (bySheet ?? maxHp) ? { hp, maxHp } : undefined;
}

function asItStood(
  career: Career,
  combatant: CombatantInput,
  { ruleset, at, tablesAt, imported, sparring }: PinRequest,
  path: Path,
): CharacterOnRecord & { version: number } {
  const { character } = career;
  const time = Date.parse(at);
  const { name, owner, faction } = profileAt(character, time);
  if (character.ruleset !== ruleset.id) {
    throw InputError.at(path, `${name} is a character of ${character.ruleset}, not of ${ruleset.id}.`);
  }
  const tablesTime = tablesAt === undefined ? Infinity : Date.parse(tablesAt);
  const [version, sheet] = [sheetAt(character, time)?.version, career.wholeSheetAt(time, tablesTime)];
  if (!sheet || version === undefined)
    throw InputError.at(path, `${name}'s sheet is still waiting for staff approval.`);

  // A record is taken as it was played, and flagged. Nothing else brings back the dead, not even a fresh start.
  const barred = imported ? undefined : career.barredAt(time);
  if (barred) throw InputError.at(path, `${name} is ${barred}. A GM can record a healing that ends it.`);

  // An import starts as its table did, and a sheet given on the spot says for itself how the fight begins.
  const carries = combatant.carry ?? !(imported || sparring || combatant.sheet);
  const toll = carries ? career.carryOverAt(time, tablesTime) : undefined;
  if (toll && !combatant.toll && !combatant.sheet && career.conditionAt(time, toll)?.hp === 0) {
    throw InputError.at(
      path,
      `${name} is still down. Record their healing, or add "carry": false to start them fresh.`,
    );
  }
  // A player who is given a character can read the fights that are entered for it afterwards, whatever their date.
  return {
    name,
    owner: owner ?? character.owner ?? undefined,
    faction: faction ?? undefined,
    sheet: fitted(ruleset, 'sheet', sheet),
    version,
    toll,
  };
}
