import { BUILT_IN_ADMIN } from '#access';
import type { UseCases } from '#application';
import { Refusal } from '#refusal';
import { gameTextAt } from './game-files';

/** Publishes each game file that the store does not have yet, and says how each stands. */
export async function publishFiles({ publishing }: UseCases, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const game = await publishing
      .publishIfNew({ author: BUILT_IN_ADMIN.id }, await gameTextAt(path))
      .catch((cause: unknown) => {
        throw cause instanceof Refusal ? new Error(`${path} cannot be published:\n${cause.message}`, { cause }) : cause;
      });
    const newest = game.versions[0]?.version;
    const later = newest === game.version ? '' : ` Version ${newest} is newer, and stays in force.`;
    console.log(
      `${path} is published as version ${game.version} of ${game.id}.${later}${game.retired ? ' The game is retired.' : ''}`,
    );
  }
}
