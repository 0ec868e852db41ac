import { idLike, lookOf, looksSame, outlineOf } from '#engine';
import { Refusal } from '#refusal';
import { plainName } from './names';
import type { SceneMessage, Stretch } from './scene';

export interface Fighter {
  id: string;
  name: string;
  npc?: boolean;
  character?: string | undefined;
}

export const SPEAKER_ROLES = ['fighter', 'gm', 'dice', 'bystander'] as const;
export type SpeakerRole = (typeof SPEAKER_ROLES)[number];

/** Who a speaker is, as staff say it. */
export interface Match {
  speaker: string;
  role: SpeakerRole;
  /** A combatant's id, for the role `fighter`. */
  fighter?: string | undefined;
}

/** A match from an earlier import. Ids last for one fight, so a fighter is known by character or by name. */
export interface RememberedMatch {
  speaker: string;
  role: SpeakerRole;
  name?: string | undefined;
  character?: string | undefined;
}

export interface Speaker extends Match {
  how: 'chosen' | 'remembered' | 'name' | 'similar-name' | 'renamed' | 'inferred' | 'unmatched';
  messages: number;
  rolls: number;
}

const NO_NAME = new Set(['the', 'of', 'de', 'van', 'von', 'sir', 'lady', 'lord', 'old', 'big', 'a', 'an']);

/** Who each speaker and roller in a scene is. */
export class Cast {
  private readonly byName = new Map<string, Speaker>();

  constructor(
    entries: readonly SceneMessage[],
    stretches: readonly Stretch[],
    readonly fighters: readonly Fighter[],
    chosen: readonly Match[],
    remembered: readonly RememberedMatch[],
  ) {
    const usernames = new Map<string, string>();
    for (const { message, rolls } of entries) {
      if (message.speaker && (message.kind !== 'status' || rolls.length > 0)) this.add(message.speaker).messages++;
      if (message.speaker && message.username && !message.isBot) usernames.set(message.speaker, message.username);
      for (const { roller } of rolls) if (roller) this.add(roller).rolls++;
    }
    const known = new Map<string, Pick<Speaker, 'role' | 'fighter' | 'how'>>();
    const renames = renamesIn(stretches);
    const recalled = new Map(remembered.map((match) => [lookOf(match.speaker), match]));
    for (const name of new Set([...this.byName.keys(), ...renames.flat()])) {
      const match =
        this.chosen(name, chosen) ?? this.named(name, usernames.get(name)) ?? this.recalled(recalled.get(lookOf(name)));
      if (match) known.set(name, match);
    }
    for (const [before, after] of renames) {
      const match = known.get(before);
      if (match && !known.has(after)) known.set(after, { ...match, how: 'renamed' });
    }
    // A HUD may name its wearer by their account.
    for (const [name, username] of usernames) {
      const match = known.get(name);
      if (match && !known.has(username)) known.set(username, { ...match, how: 'renamed' });
    }
    const matched = new Set([...known.values()].map(({ fighter }) => fighter));
    for (const speaker of this.speakers)
      Object.assign(speaker, known.get(speaker.speaker) ?? this.similar(speaker.speaker, matched));
  }

  get speakers(): Speaker[] {
    return [...this.byName.values()];
  }

  speaker(name: string | null): Speaker | undefined {
    return name === null ? undefined : this.byName.get(name);
  }

  /** Gives a role to someone whom nothing else has matched. */
  infer(name: string, role: SpeakerRole, fighter?: string): void {
    const speaker = this.byName.get(name);
    if (speaker?.how === 'unmatched') Object.assign(speaker, { role, how: 'inferred' }, fighter && { fighter });
  }

  /** A fighter's own name, then what staff and the log call them. */
  namesOf(id: string): string[] {
    const chosen = this.speakers.filter(
      ({ fighter, how }) => fighter === id && (how === 'chosen' || how === 'remembered'),
    );
    return [this.nameOf(id), id, ...chosen.map(({ speaker }) => speaker)];
  }

  nameOf(id: string | undefined): string {
    return this.fighters.find((fighter) => fighter.id === id)?.name ?? 'Nobody';
  }

  private add(speaker: string): Speaker {
    const entry = this.byName.get(speaker) ?? { speaker, role: 'bystander', how: 'unmatched', messages: 0, rolls: 0 };
    this.byName.set(speaker, entry);
    return entry;
  }

  private chosen(name: string, chosen: readonly Match[]) {
    const match = chosen.findLast(({ speaker }) => looksSame(speaker, name));
    if (match?.role !== 'fighter') return match && { role: match.role, how: 'chosen' as const };
    const ids = this.fighters.map(({ id }) => id);
    const fighter = this.fighters[ids.indexOf(idLike(ids, match.fighter ?? '') ?? '')];
    if (fighter) return as(fighter, 'chosen');
    throw new Refusal(
      'invalid',
      `${name} is matched to "${match.fighter ?? ''}", who is not one of the fighters: ${ids.join(', ')}.`,
    );
  }

  private named(name: string, username: string | undefined) {
    const outline = (each: string) => outlineOf(plainName(each));
    const names = [name, username ?? name].map(outline);
    const same = this.fighters.filter((each) => looksSame(each.name, name));
    // Chat systems make people drop spaces and accents, so a near name will do where it fits only one fighter.
    const fighters = same.length > 0 ? same : this.fighters.filter((each) => names.includes(outline(each.name)));
    return fighters.length === 1 && fighters[0] ? as(fighters[0], 'name') : undefined;
  }

  private recalled(match: RememberedMatch | undefined) {
    if (match?.role !== 'fighter') return match && { role: match.role, how: 'remembered' as const };
    const fighter = this.fighters.find(({ name, character }) =>
      character && match.character ? character === match.character : looksSame(name, match.name ?? ''),
    );
    return fighter && as(fighter, 'remembered');
  }

  /** `Odo`, `odo_mc` and `odo7` for Odo Brack, but not `Odo's Dice`, nor `Odo Finch` once Odo Brack is found. */
  private similar(name: string, matched: ReadonlySet<string | undefined>) {
    const [first = '', ...rest] = plainName(name).replace(/\d+/g, '').split(' ');
    if (rest.some((word) => /^(?:s|dice|hud|bot|roller)$/.test(word))) return undefined;
    const fighters = this.fighters.filter((each) =>
      [plainName(each.name).split(' ')[0], plainName(each.id)].includes(first),
    );
    const [fighter, another] = fighters;
    if (!fighter || another || NO_NAME.has(first) || (name.includes(' ') && matched.has(fighter.id))) return undefined;
    return as(fighter, 'similar-name');
  }
}

const as = (fighter: Fighter, how: Speaker['how']) => ({ role: 'fighter' as const, fighter: fighter.id, how });

/** Changes of nick, and of the name shown for one account, up to the end of each stretch. */
function renamesIn(stretches: readonly Stretch[]): [before: string, after: string][] {
  const renames: [string, string][] = [];
  for (const { log, to = log.lineCount } of stretches) {
    const shownAs = new Map<string, string>();
    for (const { line, speaker, renamedTo, account, isBot } of log.messages) {
      if (line > to || speaker === null) continue;
      if (renamedTo) renames.push([speaker, renamedTo]);
      // Characters who speak through one webhook share its account.
      if (!account || isBot) continue;
      const before = shownAs.get(account) ?? speaker;
      if (before !== speaker) renames.push([before, speaker]);
      shownAs.set(account, speaker);
    }
  }
  return renames;
}
