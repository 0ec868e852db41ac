import { networkOf, RateLimiter } from './rate-limiter';

it("allows a minute's requests at once, and gives them back evenly, up to that many", () => {
  let now = 0;
  const limiter = new RateLimiter(2, () => now);
  const take = () => limiter.take('ash');
  [take, take].forEach((call) => call());
  expect(take).toThrow('Try again in 30 s');
  limiter.take('bo');

  now += 30_000;
  take();
  expect(take).toThrow();

  now += 3_600_000;
  [take, take].forEach((call) => call());
  expect(take).toThrow();
});

it('counts the addresses of one IPv6 network as one', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:db8:0:0:ffff::2'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
  expect(networkOf('::ffff:192.0.2.1')).not.toBe(networkOf('::ffff:192.0.2.2'));
});
