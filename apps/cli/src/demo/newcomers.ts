import type { Member } from '#access';
import type { UseCases } from '#application';
import { by } from './stage';

const ASKERS = [
  { name: 'Quill', note: 'I post as Old Harrow in the tavern thread.' },
  { name: 'Moss', note: 'I am on staff and have lost my key. Let me back in.' },
];

/** A list that has been invited, and two who wait at the joining link: one of them under a member's name. */
export async function seedNewcomers({ invitationLists, joiningLink }: UseCases, staff: Member): Promise<void> {
  await invitationLists.invite(staff, by(staff), Buffer.from('Larkspur\nOdile\n'));
  const { link } = await joiningLink.open(by(staff));
  for (const asker of ASKERS) await joiningLink.ask({ author: 'anonymous' }, link?.token ?? '', asker);
}
