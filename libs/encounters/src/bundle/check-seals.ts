import { type Head, type Seal, sealHolds, type Statement } from '#evidence';
import { sealStatement } from '../decide/conclusion';
import type { RecordedEvent } from '../events/catalogue';
import { type BundleHeader, exportStatement } from './bundle';
import { demand } from './failure';

const NEEDS_A_SEAL = new Set(['ResultRecorded', 'RulingMade']);

export class SealCheck {
  /** The public keys that have signed. */
  readonly keys = new Set<string>();
  seals = 0;
  private unsealed: RecordedEvent | undefined;

  constructor(private readonly trusted: readonly string[]) {}

  /** Every result and every ruling must be followed by a seal, within its own command. */
  accept(event: RecordedEvent): void {
    const { stream, revision, envelope } = event;
    if (NEEDS_A_SEAL.has(event.type)) this.unsealed ??= event;
    if (event.type === 'Sealed') {
      const statement = sealStatement(stream, { revision: revision - 1, hash: envelope.previous });
      this.check(event.data, statement, event, 'its seal');
      this.unsealed = undefined;
    }
    if (envelope.closes && this.unsealed) demand(false, this.unsealed, 'it was never sealed');
  }

  checkExport(bundle: BundleHeader, head: Head): void {
    const end = { revision: head.revision + 1 };
    demand(bundle.length <= end.revision, end, `it is missing: the bundle was signed with ${bundle.length} events`);
    demand(bundle.length === end.revision, { revision: bundle.length }, 'it was added after the bundle was signed');
    demand(bundle.hash === head.hash, end, 'the chain does not end in the hash that the bundle was signed with');
    this.check(bundle.seal, exportStatement(bundle), end, "the bundle's own seal");
  }

  private check(seal: Seal, statement: Statement, at: { revision: number }, what: string): void {
    demand(sealHolds(seal, statement), at, `${what} is not a valid signature`);
    const trusted = this.trusted.length === 0 || this.trusted.includes(seal.publicKey);
    demand(trusted, at, `${what} was made by ${seal.publicKey}, which is not a key that you gave`);
    this.keys.add(seal.publicKey);
    this.seals += 1;
  }
}
