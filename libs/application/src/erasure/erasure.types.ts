import type { CharacterState } from '#characters';
import type { MemberView, RelayChoice } from '#community';
import type { OwnEntry } from '#disputes';
import type { BlockList, DuelView } from '#duels';
import type { OwnPart } from '#encounters';
import type { FindingHistory } from '../histories/histories.types';
import type { InboxItem } from '../inbox/inbox.types';

/** What erasing a member would take out of every read, as things stand. */
export interface ErasurePreview {
  readonly keys: number;
  readonly accounts: number;
  /** The fights that hold any of the next three. */
  readonly fights: number;
  readonly posts: number;
  /** Those that they spoke, and those of the copies that they added. */
  readonly lines: number;
  readonly messages: number;
  readonly sheetNotes: number;
  /** The speakers whose lines these are. */
  readonly speakers: readonly string[];
  /** The names of their characters, which stay. */
  readonly characters: readonly string[];
}

/** Everything that is held about one member, and that they may see. */
export interface MemberData extends BlockList {
  readonly exportedAt: string;
  readonly member: MemberView;
  /** Every name that they have had, here or on a linked account. */
  readonly names: readonly string[];
  readonly joiningNote: string | null;
  /** The speakers that the importer remembers as them. */
  readonly speakers: readonly string[];
  readonly chosenCharacter: string | null;
  /** Whether their inbox is sent to them in each chat that they have linked. */
  readonly inboxRelays: readonly { readonly network: string; readonly choice: RelayChoice }[];
  readonly findings: FindingHistory;
  readonly characters: readonly CharacterState[];
  readonly sheetNotes: readonly { readonly character: string; readonly version: number; readonly note: string }[];
  readonly fights: readonly OwnPart[];
  readonly disputes: readonly (OwnEntry & { readonly encounter: string })[];
  readonly duels: readonly DuelView[];
  readonly inbox: readonly InboxItem[];
}
