/** Every piece of the grammar is bounded and is tried at one place only, so a row costs time in step with its length. */
export const piece = (source: string): RegExp => new RegExp(source, 'iuy');

/** A place in a row of text, which moves on as pieces are taken. */
export class Cursor {
  constructor(
    readonly text: string,
    public at: number,
  ) {}

  sees(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text) ?? undefined;
  }

  take(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.sees(pattern);
    if (match) this.at += match[0].length;
    return match;
  }
}
