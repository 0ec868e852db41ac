import { hasRole, type Member } from '#access';
import {
  BETWEEN_FIGHTS,
  countOf,
  type Counts,
  type Data,
  field,
  InputError,
  parseTyped,
  quoted,
  spelledAs,
  suggestion,
  z,
} from '#engine';
import { Refusal } from '#refusal';
import { isoTime } from '#standings';
import type { Career } from './career/career';
import { forbidden } from './decide';
import type { CharacterEvent, Healing } from './events';
import type { Condition } from './view.types';

/** Either an item, or what a GM grants. */
export interface HealingRequest {
  readonly reason?: string;
  /** When it happened in play. By default, now. */
  readonly at?: number | null;
  readonly item?: string;
  readonly full?: boolean | null;
  readonly hp?: number;
  readonly resources?: Data;
  readonly wounds?: Data;
  readonly statuses?: readonly unknown[];
}

const amountsSchema = z.object({
  resources: z.record(z.string(), field.integer()).default({}),
  wounds: z.record(z.string(), field.count()).default({}),
  statuses: z.array(field.name()).max(50).default([]),
});

export function heal(caller: Member, career: Career, request: HealingRequest, now: number): CharacterEvent[] {
  return [{ type: 'CharacterHealed', data: healingOf(caller, career, request, now), detach: [['reason']] }];
}

/** A GM grants what they like. An owner may only use up an item, now, for what the rules say that it does. */
function healingOf(caller: Member, career: Career, request: HealingRequest, now: number): Healing {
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
  const healing = {
    at: isoTime(at),
    reason,
    full: granted.full ?? undefined,
    hp: granted.hp,
    resources: respelled(amounts.resources, condition.capacity, 'resources'),
    wounds: respelled(amounts.wounds, condition.wounds, 'wounds'),
    statuses: amounts.statuses.map((typed) => oneOf(condition.statuses, typed, 'statuses')),
  };
  if (isFighting(career, at) && exceedsEarlierHarm(healing, condition)) {
    const why = 'The character is in a fight at that time, and its harm is not on their record until it ends.';
    throw new Refusal('conflict', `${why} Heal them there, with adjust, or date this after it.`, {
      rule: 'character.fighting',
    });
  }
  return healing;
}

function isFighting({ appearances }: Career, at: number): boolean {
  return appearances.some(({ startedAt, endedAt }) => startedAt <= at && at < (endedAt ?? Infinity));
}

function exceedsEarlierHarm({ full, hp = 0, resources = {}, wounds = {} }: Healing, condition: Condition): boolean {
  const used = (name: string) => countOf(condition.capacity, name) - countOf(condition.resources, name);
  return (
    full === true ||
    hp > (condition.maxHp ?? 0) - (condition.hp ?? 0) ||
    Object.entries(resources).some(([name, count]) => count > used(name)) ||
    Object.entries(wounds).some(([name, count]) => count > countOf(condition.wounds, name))
  );
}

function remedy(career: Career, item: string, at: number, { resources }: Condition): Pick<Healing, 'hp' | 'resources'> {
  const found = career.ruleset.career?.remedy?.(career.wholeSheetAt(at) ?? {}, item);
  if (!found) throw InputError.at(['item'], `The sheet has no ${quoted(item)} that can be used between fights.`);
  if (isFighting(career, at)) {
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
  const name = spelledAs(names, typed, BETWEEN_FIGHTS);
  if (name !== undefined) return name;
  throw InputError.at([place], `The character has no ${quoted(typed)}. ${suggestion(names, typed)}`);
}
