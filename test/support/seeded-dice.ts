// The server's dice follow from a random nonce. Here the nonce follows from the test's name, so that a test which plays a
// live fight meets the same dice in every run, alone or among others. DICE_SEED gives it others.
jest.mock('../../libs/evidence/src/dice', () => {
  const dice = jest.requireActual('../../libs/evidence/src/dice');
  const seedsTaken = new Map<string | undefined, number>();
  function nextNonce(): string {
    const test = expect.getState().currentTestName;
    seedsTaken.set(test, (seedsTaken.get(test) ?? 0) + 1);
    return dice.commitmentTo(JSON.stringify([process.env['DICE_SEED'] ?? '1', test, seedsTaken.get(test)]));
  }
  return { ...dice, commitToSeed: (keyring: unknown, nonce = nextNonce()) => dice.commitToSeed(keyring, nonce) };
});
