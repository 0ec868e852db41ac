import { LRUCache } from 'lru-cache';
import { Refusal } from '../refusal';

const MINUTE_MS = 60_000;
const MAX_CALLERS = 100_000;

interface Bucket {
  tokens: number;
  filledAt: number;
}

/** One IPv6 customer holds a whole /64, so its addresses share an allowance. */
export function networkOf(address: string): string {
  if (!address.includes(':') || address.includes('.')) return address;
  const [front = [], back = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - front.length - back.length)).fill('0');
  return [...front, ...zeros, ...back].slice(0, 4).join(':');
}

/** A token bucket for each caller: a minute's allowance may be spent at once, and comes back evenly. */
export class RateLimiter {
  private readonly buckets = new LRUCache<string, Bucket>({ maxSize: MAX_CALLERS, sizeCalculation: () => 1 });

  /** A limit of 0 turns it off. */
  constructor(
    private readonly perMinute: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  take(caller: string): void {
    if (this.perMinute === 0) return;
    const now = this.now();
    const bucket = this.buckets.get(caller) ?? { tokens: this.perMinute, filledAt: now };
    bucket.tokens = Math.min(this.perMinute, bucket.tokens + ((now - bucket.filledAt) * this.perMinute) / MINUTE_MS);
    bucket.filledAt = now;
    this.buckets.set(caller, bucket);
    if (bucket.tokens < 1) {
      const retryAfterSeconds = Math.ceil(((1 - bucket.tokens) * 60) / this.perMinute);
      const message = `Over the limit of ${this.perMinute} requests a minute. Try again in ${retryAfterSeconds} s.`;
      throw new Refusal('too-many', message, { retryAfterSeconds });
    }
    bucket.tokens -= 1;
  }
}
