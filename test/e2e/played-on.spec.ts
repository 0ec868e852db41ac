import { startTestService } from '../support';
import { challenge, replayedAndReversed, voidedAndPlayedOn, wonByASlip } from '../support/played-on';

let service, staff;
beforeAll(async () => {
  service = await startTestService({ rateLimitPerKey: 0 });
  staff = await service.member('staff', 'Fern');
});
afterAll(() => service.stop());

const notesIn = async (fight, view) => (await fight.read(`replay?view=${view}`)).steps.map((step) => step.rulingNotes);

describe('a ruling that play went on from', () => {
  it('is told between the two endings as played, and on the action that it voided by the rules', async () => {
    const fight = await voidedAndPlayedOn(staff);
    const between = [
      'Ruling r1 came before this action. Action 1 (A challenges B) is void. Result then: unfinished, open from action 4 (it was a win for A).',
      'Ruling r2 came before this action. Play resumes from action 4. Result then: unfinished, as before.',
    ];
    expect(await notesIn(fight, 'as-played')).toEqual([undefined, undefined, undefined, between, undefined]);
    expect((await notesIn(fight, 'by-rules'))[0]).toEqual([
      'Ruling r1 voided this action. Play went on from that ruling, so it holds here too.',
    ]);
    expect((await notesIn(fight, 'as-ruled'))[0]).toEqual(['Ruling r1 voided this action.']);
    expect((await fight.read('audit')).findings).toMatchObject([{ action: 3, decisive: false, decidedUntil: 'r1' }]);
  });

  it('is said to hold by the rules after its reversal, when the result as ruled rests on the breach again', async () => {
    const fight = await replayedAndReversed(staff);
    expect((await fight.read('rulings')).rulings.map(({ playedOn }) => playedOn?.text)).toEqual([
      'Play went on from ruling r1 at action 4, so it is part of the fight as played and by the rules. Reversing it changed only the fight as ruled.',
      undefined,
    ]);
    expect((await notesIn(fight, 'by-rules'))[2][0]).toContain('Ruling r1 (since reversed) took back this action.');
    expect((await notesIn(fight, 'as-ruled'))[2]).toBeUndefined();
    expect((await fight.read('audit')).findings).toMatchObject([{ decisive: false, decisiveAsRuled: true }]);
    expect((await fight.rule({ type: 'correct', action: 3 })).state.winner).toBeNull();
  });

  it('is not one that only a post followed, or that was reversed first', async () => {
    const fight = await wonByASlip(staff);
    const playedOn = async () => (await fight.read('rulings')).rulings.map((ruling) => ruling.playedOn?.action);
    await fight.rule({ type: 'void', action: 1 });
    await fight.act({ type: 'post', actor: 'a', text: 'A waits.' });
    expect(await playedOn()).toEqual([undefined]);
    expect((await notesIn(fight, 'by-rules'))[0]).toBeUndefined();
    await fight.rule({ type: 'reverse', ruling: 'r1' }, { type: 'retract', action: 3 });
    await fight.act(challenge('a', 10));
    expect(await playedOn()).toEqual([undefined, 5]);
  });
});

describe('an amendment', () => {
  const lead =
    'Action 3 (A challenges B) is amended: challenge roll from 65 to 15. An amended action is judged by the rules';

  it('says which claim it did away with, and only the first time', async () => {
    const fight = await wonByASlip(staff);
    const amend = async (challenge) => (await fight.rule({ type: 'amend', action: 3, rolls: { challenge } })).decided;
    expect(await amend(15)).toEqual([
      { action: 3, text: `${lead}: chance from 70 to 60. Its breach no longer counts.` },
    ]);
    expect((await amend(16))[0].text).toMatch(/from 15 to 16\.$/);
  });

  it('says that it made an illegal action void', async () => {
    const fight = await wonByASlip(staff);
    await fight.rule({ type: 'retract', action: 3 });
    await fight.act(challenge('b', 99));
    const { decided } = await fight.rule({ type: 'amend', action: 4, rolls: { challenge: 98 } });
    expect(decided[0].text).toContain('this one breaks them, so it is void.');
  });
});
