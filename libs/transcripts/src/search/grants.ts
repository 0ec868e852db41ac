import { isTableTalk } from '../english/registers';
import { withoutWorking } from '../english/tokens';
import type { Lexicon } from '../script/lexicon';
import type { Line, Said } from '../script/script';
import { remarks } from '../script/sentences';
import { CLAIM } from './costs';
import type { Proposal } from './rehearsal';

/** A bonus or a penalty that someone named: "it is dark, -10". */
export interface Grant {
  readonly line: Said;
  readonly amount: number;
  readonly isGms: boolean;
  /** It may hold for more than the next roll: the dark, or everyone's footing. */
  readonly isLasting: boolean;
}

const [BONUS, PENALTY] = [/^(?:bonus|extra|easier|more|plus)$/, /^(?:penalty|harder|fewer|less|minus)$/];
const MOST_TRIED = 4;
/** How many sentences and rolls a grant stays fresh for. */
const FRESH = 12;

export function grantsIn(script: readonly Line[], lexicon: Lexicon): Grant[] {
  // An account that only ever talks of the sums is a player's.
  const gms = new Set(
    script.flatMap((line) =>
      line.voice === 'gm' && (line.kind === 'throw' || line.register === 'prose') ? line.speaker : [],
    ),
  );
  return script.flatMap((line) => {
    if (line.kind !== 'said' || line.register === 'speech' || line.isRollsOwnRow) return [];
    const [isGms, isGranting] = [gms.has(line.speaker), remarks(line, 'granting')];
    const isAlone = line.tokens.length === 1 && line.entry.rolls.length === 0;
    if (!isGms && !(isTableTalk(line.register) && (isAlone || isGranting))) return [];
    const tokens = isGranting ? line.tokens : withoutWorking(line.tokens);
    const usual = lexicon.claimSigns.find(tokens).filter(({ phrase }) => phrase !== '#%' && !isGranting);
    return tokens.flatMap(({ number = 0, isSigned }, at) => {
      const near = tokens.slice(Math.max(0, at - 2), at + 3).map(({ word }) => word);
      const sign = isSigned
        ? 1
        : near.some((word) => PENALTY.test(word))
          ? -1
          : Number(near.some((word) => BONUS.test(word)));
      const isUsual = usual.some(
        ({ entry, from, to }) =>
          from <= at &&
          at < to &&
          (entry.kind !== 'claim' || entry.words.known !== 'threshold') &&
          !/dice|die/.test(tokens[at + 1]?.word ?? ''),
      );
      return number * sign === 0 || (isUsual && isSigned)
        ? []
        : { line, amount: number * sign, isGms, isLasting: isGranting || remarks(line, 'everyone') };
    });
  });
}

/** The ways in which the latest grants may bear on an action. Tables give a sign to either the roll or what it needs. */
export function withGrants(grants: readonly Grant[], before: number, proposal: Proposal, values: readonly string[]) {
  const { declaration, sentences = [] } = proposal;
  if (declaration.modifiers) return [];
  const latest = grants.filter(({ line }) => line.at <= before).slice(-MOST_TRIED);
  return latest.flatMap((grant) =>
    values.flatMap((to) =>
      [grant.amount, -grant.amount].map((amount) => ({
        grant,
        cost:
          grant.isGms && (grant.isLasting || before - grant.line.at <= FRESH)
            ? CLAIM.grantedByGm
            : CLAIM.grantedByPlayer,
        change: {
          declaration: {
            ...declaration,
            modifiers: [{ name: `As said on line ${grant.line.place.line}`, amount, to }],
          },
          sentences: [...sentences, grant.line],
        },
      })),
    ),
  );
}
