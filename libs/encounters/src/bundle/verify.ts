import { type AskedDoubt, InputError, isData, outcomeOf, type Registry, tellOutcome, z } from '#engine';
import { sha256 } from '#evidence';
import type { RecordedEvent } from '../events/catalogue';
import { doubtsUnder, unreadRollsIn } from '../read/doubts';
import { BUNDLE_FORMAT, BUNDLE_VERSION } from './bundle';
import { ChainCheck } from './check-chain';
import { DiceCheck } from './check-dice';
import { RulesCheck } from './check-rules';
import { SealCheck } from './check-seals';
import { demand, Failure } from './failure';

export interface VerifyOptions {
  readonly registry: Registry;
  /** Every seal must be by one of these. With none, any key is taken at its word. */
  readonly publicKeys?: readonly string[] | undefined;
  /** Hashes that must be in the chain. */
  readonly receipts?: readonly string[] | undefined;
}

export interface Verification {
  readonly sound: boolean;
  /** The first event that fails. With no `revision`, the fault is not in any one event. */
  readonly failure?: { readonly revision?: number; readonly reason: string };
  readonly events: number;
  readonly seals: number;
  /** The public keys that signed it. */
  readonly keys: readonly string[];
  readonly dice: { readonly checked: number; readonly unrevealed: number; readonly reported: number };
  /** How many follow from the rules. */
  readonly actions: number;
  readonly rulings: number;
  /** The community's own game, where the bundle carries one. `digest` is the SHA-256 of its file. */
  readonly game?: { readonly id: string; readonly version: number; readonly digest: string };
  /** The result, in words. */
  readonly outcome?: string;
  /** The actions that were recorded as breaking a rule, and that still count. A sound record may be of an unfair fight. */
  readonly breaches: readonly number[];
  /** The open questions about how its log was read. They count against nobody. */
  readonly doubts: readonly Pick<AskedDoubt, 'action' | 'question' | 'source'>[];
  /** What could not be checked, in words. */
  readonly unchecked: readonly string[];
}

const headerSchema = z.strictObject({
  format: z.literal(BUNDLE_FORMAT),
  version: z.literal(BUNDLE_VERSION),
  stream: z.string(),
  exportedAt: z.string(),
  length: z.int().min(1),
  hash: z.string(),
  seal: z.strictObject({ key: z.string(), publicKey: z.string(), signature: z.string() }),
});

/** Checks a bundle with no server. Throws `InputError` for something that is not a bundle at all. */
export function verifyBundle(input: unknown, options: VerifyOptions): Verification {
  const { events, header } = unpack(input);
  return verifyEvents(header, events, options);
}

type Header = ConstructorParameters<typeof Verifier>[0];

/** For a bundle that is never held whole. */
export function verifyEvents(
  header: Header,
  events: Iterable<Parameters<Verifier['follow']>[0]>,
  options: VerifyOptions,
): Verification {
  const verifier = new Verifier(header, options);
  for (const given of events) for (const event of verifier.follow(given)) verifier.check(event);
  return verifier.conclude();
}

/**
 * Checks a bundle as it is read: `follow` each event, `check` each that this gives back, then `conclude`. Each check
 * goes on until its own first fault, so that the earliest fault of any kind is the one named.
 */
export class Verifier {
  private readonly chain: ChainCheck;
  private readonly dice = new DiceCheck();
  private readonly seals: SealCheck;
  private readonly rules: RulesCheck;
  private readonly missingReceipts: Set<string>;
  private readonly failures = new Map<object, Failure>();
  private events = 0;

  constructor(
    private readonly header: { readonly stream?: unknown; readonly length?: unknown },
    private readonly options: VerifyOptions,
  ) {
    this.chain = new ChainCheck(String(header.stream));
    this.seals = new SealCheck(options.publicKeys ?? []);
    this.rules = new RulesCheck(options.registry, this.chain.withheld);
    this.missingReceipts = new Set(options.receipts);
  }

  /** Gives the events that the chain now vouches for: a whole command, or none. */
  follow(given: unknown): RecordedEvent[] {
    return this.attempt(this.chain, this.events++, () => this.chain.accept(given)) ?? [];
  }

  check(event: RecordedEvent): void {
    this.missingReceipts.delete(event.hash);
    for (const check of [this.dice, this.seals, this.rules]) {
      this.attempt(check, event.revision, () => check.accept(event));
    }
  }

  conclude(): Verification {
    const { chain, dice, seals, rules, events } = this;
    this.attempt(this, events, () => this.checkTheWhole());
    const [first] = [...this.failures.values()].sort((a, b) => a.revision - b.revision);
    const isEvent = first && (first.revision < events || Number(this.header.length) > first.revision);
    const { fight, steps = [], rulings = [] } = rules.reader.encounter?.history ?? {};
    return {
      sound: !first,
      failure: first && { revision: isEvent ? first.revision : undefined, reason: first.message },
      events,
      seals: seals.seals,
      keys: [...seals.keys],
      dice: dice.tally,
      ...rules.checked,
      game: first ? undefined : gameIn(rules),
      outcome: fight && !first ? tellOutcome(fight, outcomeOf(fight)) : undefined,
      breaches: first ? [] : rules.breaches(),
      doubts: first
        ? []
        : doubtsUnder(steps, rulings).map(({ action, question, source }) => ({ action, question, source })),
      unchecked: first ? [] : uncheckedIn(chain, dice, rules, this.options.registry),
    };
  }

  private checkTheWhole(): void {
    const end = { revision: this.events };
    const parsed = headerSchema.safeParse(this.header);
    demand(parsed.success, end, "the bundle's own fields are not as they were signed");
    this.seals.checkExport(parsed.data, this.chain.head);
    const [missing] = this.missingReceipts;
    const why = 'it is of another fight, is later than this bundle, or history was rewritten';
    demand(missing === undefined, end, `no event has the receipt ${missing}: ${why}`);
  }

  /** A forger can sign data of any shape, so a check that trips over it has failed too. */
  private attempt<Result>(check: object, revision: number, step: () => Result): Result | undefined {
    if (this.failures.has(check)) return undefined;
    try {
      return step();
    } catch (error) {
      const failure = error instanceof Failure ? error : new Failure(revision, `it is malformed (${String(error)})`);
      this.failures.set(check, failure);
      return undefined;
    }
  }
}

function unpack(input: unknown) {
  if (!isData(input) || input.format !== BUNDLE_FORMAT || !Array.isArray(input.events)) {
    throw InputError.at([], 'This is not an evidence bundle.');
  }
  const { events, ...header } = input;
  if (typeof header.version === 'number' && header.version > BUNDLE_VERSION) {
    throw InputError.at([], `This bundle has version ${header.version}. Use a newer release to verify it.`);
  }
  return { events: events as unknown[], header };
}

function gameIn({ reader }: RulesCheck): Verification['game'] {
  const opened = reader.encounter?.opened;
  if (typeof opened?.definition !== 'string') return undefined;
  return { id: opened.ruleset, version: opened.version, digest: sha256(opened.definition) };
}

function uncheckedIn(
  chain: ChainCheck,
  { tally }: DiceCheck,
  { skipped, unworded, reader }: RulesCheck,
  registry: Registry,
): string[] {
  const lacking = reader.encounter && registry.lacks(reader.encounter.opened);
  const unreadRolls = unreadRollsIn(reader.encounter?.logs ?? []);
  const notes = [
    lacking !== undefined && `The rules: this release does not have ${lacking}.`,
    tally.unrevealed > 0 && `Server dice (${tally.unrevealed}): their seed stays secret until the fight is over.`,
    tally.reported > 0 && `Reported dice (${tally.reported}): they were rolled elsewhere.`,
    unreadRolls.length > 0 && `Lines of the log that look like rolls and were not read: ${unreadRolls.join(', ')}.`,
    chain.withheld.size > 0 && `The secret sheet parts of ${[...chain.withheld].join(', ')} are left out.`,
    skipped.actions.length > 0 && `Actions that rest on those secrets: ${skipped.actions.join(', ')}.`,
    skipped.rulings.length > 0 && `Rulings that rest on those secrets: ${skipped.rulings.join(', ')}.`,
    unworded.actions.length > 0 && `Actions that rest on hidden words: ${unworded.actions.join(', ')}.`,
    unworded.rulings.length > 0 && `Rulings that rest on hidden words: ${unworded.rulings.join(', ')}.`,
    chain.textsLeftOut > 0 && `Pieces of free text that are left out: ${chain.textsLeftOut}.`,
  ];
  return notes.filter((note) => note !== false);
}
