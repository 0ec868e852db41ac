import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { BackgroundJobs, type Infrastructure, type UseCases } from '#application';
import { Bot, type Platform } from '#chat';

/** Gives a function that stops them. They have jobs of their own, since they must stop before the use cases do. */
export function startBots(
  platforms: readonly Platform[],
  useCases: UseCases,
  { readModels, requireReady, links, clock, log }: Infrastructure,
  dataDir: string,
): () => Promise<void> {
  const jobs = new BackgroundJobs(readModels, requireReady, log);
  const host = { node: { node: `${hostname()}:${dataDir}`, run: randomUUID() }, jobs, requireReady, clock, log };
  const bots = platforms.map((platform) => new Bot({ useCases, links, platform }, host));
  for (const bot of bots) bot.wake();
  return async () => {
    await jobs.stop();
    await Promise.all(bots.map((bot) => bot.stop()));
  };
}
