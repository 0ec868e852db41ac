import { countOf, field, InputError, parseTyped, quoted, spelledAs, suggestion, z, type Counts } from '#engine';
import type { Healing } from '#standings';
import { hasRole, type Member } from '../access/access.types';
import { isoTime } from '../http/query-fields';
import { Refusal } from '../refusal';
import type { Career } from './career';
import { forbidden } from './character-decisions';
import type { HealDto } from './characters.dto';
import type { Condition } from './characters.types';

const amountsSchema = z.object({
  resources: z.record(z.string(), field.integer()).default({}),
  wounds: z.record(z.string(), field.count()).default({}),
  statuses: z.array(field.name()).max(50).default([]),
});

/** A GM grants what they like. An owner may only use up an item, now, for what the rules say that it does. */
export function decideHealing(caller: Member, career: Career, request: HealDto, now: number): Healing {
  const { item, reason, at: when, ...granted } = request;
  const grants = Object.values(granted).some((value) => value !== undefined && value !== null && value !== false);
  const at = when ?? now;
  if (!hasRole(caller, 'recorder') && (career.character.owner !== caller.id || grants || at !== now)) {
    throw forbidden('A player may only use an item of their own character. A GM records any other healing.');
  }
  if (at > now) throw InputError.at(['at'], 'This is in the future.');
  if (grants === (item !== undefined)) {
    throw InputError.at([], 'Give either an item, or any of hp, resources, wounds, statuses and full.');
  }
  const condition = career.conditionAt(at);
  if (!condition) throw new Refusal('conflict', 'The character has no approved sheet.', { rule: 'character.no-sheet' });

  if (item !== undefined)
    return { at: isoTime(at), reason: reason ?? `Used ${item}.`, ...remedy(career, item, at, condition) };
  if (reason === undefined) throw InputError.at(['reason'], 'This is required.');
  const { resources, wounds, statuses } = granted;
  const amounts = parseTyped(amountsSchema, { resources, wounds, statuses });
  return {
    at: isoTime(at),
    reason,
    full: granted.full ?? undefined,
    hp: granted.hp,
    resources: respelled(amounts.resources, condition.capacity, 'resources'),
    wounds: respelled(amounts.wounds, condition.wounds, 'wounds'),
    statuses: amounts.statuses.map((typed) => oneOf(condition.statuses, typed, 'statuses')),
  };
}

function remedy(career: Career, item: string, at: number, { resources }: Condition): Pick<Healing, 'hp' | 'resources'> {
  const found = career.ruleset.career?.remedy?.(career.wholeSheetAt(at) ?? {}, item);
  if (!found) throw InputError.at(['item'], `The sheet has no ${quoted(item)} that can be used between fights.`);
  if (career.appearances.some(({ startedAt, endedAt }) => startedAt <= at && endedAt === null)) {
    throw new Refusal('conflict', 'The character is in a fight: use the item there.', { rule: 'character.fighting' });
  }
  if (countOf(resources, found.uses) < 1) {
    throw new Refusal('conflict', `There is no ${quoted(item)} left.`, { rule: 'character.used-up' });
  }
  return { hp: found.hp, resources: { ...found.resources, [found.uses]: -1 } };
}

function respelled(typed: Counts, known: Counts, place: string): Counts {
  return Object.fromEntries(
    Object.entries(typed).map(([name, count]) => [oneOf(Object.keys(known), name, place), count]),
  );
}

function oneOf(names: readonly string[], typed: string, place: string): string {
  const name = spelledAs(names, typed);
  if (name !== undefined) return name;
  throw InputError.at([place], `The character has no ${quoted(typed)}. ${suggestion(names, typed)}`);
}
