import { StreamIdentifier, UUID } from '@eventstore/db-client/generated/shared_pb';
import { AppendReq, ReadResp } from '@eventstore/db-client/generated/streams_pb';
import fc from 'fast-check';
import { NO_STREAM } from '../port';
import { decodeReadReply, encodeAppend } from './protobuf';

const text = fc.string({ unit: 'binary', maxLength: 200, size: 'max' });
const event = fc.record({ id: fc.uuid(), type: text, data: text, metadata: text });
const read = (bytes) => Buffer.from(bytes).toString();

function deliver(record) {
  const reply = new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(record));
  return decodeReadReply(Buffer.from(reply.serializeBinary()));
}

describe("the messages, held against the vendor's own classes", () => {
  it('writes an append as they read it', () => {
    const revision = fc.oneof(fc.constantFrom(NO_STREAM, 0), fc.maxSafeNat());
    const property = fc.property(text, revision, event, (stream, expected, each) => {
      const [head, part] = encodeAppend(stream, expected, [each]).map((bytes) => AppendReq.deserializeBinary(bytes));
      const [options, proposed] = [head.getOptions(), part.getProposedMessage()];
      expect(read(options.getStreamIdentifier().getStreamName_asU8())).toBe(stream);
      expect([options.hasNoStream(), options.hasRevision()]).toEqual([expected < 0, expected >= 0]);
      expect(options.getRevision()).toBe(String(Math.max(expected, 0)));
      expect({
        id: proposed.getId().getString(),
        type: proposed.getMetadataMap().get('type'),
        data: read(proposed.getData_asU8()),
        metadata: read(proposed.getCustomMetadata_asU8()),
      }).toEqual(each);
    });
    fc.assert(property, { seed: 1 });
  });

  it('reads a record as they write it', () => {
    const position = fc.bigInt(0n, 2n ** 64n - 1n);
    const property = fc.property(text, fc.maxSafeNat(), position, event, (stream, revision, position, each) => {
      const record = new ReadResp.ReadEvent.RecordedEvent()
        .setId(new UUID().setString(each.id))
        .setStreamIdentifier(new StreamIdentifier().setStreamName(Buffer.from(stream)))
        .setStreamRevision(String(revision))
        .setCommitPosition(String(position))
        .setData(Buffer.from(each.data))
        .setCustomMetadata(Buffer.from(each.metadata));
      record.getMetadataMap().set('type', each.type);
      expect(deliver(record)).toEqual({ ...each, stream, revision, position });
    });
    fc.assert(property, { seed: 1 });
  });

  it("reads another program's record that is not text", () => {
    const record = new ReadResp.ReadEvent.RecordedEvent().setCommitPosition('7').setData(Buffer.from([0xff, 0xc3]));
    expect(deliver(record)).toMatchObject({ position: 7n, data: '\ufffd\ufffd' });
  });
});
