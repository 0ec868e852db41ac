import { sum } from './sum';

describe('a sum', () => {
  it('shows its working only where there is any', () => {
    expect(sum(50).plus(0, 'gear').explained()).toBe('50');
    expect(sum(50).plus(5, 'gear').minus(60, 'for botching').explained()).toBe('−5: 50 + gear 5 − 60 for botching');
  });
});
