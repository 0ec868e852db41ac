import { InputError, isData, outcomeOf, type Registry, tellOutcome, z } from '#engine';
import { BUNDLE_FORMAT, BUNDLE_VERSION } from './bundle';
import { ChainCheck } from './check-chain';
import { DiceCheck } from './check-dice';
import { RulesCheck } from './check-rules';
import { SealCheck } from './check-seals';
import { demand, Failure, type Work } from './failure';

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
  /** The result, in words. */
  readonly outcome?: string;
  /** What could not be checked, in words. */
  readonly unchecked: readonly string[];
}

const header = z.strictObject({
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
  const work = verifying(input, options);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The same, an event at a time. */
export function* verifying(
  input: unknown,
  { registry, publicKeys = [], receipts = [] }: VerifyOptions,
): Work<Verification> {
  const { events, rest } = unpack(input);
  const chain = new ChainCheck();
  const seals = new SealCheck(publicKeys);
  const dice = new DiceCheck();
  const rules = new RulesCheck(registry, chain.withheld);
  const end = { revision: events.length };

  function* checkTheWhole(): Work {
    yield;
    const parsed = header.safeParse(rest);
    demand(parsed.success, end, "the bundle's own fields are not as they were signed");
    seals.runOnExport(parsed.data, chain.head);
    const missing = receipts.find((receipt) => !chain.events.some(({ hash }) => hash === receipt));
    const why = 'it is of another fight, is later than this bundle, or history was rewritten';
    demand(missing === undefined, end, `no event has the receipt ${missing}: ${why}`);
  }

  // Each check goes over as much as the chain vouches for, so that the earliest fault of any kind is the one named.
  const first = yield* earliestFailure(end, [
    chain.run(String(rest.stream), events),
    dice.run(chain.events),
    seals.run(chain.events),
    rules.run(chain.events),
    checkTheWhole(),
  ]);

  const isEvent = first && (first.revision < end.revision || Number(rest.length) > first.revision);
  const fight = rules.reader.encounter?.chronicle.fight;
  return {
    sound: !first,
    failure: first && { revision: isEvent ? first.revision : undefined, reason: first.message },
    events: events.length,
    seals: seals.seals,
    keys: [...seals.keys],
    dice: dice.tally,
    ...rules.checked,
    outcome: fight && !first ? tellOutcome(fight, outcomeOf(fight)) : undefined,
    unchecked: first ? [] : uncheckedIn(chain, dice, rules, registry),
  };
}

function unpack(input: unknown) {
  if (!isData(input) || input.format !== BUNDLE_FORMAT || !Array.isArray(input.events)) {
    throw InputError.at([], 'This is not an evidence bundle.');
  }
  const { events, ...rest } = input;
  if (typeof rest.version === 'number' && rest.version > BUNDLE_VERSION) {
    throw InputError.at([], `This bundle has version ${rest.version}. Use a newer release to verify it.`);
  }
  return { events: events as unknown[], rest };
}

/** Runs the checks one after another. A forger can sign data of any shape, so one that trips over it has failed too. */
function* earliestFailure(end: { revision: number }, checks: readonly Work[]): Work<Failure | undefined> {
  const failures: Failure[] = [];
  for (const check of checks) {
    try {
      yield* check;
    } catch (error) {
      failures.push(
        error instanceof Failure ? error : new Failure(end.revision, `an event is malformed (${String(error)})`),
      );
    }
  }
  return failures.sort((a, b) => a.revision - b.revision)[0];
}

function uncheckedIn(
  chain: ChainCheck,
  { tally }: DiceCheck,
  { skipped, reader }: RulesCheck,
  registry: Registry,
): string[] {
  const { ruleset = '', version } = reader.encounter?.opened ?? {};
  const notes = [
    !registry.find(ruleset, version) && `The rules: this release does not have version ${version} of ${ruleset}.`,
    tally.unrevealed > 0 && `Server dice (${tally.unrevealed}): their seed stays secret until the fight is over.`,
    tally.reported > 0 && `Reported dice (${tally.reported}): they were rolled elsewhere.`,
    chain.withheld.size > 0 && `The secret sheet parts of ${[...chain.withheld].join(', ')} are left out.`,
    skipped.actions.length > 0 && `Actions that rest on those secrets: ${skipped.actions.join(', ')}.`,
    skipped.rulings.length > 0 && `Rulings that rest on those secrets: ${skipped.rulings.join(', ')}.`,
    chain.textsLeftOut > 0 && `Pieces of free text that are left out: ${chain.textsLeftOut}.`,
  ];
  return notes.filter((note) => note !== false);
}
