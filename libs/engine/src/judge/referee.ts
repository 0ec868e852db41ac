import { countOf, entryOf, type Data } from '../data';
import type { Awaited, Combatant, Fight } from '../fight/fight';
import { nameIn } from '../fight/narration';
import { distanceBetween } from '../fight/queries';
import { baseName, targetsOf, type Action, type Modifier, type Value } from '../rules/action';
import { ruleId } from '../rules/core-rules';
import { settingOf, type ActionRule } from '../rules/ruleset';
import type { PoolOptions, RollOptions, Table, ValueOptions, Who, Words } from '../rules/table';
import { tellPurpose, wordingOf, type ValueWording } from '../rules/terms';
import { engineHas } from '../versions';
import { DiceCup, type Poured } from './dice-cup';
import { Draft, idOf, type Bookmark } from './draft';
import { halt } from './halt';
import { enterInitiative } from './initiative';
import { reorder } from './order';
import type { JudgeContext, Draw, Judging } from './judging';
import { hasBegun } from './table-notes';
import { Verdicts } from './verdicts';

/** One action before the referee. */
export interface Case {
  readonly context: JudgeContext;
  readonly number: number;
  readonly action: Action;
  readonly rule: ActionRule;
  readonly judging: Judging;
  /** It is to be taken as the start of its actor's next turn, although their present one has a slot for it. */
  readonly asNextTurn?: true;
}

/** The table that a rule is handed. */
export class Referee extends Draft implements Table {
  readonly number: number;
  readonly verdicts: Verdicts;
  readonly cup: DiceCup;
  readonly secretsUsed: string[] = [];
  /** The table kept its own order, and is judged as tables play. */
  readonly judgesARecord: boolean;
  awaited: Awaited | undefined;
  /** An attack is landing unanswered. */
  lapsing = false;
  /** The action is the first of a turn. */
  opensTurn = false;
  /** It follows its actor's main action and has no dice, so it can be tried again as the first of their next turn. */
  mayOpenTurn = false;
  turnGivenUp = false;
  /** The face that takes the place of any die that a record lacks, so that its claims can be followed. */
  standIn: number | undefined;
  lacksDice = false;
  private lastDiceMissing = false;
  /** A die or a secret has been seen. */
  private committed = false;

  constructor(
    readonly heard: Case,
    private readonly before: Fight,
  ) {
    super(heard.context.ruleset, before);
    this.number = heard.number;
    this.judgesARecord = heard.judging.mode !== 'enforce' && engineHas(before, 'table-play');
    this.verdicts = new Verdicts(
      heard.number,
      heard.action,
      heard.judging,
      () => this.headline(),
      (value) => this.wording(value),
    );
    this.cup = new DiceCup(heard.action, heard.judging);
  }

  get actor(): Combatant {
    return this.who(this.heard.action.actor ?? '');
  }

  get answering(): Awaited {
    if (!this.awaited) throw new Error(`A ${this.heard.action.type} action answers nothing here.`);
    return this.awaited;
  }

  headline(): string {
    const { action, rule } = this.heard;
    const verb = settingOf(rule.verb, action, this.before);
    const targets = [...new Set(targetsOf(action))].map((id) => nameIn(this.before, id)).join(', ');
    const hasSubject = /^\p{Lu}/u.test(verb);
    const subject = action.actor === undefined ? 'The GM' : nameIn(this.before, action.actor);
    return `${hasSubject ? '' : `${subject} `}${verb}${targets && ` ${targets}`}`;
  }

  wording(value: string): ValueWording {
    return wordingOf(this.ruleset, this.before, value);
  }

  require(rule: string, condition: boolean, message: Words): void {
    if (this.committed) throw new Error(`The condition for "${rule}" comes after a die or a secret.`);
    const readings = this.takeReadings();
    if (!condition) this.breach(rule, () => message() + readings);
  }

  need<T>(rule: string, thing: T | undefined, message: Words): T {
    this.require(rule, thing !== undefined, message);
    return thing ?? halt({ kind: 'abandoned' });
  }

  roll(purpose: string, { by, sides, alike, impliedBy, ifMissing }: RollOptions = {}): number {
    const draw = this.draw(purpose, 1, alike && (([face = 0]) => alike(face)), { by, sides });
    const [face = 0] = this.read(
      draw,
      this.cup.one(draw, impliedBy),
      by,
      ifMissing === undefined ? undefined : [ifMissing],
    );
    return face;
  }

  rollPool(purpose: string, count: number, options: PoolOptions): readonly number[] {
    const { rule, alike, by, impliedBy, ifMissing, more = false } = options;
    const draw = this.draw(purpose, count, alike, options);
    const poured = this.cup.pool(draw, !more);
    const total = impliedBy && entryOf(this.heard.action.claims, impliedBy.value);
    if (!poured && impliedBy && typeof total === 'number') {
      this.unchecked(
        rule,
        `Only the total of the ${tellPurpose(this.fight, purpose)} roll is known, and not its dice.`,
      );
      return impliedBy.faces(total);
    }
    if (poured && poured.faces.length !== count) this.wrongPool(rule, count, poured.faces.length);
    return this.read(draw, poured, by, ifMissing);
  }

  value<T extends Value>(name: string, computed: T, why: Words, options: ValueOptions = {}): T {
    const declared = entryOf(this.heard.rule.values, baseName(name));
    if (!declared) throw new Error(`A ${this.heard.action.type} action declares no value "${name}".`);
    if (options.readOffDice && this.lastDiceMissing && !this.verdicts.openClaims().includes(name)) return computed;

    const disputed = (entryOf(this.heard.action.claims, name) ?? computed) !== computed;
    // Words are wanted for a claim even in a quiet run, since it may become a finding.
    const worded = !this.heard.judging.quiet || disputed;
    let words = worded ? why() : '';
    if (disputed) words ||= options.ifDisputed?.() ?? '';
    const readings = this.takeReadings();
    const settled = this.verdicts.settle({
      name,
      rule: ruleId(this.ruleset, options.rule ?? declared.rule),
      value: computed,
      why: worded ? (words + readings).trimStart() : '',
      running: declared.running ?? false,
      possible: options.possible,
    });
    // A claim has been parsed with this value's own schema.
    return settled as T;
  }

  secrets(who: Who): Data {
    const id = idOf(who);
    const { judging, context } = this.heard;
    if (judging.mode === 'enforce' && judging.knows?.(id) === false)
      this.refuseOpenClaims('a secret that you may not see');
    this.committed = true;
    if (!this.secretsUsed.includes(id)) this.secretsUsed.push(id);
    return context.sheets.get(id) ?? {};
  }

  modifiers(value: string): readonly Modifier[] {
    const { action, rule } = this.heard;
    return action.modifiers?.filter(({ to = rule.modifies?.[0] }) => to === value) ?? [];
  }

  distanceTo(who: Who): number | undefined {
    const [from, to] = [this.actor.at, this.who(who).at];
    return this.heard.action.distance ?? (from && to ? distanceBetween(from, to) : undefined);
  }

  awaitResponse(from: Who, { responses, required, details }: Omit<Awaited, 'action' | 'by' | 'from'>): void {
    const awaited = { action: this.number, by: this.actor.id, from: idOf(from), responses, required, details };
    this.record({ type: 'ResponseAwaited', ...awaited });
  }

  setInitiative(total: number): void {
    enterInitiative(this, this.actor, total);
  }

  reorder(order: readonly string[]): void {
    reorder(this, order);
  }

  endTurn(): void {
    this.turnGivenUp = true;
  }

  /** Lets the rule be run again from its start. */
  rewindTo(start: Bookmark): void {
    this.goBackTo(start);
    this.committed = false;
    this.lacksDice = false;
    this.lastDiceMissing = false;
    this.cup.putBack();
    this.verdicts.workings.length = 0;
    this.verdicts.misfits = undefined;
  }

  /** A status counts turns as the table plays them, which a late answer or an early turn puts out of step with the order. */
  protected override turnsHad(counter: Combatant): number {
    const { turns, id, gone, early } = counter;
    if (!engineHas(this.fight, 'table-play')) return turns;
    const lands = this.lapsing || this.awaited !== undefined;
    if (lands && this.fight.turn === id && !hasBegun(counter)) return turns - 1;
    return early && !gone && (lands || id !== this.heard.action.actor) ? turns + 1 : turns;
  }

  private breach(rule: string, message: Words): void {
    this.verdicts.breach(ruleId(this.ruleset, rule), message);
    if (this.verdicts.voidedBy) halt({ kind: 'void', finding: this.verdicts.voidedBy });
  }

  private draw(purpose: string, count: number, alike: Draw['alike'], options: Pick<RollOptions, 'by' | 'sides'>): Draw {
    const { rule, judging, action } = this.heard;
    const { by, sides = countOf(rule.rolls ?? {}, purpose) } = options;
    if (sides === 0) throw new Error(`A ${action.type} action declares no die "${purpose}".`);
    if (judging.mode !== 'rejudge' && judging.dice) this.refuseOpenClaims('a die that is yet to be rolled');
    this.committed = true;
    return { purpose, sides, count, alike, by: by && idOf(by) };
  }

  private read(draw: Draw, poured: Poured | undefined, by?: Who, ifMissing?: readonly number[]): readonly number[] {
    this.lastDiceMissing = !poured;
    if (!poured) return this.doWithout(draw, ifMissing);
    const { purpose, sides } = draw;
    const impossible = poured.faces.find((face) => face < 1 || face > sides);
    if (impossible !== undefined) {
      this.breach(
        'core.impossible-roll',
        () =>
          `${this.headline()}: the ${tellPurpose(this.fight, purpose)} roll would be ${impossible}, which a d${sides} cannot give.`,
      );
    }
    this.record({
      type: 'DiceRolled',
      combatant: idOf(by ?? this.actor),
      purpose,
      sides,
      faces: poured.faces,
      source: poured.source,
    });
    return poured.faces;
  }

  private doWithout({ purpose, sides, count }: Draw, ifMissing: readonly number[] | undefined): readonly number[] {
    this.lacksDice = true;
    const rule = 'core.missing-roll';
    const finding = {
      action: this.number,
      rule,
      message: `${this.headline()}: there is no ${tellPurpose(this.fight, purpose)} roll.`,
    };
    const claimed = this.verdicts.openClaims().length > 0;
    if (this.verdicts.stands(rule)) this.verdicts.breach(rule, () => finding.message);
    else if (!claimed && this.standIn === undefined) halt({ kind: 'undetermined', finding });

    if (this.standIn === undefined)
      return claimed ? halt({ kind: 'missing-die', finding }) : (ifMissing ?? halt({ kind: 'abandoned' }));
    this.verdicts.misfits ??= 0;
    const face = Math.min(this.standIn, sides);
    return Array.from({ length: count }, () => face);
  }

  private wrongPool(ownRule: string, count: number, rolled: number): void {
    const rule = ruleId(this.ruleset, ownRule);
    const message = `${this.headline()}: ${rolled} dice were rolled where the pool is ${count}.`;
    if (this.verdicts.isNew(rule)) halt({ kind: 'undetermined', finding: { action: this.number, rule, message } });
    if (!this.verdicts.findings.some((finding) => finding.rule === rule)) this.breach(ownRule, () => message);
  }

  private refuseOpenClaims(what: string): void {
    const open = this.verdicts.openClaims();
    if (open.length === 0) return;
    const message = `Leave out the claim of ${open.join(' and ')}: it depends on ${what}.`;
    halt({ kind: 'refused', finding: { action: this.number, rule: 'core.no-peeking', message } });
  }
}
