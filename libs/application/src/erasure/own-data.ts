import { Readable } from 'node:stream';
import type { Member } from '#access';
import { characterAggregate, notesBy, streamOfCharacter } from '#characters';
import { presentRecord, viewMember } from '#community';
import { disputesAggregate, disputesStream, entriesBy } from '#disputes';
import { viewOwnPart } from '#encounters';
import type { Repository } from '#event-store';
import { Refusal } from '#refusal';
import type { Careers } from '../characters/careers';
import type { ChosenCharacters } from '../chat/chosen-characters';
import type { Clock } from '../clock';
import type { MemberStream } from '../community/member-stream';
import type { Blocks } from '../duels/blocks';
import type { Duels } from '../duels/duels';
import { askerOf, type Encounters } from '../encounters/encounters';
import type { FindingHistories } from '../histories/finding-histories';
import type { Inbox } from '../inbox/inbox';
import type { InboxRelays } from '../inbox/inbox-relays';
import type { MemberData } from './erasure.types';
import { type People, unlessDamaged, type Whereabouts } from './people';

const PAGE = 100;

type Growing = 'characters' | 'sheetNotes' | 'fights' | 'disputes' | 'duels' | 'inbox';
type Lists = { readonly [Name in Growing]: AsyncIterable<MemberData[Name][number]> };

interface Sources {
  readonly careers: Careers;
  readonly encounters: Encounters;
  readonly duels: Duels;
  readonly blocks: Blocks;
  readonly inbox: Inbox;
  readonly relays: InboxRelays;
  readonly histories: FindingHistories;
  readonly chosenCharacters: ChosenCharacters;
}

/** A member's download. It asks as that member, so it holds nothing that they could not read elsewhere. */
export class OwnData {
  constructor(
    private readonly repository: Repository,
    private readonly clock: Clock,
    private readonly members: MemberStream,
    private readonly people: People,
    private readonly sources: Sources,
  ) {}

  /** A `MemberData` as JSON, in pieces, so that years of fights are never held at once. */
  async of(caller: Member): Promise<Readable> {
    const { blocks, relays, histories, chosenCharacters } = this.sources;
    const account = await this.members.read((state) => {
      const record = presentRecord(state, caller.id);
      return { member: viewMember(record), names: record.names, joiningNote: record.note ?? null };
    });
    const found = await this.people.find(caller.id);
    const networks = [...new Set(account.member.accounts.map(({ network }) => network))];
    const head: Omit<MemberData, Growing> = {
      exportedAt: this.clock.now().toISOString(),
      ...account,
      speakers: found.speakers,
      chosenCharacter: await chosenCharacters.of(caller),
      inboxRelays: await Promise.all(
        networks.map(async (network) => ({ network, choice: await relays.choiceOf(caller.id, network) })),
      ),
      ...(await blocks.list(caller)),
      findings: await histories.of(caller, 'me'),
    };
    return Readable.from(jsonOf(head, this.listsOf(caller, found)), { objectMode: false });
  }

  private listsOf(caller: Member, { person, owned, fights, characters }: Whereabouts): Lists {
    const { repository } = this;
    const { careers, encounters, duels, inbox } = this.sources;
    const partIn = (fight: string) =>
      encounters.read(fight, askerOf(caller), (viewed) => [viewOwnPart(viewed, person)]);
    return {
      characters: gathered(owned, async ({ id }) => [await careers.state(caller, id)]),
      sheetNotes: gathered(characters, (character) =>
        repository.read(characterAggregate, streamOfCharacter(character), (state) =>
          notesBy(state, caller.id).map((note) => ({ character, ...note })),
        ),
      ),
      fights: gathered(fights, (fight) => partIn(fight).catch(noneIfUnreadable)),
      disputes: gathered(fights, (encounter) =>
        repository.read(disputesAggregate, disputesStream(encounter), (disputes) =>
          entriesBy(disputes, caller.id).map((entry) => ({ encounter, ...entry })),
        ),
      ),
      duels: paged(
        (after) => duels.list(caller, { state: 'all', after, limit: PAGE }),
        (page) => page.duels,
      ),
      inbox: paged(
        (after) => inbox.page(caller, { after, limit: PAGE }),
        (page) => page.items,
      ),
    };
  }
}

/** A speaker of their name in a fight that is not theirs to read may be someone else. */
function noneIfUnreadable(error: unknown): never[] {
  if (error instanceof Refusal && error.kind === 'not-found') return [];
  throw error;
}

async function* gathered<Key, Item>(keys: readonly Key[], itemsOf: (key: Key) => Promise<readonly Item[]>) {
  for (const key of keys) yield* (await unlessDamaged(itemsOf(key))) ?? [];
}

async function* paged<Page extends { readonly next: string | null }, Item>(
  pageAfter: (after: string | undefined) => Promise<Page>,
  itemsOf: (page: Page) => readonly Item[],
) {
  let after: string | undefined;
  do {
    const page = await pageAfter(after);
    yield* itemsOf(page);
    after = page.next ?? undefined;
  } while (after !== undefined);
}

async function* jsonOf(head: object, lists: Readonly<Record<string, AsyncIterable<unknown>>>) {
  yield JSON.stringify(head).slice(0, -1);
  for (const [name, items] of Object.entries(lists)) {
    yield `,\n"${name}":[`;
    let count = 0;
    for await (const item of items) yield `${count++ > 0 ? ',' : ''}\n${JSON.stringify(item)}`;
    yield ']';
  }
  yield '}\n';
}
