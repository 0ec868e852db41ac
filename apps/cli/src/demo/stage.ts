import type { Move, State } from '#engine';
import type { ApiUser } from './api-user';
import type { DemoDispute, DemoFight, Player, Scene } from './scene';

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;
const MAX_ACTIONS = 200;
/** What a tournament's fighters do, in order of preference. */
const TACTICS = ['initiative', 'defend', 'take', 'attack', 'challenge', 'end-turn'];

export interface Company {
  readonly staff: ApiUser;
  readonly recorder: ApiUser;
  readonly players: ReadonlyMap<Player, ApiUser>;
}

/** Puts one game's scene on: its characters, its recorded fights with their disputes, and its live ones. */
export class Stage {
  private readonly characterIds = new Map<string, string>();

  constructor(
    private readonly scene: Scene,
    private readonly company: Company,
  ) {}

  async perform(): Promise<void> {
    const { ruleset, characters, fights, tournament } = this.scene;
    for (const [id, { name, faction, sheet }] of Object.entries(characters)) {
      const character = { name, ruleset, faction, sheet, owner: this.playerOf(id).id };
      this.characterIds.set(id, (await this.company.staff.post('/v1/characters', character)).id);
    }
    for (const fight of fights) await this.record(fight);
    if (tournament === undefined) return;

    const ids = Object.keys(characters);
    const pairs = ids.flatMap((first, index) => ids.slice(index + 1).map((second) => [first, second]));
    for (const [index, pair] of pairs.entries()) await this.play(`${tournament}, bout ${index + 1}`, pair, MAX_ACTIONS);
  }

  /** Opens a fight with the server's dice, and plays it until it ends or has had this many actions. */
  async play(title: string, between: readonly string[], actions: number): Promise<void> {
    const { recorder } = this.company;
    const fight = `/v1/encounters/${(await recorder.post('/v1/encounters', await this.opening(title, between, Date.now()))).id}`;
    for (let taken = 0; taken < actions; taken += 1) {
      const { moves } = await recorder.call<{ moves: Move[] }>('GET', `${fight}/moves`);
      const [action] = TACTICS.flatMap((type) => moves.filter((move) => move.type === type))
        .flatMap((move) => move.examples)
        .filter((example) => !('category' in example) || example.category === 'physical');
      if (!action || (await recorder.post<{ state: State }>(`${fight}/actions`, action)).state.over) return;
    }
  }

  /** Everyone is healed first, or a fight that starts from their sheets would be flagged for it. */
  private async opening(title: string, between: readonly string[], time: number): Promise<object> {
    const combatants = between.map((id) => ({ id, character: this.characterIds.get(id) }));
    const healing = { reason: 'Patched up before the next bout.', full: true, at: new Date(time).toISOString() };
    for (const { character } of combatants)
      await this.company.staff.post(`/v1/characters/${character}/healings`, healing);
    return { title, ruleset: this.scene.ruleset, combatants, public: true };
  }

  private async record({ title, daysAgo, between, actions, dispute }: DemoFight): Promise<void> {
    const time = Date.now() - daysAgo * DAY_MS;
    const { id } = await this.company.recorder.post('/v1/encounters', {
      ...(await this.opening(title, between, time - HOUR_MS)),
      playedAt: new Date(time).toISOString(),
      actions,
    });
    if (dispute) await this.contest(`/v1/encounters/${id}`, dispute);
  }

  private async contest(fight: string, { from, action, reason, replies = [], outcome }: DemoDispute): Promise<void> {
    const { id } = await this.playerOf(from).post(`${fight}/disputes`, { action, reason });
    for (const reply of replies)
      await this.playerOf(reply.from).post(`/v1/disputes/${id}/messages`, { text: reply.text });
    const { staff } = this.company;
    if (outcome?.by === 'rejecting') {
      await staff.post(`/v1/disputes/${id}/decision`, { outcome: 'rejected', reason: outcome.reason });
    } else if (outcome) {
      await staff.post(`${fight}/rulings`, {
        dispute: id,
        reason: outcome.reason,
        changes: [{ type: 'correct', action }],
      });
    }
  }

  private playerOf(combatant: string): ApiUser {
    const character = this.scene.characters[combatant];
    const player = character && this.company.players.get(character.player);
    if (!player) throw new Error(`The demo has no player for ${combatant}.`);
    return player;
  }
}
