import { baseName, targetsOf, type Combatant, type Finding } from '#engine';
import { isFiller } from '../english/filler';
import { isTableTalk } from '../english/registers';
import { COMMA, type Token } from '../english/tokens';
import type { Said } from '../script/script';
import { plainName } from '../scene/names';
import { remarks } from '../script/sentences';
import type { Place } from '../scene/scene';
import { NOTHING } from '../search/candidate';
import { isWorkedFrom } from '../search/health';
import type { Search } from '../search/read-script';
import type { Played } from '../search/rehearsal';
import { ORDER_RULES } from '../search/turns';
import { Footing } from './footing';
import { because, type Misgiving } from './misgiving';

/** A log shows what was rolled, and not what was left out of it or who was still standing. */
const NEVER_SHOWN = ['core.missing-roll', 'core.initiative', 'core.result', 'core.out-of-fight'];
/** For how many actions a misreading can upset those around it. */
const REACH = 6;

interface LooseEnd {
  readonly at: number;
  readonly place: Place;
  readonly isRoll: boolean;
}

/** Looks, for each breach of the draft, for what could make it a misreading and no slip. */
export class Misgivings {
  private readonly looseEnds: LooseEnd[];
  private readonly unseen: string[];
  private readonly footing: Footing;

  constructor(
    private readonly search: Search,
    private readonly actions: readonly Played[],
  ) {
    const { beats, best, stage } = search;
    this.footing = new Footing(search, actions);
    const unexplained = beats.filter((beat, index) => {
      const { isLooseEnd, value, last } = best[index + 1]?.choice ?? {};
      const wasTakenForOver = beat.kind === 'roll' && last?.fight.result && beat.line.at < (actions.at(-1)?.at ?? 0);
      return (isLooseEnd || wasTakenForOver) && value === NOTHING;
    });
    const lineAt = ({ log, line }: Place) =>
      stage.script
        .filter(({ place }) => place.log === log)
        .sort((a, b) => Math.abs(a.place.line - line) - Math.abs(b.place.line - line))[0]?.at ?? 0;
    this.looseEnds = [
      ...unexplained.map(({ line: { at, place }, kind }) => ({ at, place, isRoll: kind !== 'figure' })),
      ...stage.unreadRolls.map((place) => ({ at: lineAt(place), place, isRoll: true })),
    ];
    this.unseen = [...NEVER_SHOWN, ...stage.lexicon.unseen];
  }

  about(played: Played, finding: Finding): Misgiving | undefined {
    if (played.isEdited) return undefined;
    if (this.unseen.includes(finding.rule) && finding.value === undefined)
      return because('A log may leave out what would explain this.');
    const own =
      finding.value === undefined ? this.aboutAction(played, finding) : this.aboutClaim(played, finding, finding.value);
    return (
      this.mayBeFree(played, finding) ?? own ?? this.takenBack(played, finding) ?? this.amidTrouble(played, finding)
    );
  }

  /** A breach of order that comes of counting, as a turn's action, what the table may have played as free. */
  private mayBeFree({ step }: Played, { rule }: Finding): Misgiving | undefined {
    if (!ORDER_RULES.includes(rule)) return undefined;
    const { lexicon } = this.search.stage;
    const upToIt = this.actions.slice(0, step.number);
    const anothers = upToIt.findLastIndex(
      ({ throws, declaration }) => throws && declaration.actor !== step.action.actor,
    );
    const free = upToIt.slice(anothers + 1).find(({ declaration }) => lexicon.wordsOf(declaration.type).mayBeFree);
    const places = free?.throws?.map(({ place }) => place);
    return free && because(`The rulebook does not say that it takes a turn to ${free.declaration.type}.`, places);
  }

  private aboutAction(played: Played, { rule }: Finding): Misgiving | undefined {
    const { number } = played.step;
    const later = this.actions.slice(number - 1);
    const isGone = ({ id, status }: Combatant) =>
      status === 'active' && !later.some(({ declaration }) => declaration.actor === id);
    const gone = rule === 'core.turn' ? played.fight.combatants.find(isGone) : undefined;
    // At the last blow of a duel, the other is down. Whoever is still standing and was passed over may have left.
    if (gone && (!played.fight.result || played.fight.combatants.length > 2))
      return because(
        `${gone.name} does nothing from here on, and may have left the fight in words that were not understood.`,
      );
    const bare = this.actions
      .slice(Math.max(0, number - 2), number)
      .flatMap(({ throws = [] }) => throws)
      .find(({ roll }) => roll.wording === 'bare');
    if (bare) return because('A number was taken for a roll, though nothing calls it one.', [bare.place]);
    const from = this.actions[Math.max(0, number - 1 - REACH)]?.at ?? 0;
    return this.unexplained(from, this.actions[number]?.at ?? Infinity, ({ isRoll }) => isRoll);
  }

  private aboutClaim(played: Played, finding: Finding, value: string): Misgiving | undefined {
    const { lexicon, nameOf } = this.search.stage;
    const { declaration, figures = {}, step } = played;
    const lineOf = (each: Played) => each.figures?.[value]?.line.place ?? [];
    const isRunning = lexicon.rules[declaration.type]?.values?.[baseName(value)]?.running === true;
    const statedItsHarm = Object.keys(figures).some((name) => name !== value && this.isHarm(baseName(name)));
    // Health that falls by just what a missed blow would have dealt shows that it was taken for a hit.
    const isTakenForAHit = lexicon.claims.some(({ implies }) => implies?.[baseName(value)] === finding.claimed);
    const isInferred = played.inferred?.includes(value) ?? false;
    const figure = figures[value];
    const showsItsSum = figure && played.fight.combatants.some(({ id }) => isWorkedFrom(figure, played, id));
    const isBorneOut = isRunning && value !== lexicon.game.ownHealth && (statedItsHarm || showsItsSum);
    if (isInferred && !isTakenForAHit && !isBorneOut) {
      return because(
        'Only a running total shows this, and something that was not read may have changed that.',
        [played].flatMap(lineOf),
      );
    }
    const fields = Object.entries(lexicon.wordsOf(declaration.type).fields ?? {});
    const unsaid = fields.find(([name, { vital, otherwise }]) => vital && declaration[name] === otherwise);
    if (unsaid) return because(`The ${plainName(unsaid[0])} was not found in the log.`);

    const alike = this.actions.filter((each) => each.declaration.actor === declaration.actor && each.figures?.[value]);
    const wrong = alike.filter((each) => each.step.findings.some((other) => other.value === value));
    if (wrong.length > 1 && wrong.length * 2 > alike.length) {
      const why = `${nameOf(declaration.actor)} gives this figure wrongly time after time, so the sheet here may not be the one that they played from.`;
      return { id: `${declaration.actor}:${finding.rule}`, why, places: wrong.flatMap(lineOf) };
    }
    const before =
      this.actions.slice(Math.max(0, step.number - REACH), step.number - 1).findLast(({ throws }) => throws)?.at ?? 0;
    const talk = this.talkedOver(played, before, value) ?? this.footing.about(played, finding, value);
    return (
      talk ??
      this.unexplained(
        isInferred ? this.lastAgreed(played) : before,
        this.nextRoll(played),
        ({ isRoll }) => isRoll || isInferred,
      )
    );
  }

  /** What someone else says between a post and its roll may grant or deny something that changes what is needed. */
  private talkedOver(
    { at, figures, declaration: { actor } }: Played,
    since: number,
    value: string,
  ): Misgiving | undefined {
    const claim = figures?.[value];
    if (!claim?.figure.claims.some(({ words }) => words.value === baseName(value) && words.known === 'threshold'))
      return undefined;
    if (claim.line.voice === 'fighter' && claim.line.fighter !== actor)
      return because('It was not their own player who gave this figure.', [claim.line.place]);
    const said = this.search.stage.script.slice(since, at).filter((line) => line.kind === 'said');
    const posts = said.filter((line) => line.fighter === actor && line.register === 'prose');
    const talk = said.filter(
      (line) => line.at > (posts[0]?.at ?? Infinity) && line.entry !== claim.line.entry && isTableTalk(line.register),
    );
    const isHaggling = talk.some((line) => remarks(line, 'granting') || line.tokens.some(({ isSigned }) => isSigned));
    // "Nope" grants nothing, and nor does the talk before a later post, unless something was asked for.
    const mayGrant = ({ at: saidAt, tokens }: Said) =>
      isHaggling ||
      (saidAt > (posts.at(-1)?.at ?? 0) && tokens.some((token) => !isFiller(token) && token.stem !== COMMA));
    const isAnothers = (line: Said) =>
      line.fighter !== actor && line.voice !== 'stranger' && isTableTalk(line.register);
    const asked = said.find(
      ({ fighter, register, isQuestion, cues }) =>
        fighter === actor &&
        isTableTalk(register) &&
        isQuestion &&
        !cues.some(({ entry }) => entry.kind === 'field' || (entry.kind === 'remark' && entry.remark === 'joining')),
    );
    const answer = since > 0 ? said.find((line) => line.at > (asked?.at ?? Infinity) && isAnothers(line)) : undefined;
    const reply = answer ?? talk.find((line) => isAnothers(line) && mayGrant(line));
    return reply && because('Something was said before the roll that may have changed it.', [reply.place]);
  }

  /** "Oops, ignore that" takes a slip back without saying what is right, and a player may say what is right with no "oops". */
  private takenBack(played: Played, { value, expected }: Finding): Misgiving | undefined {
    const from = played.figures?.[value ?? '']?.line.at ?? played.at;
    const after = this.search.stage.script.slice(from + 1, Math.min(from + 2 * REACH, this.nextRoll(played)));
    const isRight = ({ number }: Token) =>
      typeof expected === 'number' && Math.abs(number ?? NaN) === Math.abs(expected);
    const mends = (line: Said) =>
      (line.fighter === played.declaration.actor || line.voice === 'gm') &&
      line.tokens.some((token) => isRight(token) && (remarks(line, 'apology') || line.at < played.at));
    const retraction = after
      .filter((line) => line.kind === 'said')
      .filter((line) => isTableTalk(line.register) && line.voice !== 'stranger')
      .find((line) => line.isStarred || remarks(line, 'correction') || mends(line));
    return retraction && because('Someone corrects something soon after, perhaps this.', [retraction.place]);
  }

  /** One misreading makes a run of breaches, and tables seldom do. */
  private amidTrouble({ step }: Played, finding: Finding): Misgiving | undefined {
    const near = this.actions
      .slice(Math.max(0, step.number - 1 - REACH), step.number + REACH)
      .filter((each) => !each.isEdited && each.step !== step);
    const others = near.flatMap((each) => each.step.findings);
    const isOrder = ({ rule }: Finding) => ORDER_RULES.includes(rule) || NEVER_SHOWN.includes(rule);
    const isTroubled =
      others.length > 1 ||
      (isOrder(finding) && step.findings.length > 1) ||
      [...others, ...step.findings].some((other) => other !== finding && isOrder(other));
    return isTroubled ? because('Other actions near it seem wrong too, so one of them may be misread.') : undefined;
  }

  /** Where the table last gave the total of this action's target, and gave it rightly. */
  private lastAgreed({ at, step }: Played): number {
    const { beats, best } = this.search;
    const concerned = targetsOf(step.action)[0] ?? step.action.actor;
    const agreed = beats.findLast((beat, index) => {
      const { confirms, value } = best[index + 1]?.choice ?? {};
      return beat.line.at < at && value === `${confirms} ${concerned}`;
    });
    return agreed ? agreed.line.at + 1 : 0;
  }

  private nextRoll({ step: { number } }: Played): number {
    return this.actions.slice(number, number + REACH).find(({ throws }) => throws)?.at ?? Infinity;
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
