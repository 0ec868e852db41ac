import type { Member } from '#access';
import { askerOf, type Disputes, type UseCases } from '#application';
import { decide, post } from '#disputes';
import { decideTagging, viewMoves } from '#encounters';
import type { DemoDispute, DemoFight, Player, Scene } from './scene';
import type { DemoSubmission } from './submission';

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
const MAX_ACTIONS = 200;
/** What a tournament's fighters do, in order of preference. */
const TACTICS = ['initiative', 'defend', 'take', 'attack', 'challenge', 'end-turn'];

export const by = ({ id }: Member) => ({ author: id });

export interface Company {
  readonly staff: Member;
  readonly recorder: Member;
  readonly players: ReadonlyMap<Player, Member>;
}

/** Puts one game's scene on: its characters, its recorded fights with their disputes, and its live ones. */
export class Stage {
  private readonly characterIds = new Map<string, string>();

  constructor(
    private readonly scene: Scene,
    private readonly app: UseCases,
    private readonly company: Company,
  ) {}

  async perform(): Promise<void> {
    const { ruleset, characters, fights, tournament } = this.scene;
    const { staff } = this.company;
    for (const [id, { name, faction, sheet }] of Object.entries(characters)) {
      const character = { name, ruleset, faction, sheet, owner: this.playerOf(id).id };
      this.characterIds.set(id, (await this.app.characters.register(staff, by(staff), character)).id);
    }
    for (const fight of fights) await this.record(fight);
    if (tournament === undefined) return;

    const ids = Object.keys(characters);
    const pairs = ids.flatMap((first, index) => ids.slice(index + 1).map((second) => [first, second]));
    for (const [index, pair] of pairs.entries())
      await this.play(`${tournament}, bout ${index + 1}`, pair, MAX_ACTIONS, tournament);
  }

  /** Opens a fight with the server's dice, and plays it until it ends or has had this many actions, the last undone. */
  async play(title: string, between: readonly string[], actions: number, tag?: string): Promise<void> {
    const { recorder } = this.company;
    const { encounters } = this.app;
    const { id } = await encounters.open(recorder, by(recorder), await this.opening(title, between, Date.now()));
    if (tag !== undefined) {
      await encounters.execute(id, askerOf(recorder), by(recorder), {
        decide: ({ encounter, viewer }) => decideTagging(encounter, viewer, tag),
        answer: () => undefined,
      });
    }
    for (let taken = 0; taken < actions; taken += 1) {
      const { moves } = await encounters.read(id, askerOf(recorder), viewMoves);
      const [action] = TACTICS.flatMap((type) => moves.filter((move) => move.type === type))
        .flatMap((move) => move.examples)
        .filter((example) => !('category' in example) || example.category === 'physical');
      if (!action || (await encounters.act(id, recorder, by(recorder), action)).state.over) return;
    }
    await this.app.rulings.undo(id, recorder, by(recorder), {
      reason: 'Sent before the player had finished their post.',
    });
  }

  /** The first fighter's player sends the log in, and the second's adds their copy but has yet to confirm it. */
  async submit({ title, between: [sender, opponent], log, copy }: DemoSubmission): Promise<void> {
    const combatants = [sender, opponent].map((id) => ({ id, character: this.characterIds.get(id) }));
    const [from, to] = [this.playerOf(sender), this.playerOf(opponent)];
    const request = {
      logs: [{ name: 'chat.txt', text: log }],
      fight: { title, ruleset: this.scene.ruleset, combatants },
    };
    const { id } = await this.app.submissions.submit(from, by(from), request);
    await this.app.copies.add(to, by(to), id, { text: copy });
  }

  async challenge(): Promise<void> {
    const { duels } = this.app;
    for (const { from, to, accepted } of this.scene.challenges ?? []) {
      const [challenger, opponent] = [this.playerOf(from), this.playerOf(to)];
      const [character = '', ...opponents] = (await this.healed([from, to], Date.now())).map((one) => one.character);
      const { id } = await duels.challenge(challenger, by(challenger), { character, opponents });
      if (accepted) await duels.accept(opponent, by(opponent), id);
    }
  }

  private async opening(title: string, between: readonly string[], time: number): Promise<object> {
    return { title, ruleset: this.scene.ruleset, combatants: await this.healed(between, time), public: true };
  }

  /** Everyone is healed first, or a fight that starts from their sheets would be flagged for it. */
  private async healed(between: readonly string[], time: number) {
    const combatants = between.map((id) => ({ id, character: this.characterIds.get(id) ?? '' }));
    const { staff } = this.company;
    const healing = { reason: 'Patched up before the next bout.', full: true, at: time };
    for (const { character } of combatants) await this.app.characters.heal(staff, by(staff), character, healing);
    return combatants;
  }

  private async record({ title, daysAgo, between, actions, dispute }: DemoFight): Promise<void> {
    const time = Date.now() - daysAgo * DAY_MS;
    const { recorder } = this.company;
    const { id } = await this.app.encounters.open(recorder, by(recorder), {
      ...(await this.opening(title, between, time - HOUR_MS)),
      playedAt: new Date(time).toISOString(),
      actions,
    });
    if (dispute) await this.contest(id, dispute);
  }

  private async contest(fight: string, { from, action, reason, replies = [], outcome }: DemoDispute): Promise<void> {
    const { disputes, rulings } = this.app;
    const { id } = await disputes.open(this.playerOf(from), by(this.playerOf(from)), fight, { action, reason });
    const send = (sender: Member, command: Parameters<Disputes['change']>[3]) =>
      disputes.change(sender, by(sender), id, command);
    for (const reply of replies) await send(this.playerOf(reply.from), (dispute) => post(dispute, reply.text));
    const { staff } = this.company;
    if (outcome?.by === 'rejecting') {
      await send(staff, (dispute, context) => decide(dispute, 'rejected', outcome.reason, context));
    } else if (outcome) {
      await rulings.make(fight, staff, by(staff), {
        dispute: id,
        reason: outcome.reason,
        changes: [{ type: 'correct', action }],
      });
    }
  }

  private playerOf(combatant: string): Member {
    const character = this.scene.characters[combatant];
    const player = character && this.company.players.get(character.player);
    if (!player) throw new Error(`The demo has no player for ${combatant}.`);
    return player;
  }
}
