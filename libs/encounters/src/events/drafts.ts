import { type Fight, type Opening, PROSE_FIELDS, type Ruling, type Step } from '#engine';
import type { Path } from '#evidence';
import { type EncounterDraft, type EncounterOpened, eventOfFact, type RegisterNote } from './catalogue';
import { SECRETS_OF_ACTION, splitSecrets, storedAction, storedChange } from './secrets';
import { situationOf } from './situation';

const PRIVATE_IN_ACTION: readonly Path[] = [...PROSE_FIELDS.map((name) => ['declaration', name]), SECRETS_OF_ACTION];

/** By character. */
export type RegisterNotes = ReadonlyMap<string, RegisterNote>;

export interface Pinning {
  readonly secretParts: readonly string[];
  readonly registerNotes?: RegisterNotes | undefined;
}

export function openingDrafts(opened: EncounterOpened, { setup, facts }: Opening, registerNotes?: RegisterNotes) {
  const entries = setup.combatants.map((entrant): EncounterDraft => ({
    type: 'CombatantEntered',
    data: {
      combatant: splitSecrets(entrant, opened.secretParts),
      ...registerNotes?.get(entrant.character ?? ''),
    },
    detach: [['combatant', 'secrets']],
  }));
  const opening: EncounterDraft = { type: 'EncounterOpened', data: opened, detach: [['title']] };
  return [opening, ...entries, ...facts.map((fact) => eventOfFact(fact, 0))];
}

/** The declaration as it was sent, each roll and each consequence, then the judgement. */
export function stepDrafts(step: Step, { secretParts, registerNotes }: Pinning, diceDrawn: number): EncounterDraft[] {
  const { number, action, facts, standing, headline, workings, findings, doubts, remarks, because, secretsUsed } = step;
  const declaration = storedAction(action, secretParts);
  const note = registerNotes?.get(action.combatant?.character ?? '');
  const drafts: EncounterDraft[] = [
    { type: 'ActionDeclared', data: { action: number, declaration, ...note }, detach: PRIVATE_IN_ACTION },
  ];
  let counter = diceDrawn;
  for (const fact of facts) {
    const drawn = fact.type === 'DiceRolled' && fact.source === 'server';
    drafts.push(eventOfFact(fact, number, drawn ? counter : undefined));
    if (drawn) counter += fact.faces.length;
  }
  drafts.push({
    type: 'ActionJudged',
    data: { action: number, standing, headline, workings, findings, doubts, remarks, because, secretsUsed },
  });
  return drafts;
}

export interface Grounds {
  readonly reason: string;
  readonly dispute?: string | undefined;
  readonly undo?: true | undefined;
}

export function rulingDrafts(
  { steps, changes, ...ruling }: Ruling,
  { reason, dispute, undo }: Grounds,
  { secretParts }: Pinning,
  after: Fight,
): EncounterDraft[] {
  const secrets = changes.flatMap((_, index) => [
    ['changes', index, 'secrets'],
    ['changes', index, ...SECRETS_OF_ACTION],
  ]);
  const stored = changes.map((change) => storedChange(change, secretParts));
  const rejudged = steps.map(({ number, action, ...step }): EncounterDraft => ({
    type: 'ActionRejudged',
    data: { ...step, action: number, declaration: storedAction(action, secretParts) },
    detach: [SECRETS_OF_ACTION],
  }));
  return [
    {
      type: 'RulingMade',
      data: { ...ruling, reason, dispute, undo, changes: stored },
      detach: [['reason'], ...secrets],
    },
    ...rejudged,
    { type: 'RulingApplied', data: { ruling: ruling.id, situation: situationOf(after) } },
  ];
}
