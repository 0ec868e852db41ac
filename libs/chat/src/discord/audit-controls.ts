import { type APIActionRowComponent, type APIComponentInMessageActionRow, ComponentType } from '@discordjs/core';
import type { Candidate, Sides } from '#application';
import { cutTo } from '#engine';
import { rowsOf } from './messages';

/** Which messages are audited. Without a `count`, the fight's end has yet to be found. */
export interface Span {
  readonly from: string;
  readonly count?: number | undefined;
}

/**
 * All that a control needs, in Discord's 100 characters, so that it works on any node and after a restart. Characters go
 * by the start of their ids, which need only tell one channel's candidates apart.
 */
export interface AuditStep extends Span {
  /** `0` and `1` are the menus of the two sides. */
  readonly control: 'record' | 'change' | '0' | '1';
  readonly sides: readonly (readonly string[])[];
  /** The start of the digest of the draft that was shown. */
  readonly digest: string;
}

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** No command of the language starts with it. */
const MARK = '#';
const STEP = /^#(record|change|0|1) (\d+) (\d*) (\w*) (\S*) (\S*)$/;
const MOST_ON_A_SIDE = 5;
const LABEL = { most: 100, sizeOf: (text: string) => text.length };

const shortId = ({ id }: Candidate) => id.slice(0, 5);
export const shortDigest = (digest: string) => digest.slice(0, 6);

const idOf = ({ control, from, count, digest, sides }: AuditStep) =>
  MARK + [control, from, count, digest, ...sides.map((side) => side.join())].join(' ');

/** Undefined for any other control. A menu's `values` replace its side. */
export function stepIn(id: string, values: readonly string[] = []): AuditStep | undefined {
  const [, control, from = '', count, digest = '', ...sides] = STEP.exec(id) ?? [];
  if (control === undefined) return undefined;
  const chosen = sides.map((side, index) => (String(index) === control ? values : side.split(',').filter(Boolean)));
  return { control: control as AuditStep['control'], from, count: Number(count) || undefined, digest, sides: chosen };
}

export function sidesIn({ sides }: AuditStep, candidates: readonly Candidate[]): Sides {
  return sides.map((side) => candidates.filter((one) => side.includes(shortId(one))));
}

const stepFor = (control: AuditStep['control'], span: Span, sides: Sides, digest = '') =>
  idOf({ ...span, control, digest: shortDigest(digest), sides: sides.map((side) => side.map(shortId)) });

export function verdictButtons(span: Span, sides: Sides, digest: string): Row[] {
  return rowsOf([
    { label: 'Record it, and get its link', command: stepFor('record', span, sides, digest) },
    { label: 'Other fighters', command: stepFor('change', span, [[], []]) },
  ]);
}

export function sideMenus(span: Span, sides: Sides, candidates: readonly Candidate[]): Row[] {
  const offered = [...new Map(candidates.map((one) => [shortId(one), one])).values()];
  return (['0', '1'] as const).map((control, index) => ({
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.StringSelect,
        custom_id: stepFor(control, span, sides),
        placeholder: index === 0 ? 'One side' : 'The other side',
        max_values: Math.min(MOST_ON_A_SIDE, offered.length),
        options: offered.map((one) => ({
          label: cutTo(one.name, LABEL),
          description: one.ruleset,
          value: shortId(one),
          default: sides[index]?.includes(one) ?? false,
        })),
      },
    ],
  }));
}
