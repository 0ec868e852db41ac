import { lookOf } from '#engine';
import { type HiddenParts, partsOf } from '#evidence';
import { type Dispute, type DisputesById, evolveDisputes, type ThreadItem } from './dispute';
import type { DisputeEvent } from './events';

/** A member, and the looks of their names. */
interface Speaker {
  readonly id: string;
  readonly names: ReadonlySet<string>;
}

export interface OwnEntry extends ThreadItem {
  readonly dispute: string;
  readonly entry: number;
}

const entriesOf = (disputes: DisputesById): OwnEntry[] =>
  [...disputes.values()].flatMap(({ id, thread }) =>
    thread.map((item, index) => ({ ...item, dispute: id, entry: index + 1 })),
  );

export const entriesBy = (disputes: DisputesById, member: string): OwnEntry[] =>
  entriesOf(disputes).filter(({ author }) => author === member);

/** Their pleas and messages, and pleas that staff made in their name. The reason for a decision is the community's. */
export function eraseMessages(disputes: DisputesById, { id, names }: Speaker): DisputeEvent[] {
  return entriesOf(disputes)
    .filter(({ kind, hidden }) => !hidden && ['opened', 'message', 'appealed'].includes(kind))
    .filter(({ author, onBehalfOf }) => author === id || (onBehalfOf !== undefined && names.has(lookOf(onBehalfOf))))
    .map(({ dispute, entry }) => ({ type: 'MessageHidden', data: { dispute, entry } }));
}

export const hiddenPartsOfDisputes: HiddenParts<DisputeEvent> = (events) => {
  const disputes = new Map<string, Dispute>();
  /** An event that has parts adds the entry that holds them. */
  const entries = new Map<number, number>();
  for (const event of events)
    entries.set(event.revision, evolveDisputes(disputes, event).get(event.data.dispute)?.thread.length ?? 0);
  return (event) => {
    const entry = disputes.get(event.data.dispute)?.thread[(entries.get(event.revision) ?? 0) - 1];
    return entry?.hidden ? partsOf(event) : [];
  };
};
