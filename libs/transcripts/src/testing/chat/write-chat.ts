import { diceOf, findCombatant, foesOf, valuesOf, type Data, type Fight, type Step } from '#engine';
import { Random } from '../../../../rulesets/src/testing/random-player';
import { MEDIA, notationOf, type Medium } from './media';
import type { PlainFight } from './plain-fight';
import { firstName, type Claim, type Moment } from './table-game';

const GM = 'Storyteller';
const BYSTANDERS = ['Pip Tanager', 'Old Bram'];
const CHATTER = [
  'brb, 5 min',
  'lol',
  'is this scene open?',
  'my cat just hit the keyboard',
  'I need 2 more hours of sleep',
  'go go go',
  'anyone know when the market opens? I heard 9',
  'I missed the start, who is winning?',
  'lag is awful tonight',
  'last week I lost a fight by 1 hp',
];
const SMALL_TALK = ['sorry, slow typing', 'one sec', 'nice post', 'back', 'these dice, honestly', 'phone, 2 mins'];
const OPENINGS = ['walks into the yard and stops ten paces off.', 'shrugs off a wet coat. "Well. Here we are."'];
const PASSES = ['holds back and waits for an opening.', 'circles, catching a breath.', 'only watches, for now.'];
const YIELDS = ['raises both hands. "I yield."', 'drops to one knee and surrenders.', 'has had enough, and gives up.'];
const FALLS = ['crumples to the ground and lies still.', 'goes down, out cold.', 'sways, and collapses.'];
const ASIDES = [
  (text: string) => `(( ${text} ))`,
  (text: string) => `((${text}))`,
  (text: string) => `[${text}]`,
  (text: string) => `OOC: ${text}`,
];

/** Plays a fight and tells it as a table would. Someone yields if it is still on after about so many messages. */
export function writeChat(played: PlainFight, mostMessages: number, medium?: Medium): string[] {
  const table = new Table(played, medium);
  table.open();
  while (!played.fight.result) {
    const before = played.fight;
    const isTime = table.messages.length >= mostMessages - 3 && before.awaiting.length === 0 && before.order.length > 0;
    table.tell(isTime ? played.playYield() : played.playNext(), before);
  }
  table.close();
  return table.messages;
}

/** Each table has habits of its own, and wavers from them. */
class Table {
  readonly messages: string[] = [];
  private readonly random: Random;
  private readonly medium: Medium;
  private readonly aside: (text: string) => string;
  private readonly habits: Record<'claiming' | 'plainWords' | 'chatter', number> &
    Record<'rollsFirst' | 'showsCommands', boolean>;
  private time = Date.UTC(2025, 2, 14, 13);

  constructor(
    private readonly played: PlainFight,
    medium?: Medium,
  ) {
    const random = (this.random = new Random(~played.seed));
    this.medium = medium ?? random.pick(played.game.poolName ? MEDIA.forPools : MEDIA.forOneDie);
    this.aside = random.pick(ASIDES);
    this.habits = {
      claiming: random.pick([40, 70, 100]),
      plainWords: random.pick([0, 0, 30, 100]),
      chatter: random.pick([5, 15, 30]),
      rollsFirst: random.chance(20),
      showsCommands: random.chance(50),
    };
  }

  open(): void {
    for (const { name } of this.played.fight.combatants) this.emote(name, this.random.pick(OPENINGS));
  }

  close(): void {
    const { name } = this.random.pick(this.played.fight.combatants);
    this.remark(name, this.random.pick(['gg', 'good fight, thanks', 'ty for the scene']));
  }

  tell(step: Step, before: Fight): void {
    const { random } = this;
    const action: Data = { ...step.action };
    const { type, actor: id, target } = step.action;
    if (id === undefined) {
      const [hurt, severity] = [firstName(findCombatant(before, target!)!), action.severity];
      return this.say(
        GM,
        random.pick([`${hurt} takes a ${severity} wound.`, `That is a ${severity} wound for ${hurt}.`]),
      );
    }
    const actor = findCombatant(before, id)!;
    if (type === 'yield') return this.emote(actor.name, random.pick(YIELDS));
    if (type === 'end-turn')
      return this.emote(actor.name, `${random.pick(PASSES)} ${this.aside(random.pick(['pass', 'I pass this turn']))}`);

    const other = findCombatant(before, target ?? '') ?? foesOf(before, actor)[0]!;
    const them = before.combatants.length === 2 && random.chance(50) ? 'them' : firstName(other);
    const moment = { step, action, values: valuesOf(step), actor, other, them };
    if (type === 'initiative') this.tellInitiative(moment, before);
    else this.tellAction(moment);

    for (const { id: each, name, status } of this.played.fight.combatants)
      if (status === 'down' && findCombatant(before, each)?.status === 'active') this.emote(name, random.pick(FALLS));
    this.chat();
  }

  private tellInitiative(moment: Moment, before: Fight): void {
    const isFirst = before.combatants.every(({ initiative }) => initiative.length === 0);
    if (isFirst && this.random.chance(70))
      this.remark(moment.actor.name, this.random.pick(['init', 'rolling initiative', 'roll for initiative']));
    this.roll(moment);
  }

  private tellAction(moment: Moment): void {
    const { random, habits } = this;
    const { actor, step } = moment;
    const isSlip = ({ value }: Claim) => step.findings.some((finding) => finding.value === value);
    const claims = this.played.game.claims(moment).filter((claim) => isSlip(claim) || random.chance(habits.claiming));
    const early = claims.filter(({ isKnownBefore }) => isKnownBefore && random.chance(75));
    const late = claims.filter((claim) => !early.includes(claim) && !claim.by);
    const post = random.pick(this.played.game.posts(moment));

    if (habits.rollsFirst && step.action.type !== 'defend') {
      this.roll(moment);
      this.post(actor.name, post, [...early, ...late]);
    } else {
      this.post(actor.name, post, early);
      if (random.chance(30)) this.chat();
      this.roll(moment);
      for (const group of random.chance(70) ? [late] : late.map((claim) => [claim])) this.claim(actor.name, group);
    }
    for (const claim of claims) if (claim.by) this.claim(claim.by.name, [claim]);
  }

  private post(who: string, text: string, claims: readonly Claim[]): void {
    if (claims.length > 0 && this.random.chance(60)) return this.emote(who, `${text} ${this.aside(this.word(claims))}`);
    this.emote(who, text);
    this.claim(who, claims);
  }

  private claim(who: string, claims: readonly Claim[]): void {
    if (claims.length > 0) this.remark(who, this.word(claims));
  }

  private word(claims: readonly Claim[]): string {
    return claims.map(({ wordings }) => this.random.pick(wordings)).join(this.random.pick([', ', '. ', ' - ']));
  }

  private roll(moment: Moment): void {
    const { game } = this.played;
    const { name } = moment.actor;
    for (const { faces, sides } of diceOf(moment.step)) {
      const dice = { faces, sides, bonus: game.bonus?.(moment) ?? 0, label: game.poolName?.(moment) };
      const { command } = this.medium;
      if (command && this.habits.showsCommands)
        this.say(name, [command, notationOf(dice), dice.label].join(' ').trim());
      this.messages.push(this.medium.roll(this.later(3), name, dice));
    }
  }

  private chat(): void {
    const { random } = this;
    if (!random.chance(this.habits.chatter)) return;
    if (random.chance(65)) this.remark(random.pick(BYSTANDERS), random.pick(CHATTER));
    else this.remark(random.pick(this.played.fight.combatants).name, random.pick(SMALL_TALK));
  }

  private remark(who: string, text: string): void {
    this.say(who, this.random.chance(this.habits.plainWords) ? text : this.aside(text));
  }

  private say(who: string, text: string): void {
    this.messages.push(this.medium.say(this.later(15), who, text));
  }

  private emote(who: string, text: string): void {
    this.messages.push(this.medium.emote(this.later(60), who, text));
  }

  private later(mostSeconds: number): Date {
    this.time += 1000 * this.random.int(1, mostSeconds);
    return new Date(this.time);
  }
}
