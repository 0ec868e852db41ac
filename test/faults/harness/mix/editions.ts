/** Something that one writer revises again and again, numbered from 1, while others open fights that pin it. */
export class Editions {
  acknowledged = 0;
  private sent = 0;
  private readonly fights = new Map<string, { readonly oldest: number; readonly newest: number }>();

  async revise(send: (edition: number) => Promise<unknown>): Promise<void> {
    await send(++this.sent);
    this.acknowledged = this.sent;
  }

  /** A fight may pin none older than was acknowledged before it was asked for, and none that was sent after its answer. */
  async pinnedBy(open: () => Promise<string>): Promise<string> {
    const oldest = this.acknowledged;
    const fight = await open();
    this.fights.set(fight, { oldest, newest: this.sent });
    return fight;
  }

  /** Each, once and in order. */
  get all(): number[] {
    return Array.from({ length: this.acknowledged }, (_, index) => index + 1);
  }

  expectPins(editionIn: (fight: string) => number | undefined): void {
    const pins = [...this.fights].map(([fight, range]) => ({ fight, ...range, pinned: editionIn(fight) ?? 0 }));
    expect(pins.filter(({ oldest, pinned, newest }) => pinned < oldest || pinned > newest)).toEqual([]);
  }
}
