import { quoted } from '#engine';
import type { Draft } from '#transcripts';
import type { DraftAnswer, ImportRequest } from '../imports/imports.types';
import { type Submitter, signatureOf, signaturesIn } from './own-word';

/** What an opponent should know before they confirm: all that the submitter chose, where the log did not. */
export function disclosuresOf(draft: DraftAnswer, { edits = {} }: ImportRequest, submitter: Submitter): string[] {
  const nameOf = (id?: string) => draft.basis.fighters.find((fighter) => fighter.id === id)?.name;
  const matches = draft.speakers
    .filter(({ how }) => how === 'chosen')
    .map(
      ({ speaker, role, fighter }) =>
        `The submitter says that ${quoted(speaker)} is ${nameOf(fighter) ?? ROLES[role]}.`,
    );
  const answers = draft.questions
    .filter(({ answered }) => answered)
    .map(({ text, choices, chosen }) => {
      const label = choices.find(({ value }) => value === chosen)?.label ?? '';
      return `${text} The submitter answered: ${label}.`;
    });
  const written = draft.actions
    .filter(({ edited }) => edited)
    .map(({ number }) => `The submitter wrote action ${number} by hand.`);
  const removed = Object.values(edits).filter((actions) => actions.length === 0).length;
  return [
    ...matches,
    ...answers,
    ...written,
    ...(removed > 0 ? [`The submitter removed ${removed} of the actions that were read from the log.`] : []),
    ...vanished(draft, submitter.unaided),
    ...(submitter.blindFrom === Infinity ? [] : [blindness(submitter.blindFrom)]),
  ];
}

const ROLES = { fighter: 'a fighter', gm: 'the GM', dice: 'a dice bot', bystander: 'a bystander' };

const blindness = (from: number) =>
  `Action ${from} calls on a secret that the submitter may not see, so this record is judged without it. ` +
  'Its guesses are shown as wrong until staff amend the sheet.';

/** The findings that the log gives by itself, and that the submitter's changes took away. */
function vanished(draft: Draft, [first, ...others]: readonly Draft[]): string[] {
  const [left, also] = [signaturesIn(draft), others.map(signaturesIn)];
  return (first?.actions ?? []).flatMap((action) =>
    action.findings
      .filter((finding) => {
        const signature = signatureOf(action, finding);
        return !left.has(signature) && also.every((signatures) => signatures.has(signature));
      })
      .map(({ message }) => `Read without the submitter's changes, the log also seems to show this: ${message}`),
  );
}
