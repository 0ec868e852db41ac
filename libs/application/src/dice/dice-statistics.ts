import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Asker } from '#access';
import { baseName, diceOf, type DiceSource, type Ruleset } from '#engine';
import { fights, type ReadModels, type Rolled, type Throw } from '#projections';
import { type FaceCount, FEWEST_ROLLS_TO_JUDGE, isoTime, judgeDice } from '#standings';
import { registered } from '../characters/names';
import type { Encounters } from '../encounters/encounters';
import type { Games } from '../games/games';
import type { TimeSpan } from '../paging';
import type { CharacterDice, DiceBySource, DiceFlags, FightDice } from './dice.types';

const SOURCES = ['server', 'reported'] as const;

type Dice = readonly Pick<Rolled, 'source' | 'throws'>[];

export class DiceStatistics {
  constructor(
    private readonly readModels: ReadModels,
    private readonly encounters: Encounters,
    private readonly games: Games,
  ) {}

  /** The dice as they were first rolled: a ruling changes what came of one, but not how lucky it was. */
  ofFight(id: string, asker: Asker): Promise<FightDice> {
    return this.encounters.read(id, asker, ({ encounter, ruleset: pinned }) => {
      const ruleset = pinned();
      const rolled = encounter.history.steps.flatMap(diceOf);
      const rollers = encounter.combatants.map(({ id, name, character = null }) => {
        const own = rolled.filter(({ combatant }) => combatant === id);
        return {
          id,
          name,
          character,
          dice: own.map(({ source, purpose, sides, faces }) => ({
            source,
            throws: [[purpose, sides, faces] as const],
          })),
        };
      });
      const samples = rollers.flatMap(({ dice }) => SOURCES.map((source) => sampleOf(ruleset, dice, source)));
      const tested = samples.filter(({ length }) => length >= FEWEST_ROLLS_TO_JUDGE).length;
      return { combatants: rollers.map(({ dice, ...who }) => ({ ...who, ...judgeBoth(ruleset, dice, tested) })) };
    });
  }

  async ofCharacter(id: string, { from = -Infinity, to = Infinity }: TimeSpan): Promise<CharacterDice> {
    const { ruleset, character, all, tested } = await this.rollsOf(id);
    const dice = all.filter(({ rolledAt }) => rolledAt >= from && rolledAt < to);
    const byMonth = new Map<string, Rolled[]>();
    for (const rolled of dice.toSorted((a, b) => a.rolledAt - b.rolledAt)) {
      const month = isoTime(rolled.rolledAt).slice(0, 7);
      byMonth
        .set(month, byMonth.get(month) ?? [])
        .get(month)
        ?.push(rolled);
    }
    const months = [...byMonth].flatMap(([month, rolled]) =>
      SOURCES.flatMap((source) => {
        const { rolls, luck } = judgeDice(sampleOf(ruleset, rolled, source), tested);
        return rolls > 0 ? [{ month, source, rolls, z: luck.z }] : [];
      }),
    );
    return { character, ...judgeBoth(ruleset, dice, tested), months };
  }

  async flags(): Promise<DiceFlags> {
    const { rollers, tested } = await this.readModels.query(fights, ({ rolls }) => ({
      rollers: rolls.rollers(),
      tested: rolls.tested(),
    }));
    const flagged = [];
    for (const id of rollers) {
      const { ruleset, character, all } = await this.rollsOf(id, tested);
      const reports = SOURCES.map((source) => ({
        character,
        source,
        report: judgeDice(sampleOf(ruleset, all, source), tested),
      }));
      flagged.push(...reports.filter(({ report }) => report.flagged));
      await nextTurn();
    }
    return { tested, flagged: flagged.sort((a, b) => a.report.luck.p - b.report.luck.p) };
  }

  private async rollsOf(id: string, tested?: number) {
    const { ruleset: game, ...character } = await registered(this.readModels, id);
    const ruleset = await this.games.named(game);
    return this.readModels.query(fights, ({ rolls }) => ({
      ruleset,
      character,
      all: rolls.of(id),
      tested: tested ?? rolls.tested(),
    }));
  }
}

function judgeBoth(ruleset: Ruleset, dice: Dice, tested: number): DiceBySource {
  return {
    server: judgeDice(sampleOf(ruleset, dice, 'server'), tested),
    reported: judgeDice(sampleOf(ruleset, dice, 'reported'), tested),
  };
}

function sampleOf({ rollsLow = [] }: Ruleset, dice: Dice, source: DiceSource): FaceCount[] {
  const facesOf = ([purpose, sides, faces]: Throw) =>
    faces.map((face) => ({ sides, face, highIsGood: !rollsLow.includes(baseName(purpose)), count: 1 }));
  return dice.filter((rolled) => rolled.source === source).flatMap(({ throws }) => throws.flatMap(facesOf));
}
