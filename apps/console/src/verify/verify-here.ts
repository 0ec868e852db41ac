import type { Verification } from '#encounters';
import type { Check, Checked } from './verifier.worker';

/** Runs what `encounter-log verify` runs. It has a thread of its own, since it judges the whole fight again. */
export function verifyHere(check: Check): Promise<Verification> {
  const worker = new Worker(new URL('./verifier.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Verification>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Checked>) =>
      'refusal' in data ? reject(new Error(data.refusal)) : resolve(data.verification);
    worker.onerror = () => reject(new Error('The checker could not be loaded. Check your connection, then try again.'));
    worker.postMessage(check);
  }).finally(() => worker.terminate());
}
