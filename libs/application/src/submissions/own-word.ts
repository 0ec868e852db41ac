import { type Assumption, type Data, type Finding, isData, LIMITS } from '#engine';
import type { Draft, DraftedAction } from '#transcripts';

// A submitter may admit a breach of their own, or clear an opponent's. Nothing that they say does the reverse.

export interface Submitter {
  /** The same log with no answer and no edit: once for each way in which hurt fighters may have come in. */
  readonly unaided: readonly Draft[];
  /** The submitter's combatants. */
  readonly own: ReadonlySet<string>;
  /** The first action that calls on a secret which the submitter may not see. */
  readonly blindFrom: number;
}

const WHY = {
  submitter: 'This rests on what the player who submitted the log said of it.',
  secret: 'A secret was called on by now, and this record was judged without it.',
};
const MOST_WORDS = 600;

/** The same breach has the same signature in two drafts of one log, though its action's number may differ. */
export const signatureOf = ({ key, action }: DraftedAction, { rule, value, claimed, expected }: Finding): string =>
  JSON.stringify([key, action['actor'], rule, value, claimed, expected]);

export const signaturesIn = ({ actions }: Draft): Set<string> =>
  new Set(actions.flatMap((each) => each.findings.map((finding) => signatureOf(each, finding))));

/** The draft's actions, with a doubt in the place of every finding that only the submitter's word makes or unmakes. */
export function withoutOwnWord({ actions }: Draft, { unaided, own, blindFrom }: Submitter): DraftedAction[] {
  const plainly = unaided.map(signaturesIn);
  const isOwn = (number: number) => own.has(String(actions[number - 1]?.action['actor']));
  return actions.map((drafted) => {
    const kept = assumptionsOf(drafted.action).flatMap((each) => reopened(each, isOwn(drafted.number)));
    const added = drafted.findings.flatMap((finding, index) => {
      const isPlain = plainly.every((signatures) => signatures.has(signatureOf(drafted, finding)));
      const why =
        drafted.number >= blindFrom ? WHY.secret : isPlain || isOwn(finding.action) ? undefined : WHY.submitter;
      const isOpen = kept.some((each) => each.answer === undefined && covers(each, finding));
      return why === undefined || isOpen ? [] : [doubting(drafted, finding, why, index)];
    });
    const { assumptions: _replaced, ...action } = drafted.action;
    const assumptions = fitted(kept, added);
    return { ...drafted, action: assumptions.length > 0 ? { ...action, assumptions } : action };
  });
}

const assumptionsOf = ({ assumptions }: Data) => [assumptions].flat().filter(isData) as unknown as Assumption[];

const covers = ({ breaches = [] }: Assumption, finding: Finding) =>
  breaches.some(({ rule, value }) => rule === finding.rule && value === finding.value);

/** An answer that settles no breach is told among the disclosures instead, since here it would read as staff's. */
function reopened({ answer, ...open }: Assumption, isOwn: boolean): Assumption[] {
  if (answer === undefined) return [open];
  if (!open.breaches) return [];
  const goesAgainstThem = answer === (isOwn ? 'assumed' : 'otherwise');
  return [goesAgainstThem ? { ...open, answer } : open];
}

function doubting({ number, action }: DraftedAction, { rule, value, message }: Finding, why: string, index: number) {
  return {
    id: `submitted:${number}:${index}`,
    question: `${why} The log seems to show this: ${message.slice(0, MOST_WORDS)} Is that so?`,
    assumed: 'Yes: it happened as it is read',
    otherwise: 'No: something was misread or left out',
    ...(isData(action['source']) && { source: action['source'] }),
    breaches: [{ rule, ...(value !== undefined && { value }) }],
  } as Assumption;
}

/** An action holds only so many, so the last question stands for all that do not fit. */
function fitted(kept: readonly Assumption[], added: readonly Assumption[]): Assumption[] {
  const all = [...kept, ...added];
  const [last, ...beyond] = all.slice(LIMITS.assumptions - 1);
  if (!last || beyond.length === 0) return all;
  const { answer: _unsettled, ...merged } = beyond.at(-1) ?? last;
  const breaches = [last, ...beyond].flatMap((each) => each.breaches ?? []);
  return [...all.slice(0, LIMITS.assumptions - 1), { ...merged, breaches }];
}
