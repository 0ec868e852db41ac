import { AppendTooLarge, RevisionConflict } from '../errors';
import { MAX_APPEND_BYTES } from '../port';

/** The two calls that a repository makes, over a list that a test can look into and spoil. */
export class ListStore {
  log = [];
  beforeAppend = async () => {};
  afterAppend = async () => {};

  async append(stream, expectedRevision, events) {
    await this.beforeAppend();
    const bytes = events.reduce((sum, { data, metadata }) => sum + Buffer.byteLength(data + metadata), 0);
    if (bytes > MAX_APPEND_BYTES) throw new AppendTooLarge(bytes);
    let revision = this.log.filter((event) => event.stream === stream).length - 1;
    if (revision !== expectedRevision) throw new RevisionConflict(stream, expectedRevision);
    for (const event of events) {
      this.log.push({ ...event, stream, revision: (revision += 1), position: BigInt(this.log.length) });
    }
    await this.afterAppend();
    return { revision, position: BigInt(this.log.length - 1) };
  }

  async read(stream, { after = -1, limit = Infinity } = {}) {
    return this.log.filter((event) => event.stream === stream && event.revision > after).slice(0, limit);
  }
}
