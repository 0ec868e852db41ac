import type { Position, StoredEvent } from '../port';
import type { Commit } from './command';

/** Far more than a follower that keeps up is ever behind by. */
const MAX_EVENTS = 20_000;

/**
 * The commands that this node has stored and its subscription has yet to bring back. Whoever finds one here need not
 * parse and hash it again. It is only a short cut: the log still decides what comes, and in which order.
 * The `embedded` benchmark is 23% slower without it.
 */
export class CommitCache {
  /** Oldest first. */
  private byStream = new Map<string, Commit[]>();
  private events = 0;
  private passed: Position = -1n;

  note(commit: Commit): void {
    const { stream, position, events } = commit;
    // A subscription can outrun the answer to an append.
    if (position <= this.passed || this.events + events.length > MAX_EVENTS) return;
    const commits = this.byStream.get(stream);
    if (commits) commits.push(commit);
    else this.byStream.set(stream, [commit]);
    this.events += events.length;
  }

  /** The command that a stored event is part of. */
  holding({ stream, revision, position }: StoredEvent): Commit | undefined {
    const commit = this.byStream.get(stream)?.find((each) => each.revision >= revision);
    if (!commit || revision <= commit.revision - commit.events.length) return undefined;
    return revision < commit.revision || position === commit.position ? commit : undefined;
  }

  forgetUpTo(position: Position): void {
    const ahead = [...this.byStream.values()].flat().filter((commit) => commit.position > position);
    [this.byStream, this.events, this.passed] = [new Map<string, Commit[]>(), 0, position];
    for (const commit of ahead) this.note(commit);
  }
}
