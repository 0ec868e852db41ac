import { may, type Member } from '#access';
import { characterAggregate, eraseNotes, streamOfCharacter } from '#characters';
import {
  eraseMember,
  finishErasure,
  forgetSpeaker,
  IMPORT_SETTINGS_STREAM,
  importSettingsAggregate,
  type MemberView,
  recordOf,
  speakersFor,
  viewMember,
} from '#community';
import { disputesAggregate, disputesStream, eraseMessages } from '#disputes';
import { decideErasing, type Encounter, encounterAggregate, type Person, streamOfEncounter } from '#encounters';
import type { CommandContext, Repository } from '#event-store';
import type { Aggregate, DomainEvent } from '#evidence';
import { sharedCall } from '#projections';
import { Refusal } from '#refusal';
import { registry } from '#rulesets';
import type { BackgroundJobs } from '../background-jobs';
import type { MemberStream } from '../community/member-stream';
import type { Conflicts } from '../conflicts';
import type { DuelFights } from '../duels/duel-fights';
import type { ErasurePreview } from './erasure.types';
import { type People, unlessDamaged } from './people';

const erasingIn = (encounter: Encounter | undefined, person: Person) =>
  encounter && decideErasing(encounter, person, registry.newestFor(encounter.opened));

/**
 * An erasure spans many streams. It begins with one event, which ends the member's keys and masks their name. Every
 * later step hides only what still shows, so whichever node finds it unfinished can simply take them all again.
 */
export class Erasures {
  private readonly finishAll = sharedCall(() => this.finishBegun());

  constructor(
    private readonly repository: Repository,
    private readonly members: MemberStream,
    private readonly people: People,
    private readonly conflicts: Conflicts,
    private readonly duels: DuelFights,
    jobs: BackgroundJobs,
  ) {
    jobs.schedule({ name: 'Finishing an erasure', run: () => this.finishAll() });
  }

  /** Refuses just as the erasure would. */
  async preview(caller: Member, id: string): Promise<ErasurePreview> {
    await this.members.read((state) => eraseMember(state, id));
    await this.requireNoStake(caller, id);
    const { keys, accounts } = await this.members.read((state) => recordOf(state, id));
    const { person, owned, fights, characters } = await this.people.find(id);
    const counts = { fights: 0, posts: 0, lines: 0, messages: 0, sheetNotes: 0 };
    const speakers = new Set<string>();
    for (const fight of fights) {
      const erasing = await this.read(encounterAggregate, streamOfEncounter(fight), ({ encounter }) =>
        erasingIn(encounter, person),
      );
      const messages = await this.read(
        disputesAggregate,
        disputesStream(fight),
        (all) => eraseMessages(all, person).length,
      );
      counts.fights += Number(Boolean(erasing?.events.length) || Boolean(messages));
      counts.posts += erasing?.posts ?? 0;
      counts.lines += erasing?.lines ?? 0;
      counts.messages += messages ?? 0;
      for (const speaker of erasing?.speakers ?? []) speakers.add(speaker);
    }
    for (const character of characters) {
      const notes = await this.read(characterAggregate, streamOfCharacter(character), (state) => eraseNotes(state, id));
      counts.sheetNotes += notes?.length ?? 0;
    }
    const names = { speakers: [...speakers].sort(), characters: owned.map(({ name }) => name) };
    return { keys: keys.length, accounts: accounts.length, ...counts, ...names };
  }

  async erase(caller: Member, context: CommandContext, id: string): Promise<MemberView> {
    await this.requireNoStake(caller, id);
    await this.members.execute(context, { decide: (state) => eraseMember(state, id), answer: () => undefined });
    await this.finishAll();
    return this.members.read((state) => viewMember(recordOf(state, id)));
  }

  private async requireNoStake(caller: Member, id: string): Promise<void> {
    if (may(caller, 'erase-member', { opponent: await this.conflicts.hasFightWith(caller, id) })) return;
    const message = 'You have a fight with this member that is not settled, so another admin must erase them.';
    throw new Refusal('forbidden', message, { rule: 'staff.own-fight' });
  }

  private async finishBegun(): Promise<void> {
    for (const [id, admin] of await this.members.read(({ erasing }) => [...erasing])) await this.finish(id, admin);
  }

  private async finish(id: string, author: string): Promise<void> {
    const hide = <State, Event extends DomainEvent>(
      aggregate: Aggregate<State, Event>,
      stream: string,
      decide: (state: State) => readonly Event[],
    ) => unlessDamaged(this.repository.execute(aggregate, { author, stream, decide, answer: () => undefined }));

    await unlessDamaged(this.duels.callOffThoseOf(id));
    const { person, fights, characters } = await this.people.find(id);
    for (const fight of fights) {
      await hide(
        encounterAggregate,
        streamOfEncounter(fight),
        ({ encounter }) => erasingIn(encounter, person)?.events ?? [],
      );
      await hide(disputesAggregate, disputesStream(fight), (disputes) => eraseMessages(disputes, person));
    }
    for (const character of characters)
      await hide(characterAggregate, streamOfCharacter(character), (state) => eraseNotes(state, id));
    // Last, since a second attempt finds their lines by these.
    await hide(importSettingsAggregate, IMPORT_SETTINGS_STREAM, (state) =>
      speakersFor(state, person).flatMap((speaker) => forgetSpeaker(state, speaker)),
    );
    await this.members.execute({ author }, { decide: (state) => finishErasure(state, id), answer: () => undefined });
  }

  private read<State, Event extends DomainEvent, Result>(
    aggregate: Aggregate<State, Event>,
    stream: string,
    look: (state: State) => Result,
  ): Promise<Result | undefined> {
    return unlessDamaged(this.repository.read(aggregate, stream, look));
  }
}
