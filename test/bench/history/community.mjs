import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { duel, recordedActions } from '../core/fights.mjs';
import { KEY, scratchDirectory, startService } from '../core/processes.mjs';

/** What a large community has. Its two veterans fought every one of those fights, disputes and duels. */
export const LARGE = { members: 150, characters: 500, fights: 300, disputes: 300, duels: 300 };

const { ruleset, combatants } = duel(20);
const FIRST_DAY = Date.UTC(2010, 0, 1);
const FIGHT_EVERY_MS = 26 * 3_600_000;
const OPEN_DISPUTES = 30;
/** Fewer than the challenges that one player may have open. */
const WRITERS = 4;

/** A service, and the things that people do on it. */
export class Community {
  dataDir = scratchDirectory();
  #names = 0;
  #fights = 0;

  static async timesLarge(times) {
    const community = new Community();
    await community.start();
    await community.#fill(Object.fromEntries(Object.entries(LARGE).map(([name, count]) => [name, count * times])));
    return community;
  }

  async start(settings) {
    this.service = await startService({ DATA_DIR: this.dataDir, RATE_LIMIT_PER_PLAYER: '0', ...settings });
  }

  /** The processor time of a whole process that starts, knows one member's key and stops. */
  async startUpMs() {
    await this.service.stop();
    const file = join(scratchDirectory(), 'time');
    await this.start({
      NODE_OPTIONS: `--import=${new URL('time-at-exit.mjs', import.meta.url)}`,
      BENCH_TIME_FILE: file,
    });
    await this.send(this.veterans[0], '/v1/me');
    await this.service.stop();
    return Number(readFileSync(file, 'utf8'));
  }

  /** A POST if there is a body. */
  async send({ key } = { key: KEY }, path, body) {
    const headers = { authorization: `Bearer ${key}` };
    const request = body ? { method: 'POST', headers, body: JSON.stringify(body) } : { headers };
    const response = await fetch(this.service.url + path, request);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return path === '/metrics' ? response.text() : response.json();
  }

  /** Of all the service's threads, once its read models have caught up. */
  async processorMs() {
    await this.send(undefined, '/v1/encounters?limit=1');
    return 1000 * /^process_cpu_seconds_total (\S+)/m.exec(await this.send(undefined, '/metrics'))[1];
  }

  async member(role = 'player') {
    const { id, invitation } = await this.send(undefined, '/v1/members', { name: `Member ${this.#names++}`, role });
    const { key } = await this.send(undefined, '/v1/invitations/accept', { token: invitation.token });
    return { id, key };
  }

  async character(owner) {
    const body = { name: `Fighter ${this.#names++}`, ruleset, sheet: combatants[0].sheet, owner: owner.id };
    return { ...owner, character: (await this.send(undefined, '/v1/characters', body)).id };
  }

  async pair() {
    return [await this.character(await this.member()), await this.character(await this.member())];
  }

  /** After every fight so far or, given a share of them, after that share. No two have the same dice. */
  fight(pair, share = 1) {
    const number = this.#fights++;
    const [first, second, ...blows] = recordedActions(6, number);
    const rolled = (action, initiative) => ({ ...action, rolls: { initiative } });
    return this.send(undefined, '/v1/encounters', {
      ruleset,
      playedAt: new Date(FIRST_DAY + Math.floor(number * share * FIGHT_EVERY_MS)).toISOString(),
      combatants: combatants.map(({ id }, side) => ({ id, character: pair[side].character })),
      actions: [
        ...[rolled(first, 51 + (number % 49)), rolled(second, 1 + (number % 47)), ...blows],
        { type: 'yield', actor: number % 3 === 0 ? 'ash' : 'bo' },
      ],
    });
  }

  contest({ id }) {
    return this.send(this.veterans[0], `/v1/encounters/${id}/disputes`, { reason: 'That blow missed.' });
  }

  reject({ id }) {
    return this.send(this.staff, `/v1/disputes/${id}/decision`, { outcome: 'rejected', reason: 'It hit.' });
  }

  async declinedDuel() {
    const [own, other] = this.veterans;
    const { id } = await this.send(own, '/v1/duels', { character: own.character, opponents: [other.character] });
    await this.send(other, `/v1/duels/${id}/refusal`, {});
  }

  async #fill(size) {
    [this.staff, this.veterans] = [await this.member('staff'), await this.pair()];
    const members = await inParallel(size.members, () => this.member());
    await inParallel(size.characters, (index) => this.character(members[index % members.length]));
    await inParallel(size.duels, () => this.declinedDuel());
    const fights = await inParallel(size.fights, () => this.fight(this.veterans));
    const disputes = await inParallel(size.disputes, (index) => this.contest(fights[index]));
    await inParallel(size.disputes - OPEN_DISPUTES, (index) => this.reject(disputes[index]));
  }
}

export async function inParallel(count, work) {
  const results = [];
  let next = 0;
  async function worker() {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  }
  await Promise.all(Array.from({ length: WRITERS }, worker));
  return results;
}
