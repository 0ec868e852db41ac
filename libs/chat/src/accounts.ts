import type { OutsideAccount } from '#community';
import type { Setting } from './language/call';

/** Those that these members have linked on the bot's own network. */
export async function accountsOf(
  { useCases, platform }: Setting,
  members: readonly string[],
): Promise<OutsideAccount[]> {
  const linked = await Promise.all(members.map((id) => useCases.members.accountsOf(id)));
  return linked.flat().filter(({ network }) => network === platform.network);
}
