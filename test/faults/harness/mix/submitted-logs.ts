import { disputesStream } from '#disputes';
import type { Commit } from '#event-store';
import { TOWER } from '../../../support/logs';
import type { Chance } from '../chance';
import { wordless } from '../checks';
import type { Load } from '../load';
import { dataIn, type Pastime } from './pastime';
import { type Player, tell } from './player';

export const TOWER_FIGHTERS = [
  { name: 'Cinder Vale', ruleset: 'foe-journeys', sheet: { level: 12, weaponTier: 3, armorTier: 1 } },
  { name: 'Rusty Bolt', ruleset: 'foe-journeys', sheet: { level: 15, weaponTier: 2, armorTier: 2 } },
] as const;

/** Cinder's player submits a log, at times with a complaint, which goes to a second stream. Rusty's confirms it. */
export class SubmittedLogs implements Pastime {
  private readonly disputes = new Map<string, string[]>();

  constructor(
    private readonly load: Load,
    private readonly cinder: Player,
    private readonly rusty: Player,
  ) {}

  async submit(chance: Chance, title: string): Promise<void> {
    const { load, cinder, rusty } = this;
    const combatants = [
      { id: 'cinder', character: cinder.character },
      { id: 'rusty', character: rusty.character },
    ];
    const complaint = chance.below(2) === 0 ? { reason: 'He needed 37.', action: 8 } : undefined;
    const body = { logs: [{ text: TOWER }], fight: { title, ruleset: 'foe-journeys', combatants }, complaint };
    const submitted = await load.sender.send(chance, { key: title, path: '/v1/submissions', body, from: cinder });
    const { id: fight, revision, hash, dispute } = submitted;
    load.receipts.push({ mark: title, fight, revision, hash });
    this.disputes.set(fight, complaint ? [dispute] : []);
    tell([rusty], 'fight-recorded', fight);
    if (complaint) tell([rusty], 'dispute', dispute);

    const path = `/v1/encounters/${fight}/confirmation`;
    await load.sender.send(chance, { key: `${title} confirmed`, path, from: rusty });
    load.receipts.push({ mark: wordless('EncounterConfirmed', fight), fight });
    tell([cinder], 'confirmed', fight);
  }

  tally = () => ({ 'submitted logs': this.disputes.size });

  expectToMatch(log: readonly Commit[]): void {
    for (const [fight, disputes] of this.disputes) {
      const opened = dataIn<{ dispute: string }>(log, disputesStream(fight), 'DisputeOpened');
      expect(opened.map(({ dispute }) => dispute)).toEqual(disputes);
    }
  }
}
