import { claimAnnouncement, concludeAnnouncement } from './decide';
import { webhookAggregate } from './webhook';

const url = { key: 'k', nonce: 'n', text: '', tag: '' };
const at = (seconds) => new Date(seconds * 1000).toISOString();
const after = (state, event) => webhookAggregate.evolve(state, { ...event, envelope: { time: at(0) } });

it.each([
  ['a message that arrived', undefined],
  ['one that is to be tried again', { reason: '429', then: 'retry' }],
  ['one that is dropped', { reason: '400', then: 'drop' }],
] as const)('the wait that is asked for after %s holds back the next', (_, failure) => {
  const set = after(webhookAggregate.initial(), { type: 'WebhookSet', data: { host: 'h', url } });
  const state = after(set, concludeAnnouncement('a', url, { failure, waitMs: 7_200_000 }, set, at(0)));
  expect(claimAnnouncement('b', url, state, at(7199))).toEqual([]);
  expect(claimAnnouncement('b', url, state, at(7200))).toHaveLength(1);
});
