import type { Finding } from '#engine';
import type { Place } from '../scene/scene';
import { NOTHING } from '../search/candidate';
import type { Search } from '../search/read-script';
import type { Played } from '../search/rehearsal';
import { ORDER_RULES } from '../search/turns';

/** A reason to think that the right reading may not be among those that were tried. */
export interface Misgiving {
  /** Breaches that share it share its question. */
  readonly id?: string;
  readonly why: string;
  readonly places: readonly Place[];
}

/** A log shows what was rolled, and not what was left out of it or who was still standing. */
const NEVER_SHOWN = ['core.missing-roll', 'core.initiative', 'core.result', 'core.out-of-fight'];
/** How many actions back an unread line can upset the order. */
const ORDER_REACH = 6;

interface LooseEnd {
  readonly at: number;
  readonly place: Place;
  readonly isRoll: boolean;
}

/** Looks, for each breach of the draft, for what could make it a misreading and no slip. */
export class Misgivings {
  private readonly looseEnds: LooseEnd[];
  private readonly unseen: string[];

  constructor(
    private readonly search: Search,
    private readonly actions: readonly Played[],
  ) {
    const { beats, best, stage } = search;
    const unexplained = beats.filter((beat, index) => {
      const { isLooseEnd, value } = best[index + 1]?.choice ?? {};
      return isLooseEnd && value === NOTHING;
    });
    const lineAt = ({ log, line }: Place) =>
      stage.script.find(({ place }) => place.log === log && place.line >= line)?.at ?? stage.script.length;
    this.looseEnds = [
      ...unexplained.map(({ line: { at, place }, kind }) => ({ at, place, isRoll: kind !== 'figure' })),
      ...stage.unreadRolls.map((place) => ({ at: lineAt(place), place, isRoll: true })),
    ];
    this.unseen = [
      ...NEVER_SHOWN,
      ...(stage.lexicon.game.unseen ?? []).map((rule) => `${stage.rehearsal.file.ruleset.id}.${rule}`),
    ];
  }

  about(played: Played, finding: Finding): Misgiving | undefined {
    if (played.isEdited) return undefined;
    return finding.value === undefined
      ? this.aboutAction(played, finding)
      : this.aboutClaim(played, finding, finding.value);
  }

  private aboutAction(played: Played, finding: Finding): Misgiving | undefined {
    if (this.unseen.includes(finding.rule)) return { why: 'A log may leave out what would explain this.', places: [] };
    const { number } = played.step;
    const near = this.actions.slice(Math.max(0, number - 1 - ORDER_REACH), number + ORDER_REACH);
    const isOrder = ORDER_RULES.includes(finding.rule);
    const breaksOrder = ({ step }: Played) =>
      step.findings.some(
        (other) =>
          other !== finding &&
          other.value === undefined &&
          (ORDER_RULES.includes(other.rule) || NEVER_SHOWN.includes(other.rule)),
      );
    if (isOrder && near.some(breaksOrder))
      return { why: 'Several actions near it seem out of order, so one of them may be misread.', places: [] };
    return this.unexplained(near[0]?.at ?? 0, this.actions[number]?.at ?? Infinity, ({ isRoll }) => isRoll);
  }

  private aboutClaim(played: Played, finding: Finding, value: string): Misgiving | undefined {
    const place = played.figures?.[value]?.line.place;
    const statedItsHarm = Object.keys(played.figures ?? {}).some((name) => name !== value && this.isHarm(name));
    const isRunning = this.search.stage.lexicon.rules[played.declaration.type]?.values?.[value]?.running;
    if (played.inferred?.includes(value) && !(isRunning && statedItsHarm)) {
      return {
        why: 'Only a running total shows this, and something that was not read may have changed that.',
        places: place ? [place] : [],
      };
    }

    const { actor } = played.declaration;
    const alike = this.actions.filter(({ declaration, figures }) => declaration.actor === actor && figures?.[value]);
    const wrong = alike.filter(({ step }) => step.findings.some((other) => other.value === value));
    if (wrong.length > 1 && wrong.length * 2 > alike.length) {
      const why = `${this.search.stage.nameOf(actor)} gives this figure wrongly time after time, so the sheet here may not be the one that they played from.`;
      return {
        id: `${actor}:${finding.rule}`,
        why,
        places: wrong.flatMap(({ figures }) => figures?.[value]?.line.place ?? []),
      };
    }
    const { number } = played.step;
    const before = this.actions.slice(0, number - 1).findLast(({ throws }) => throws)?.at ?? 0;
    const after = this.actions.slice(number, number + ORDER_REACH).find(({ throws }) => throws)?.at ?? Infinity;
    return this.unexplained(isRunning ? 0 : before, after, ({ isRoll }) => isRoll || isRunning === true);
  }

  private isHarm(name: string): boolean {
    return this.search.stage.lexicon.claims.some(({ value, implies }) => value === name && implies);
  }

  private unexplained(from: number, to: number, counts: (end: LooseEnd) => boolean): Misgiving | undefined {
    const places = this.looseEnds
      .filter((end) => end.at >= from && end.at <= to && counts(end))
      .map(({ place }) => place);
    return places.length > 0
      ? { why: 'A line near it was not understood, and may explain it.', places: places.slice(-3) }
      : undefined;
  }
}
