import { GAMES_STREAM, MOST_VERSIONS } from '#community';
import { streamOfEncounter } from '#encounters';
import type { Commit } from '#event-store';
import { changed, FIRST_BLOOD, ISAUDE, MARLOWE } from '../../../support/own-games';
import type { Chance } from '../chance';
import type { Load } from '../load';
import { Editions } from './editions';
import { dataIn, type Pastime } from './pastime';

const RULESET = 'first-blood';

interface Pinned {
  readonly version: number;
  readonly definition: string;
}

const textOf = (version: number) => changed(FIRST_BLOOD, 'max: 20, default: 3', `max: ${20 + version}, default: 3`);

/** An admin publishes one version of a game file after another, and any node may get the next fight in it. */
export class OwnGame implements Pastime {
  readonly ruleset = RULESET;
  readonly sheet = MARLOWE;
  private readonly versions = new Editions();

  constructor(private readonly load: Load) {}

  publish(chance: Chance): Promise<void> {
    return this.versions.revise((version) => {
      const body = { definition: textOf(version), after: version - 1 };
      return this.load.sender.send(chance, { key: `version ${version}`, path: '/v1/games', body });
    });
  }

  async publishAndFight(chance: Chance, title: string): Promise<void> {
    if (this.versions.acknowledged < MOST_VERSIONS) await this.publish(chance);
    const combatants = [
      { id: 'marlowe', sheet: MARLOWE },
      { id: 'isaude', sheet: ISAUDE },
    ];
    const fight = await this.pinnedBy(() => this.load.open(chance, { title, ruleset: RULESET, combatants }));
    await this.load.play(chance, fight, { type: 'lunge', actor: 'marlowe', target: 'isaude', text: `${title} lunge` });
  }

  pinnedBy(open: () => Promise<string>): Promise<string> {
    return this.versions.pinnedBy(open);
  }

  tally = () => ({ 'game versions': this.versions.acknowledged });

  expectToMatch(log: readonly Commit[]): void {
    expect(dataIn(log, GAMES_STREAM, 'GamePublished')).toEqual(
      this.versions.all.map((version) => ({ game: RULESET, version, definition: textOf(version) })),
    );
    this.versions.expectPins((fight) => {
      const { version, definition } = dataIn<Pinned>(log, streamOfEncounter(fight), 'EncounterOpened')[0]!;
      expect(definition).toBe(textOf(version));
      return version;
    });
  }
}
