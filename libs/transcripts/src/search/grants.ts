import { nameOfModifier } from './labels';
import { isTableTalk } from '../english/registers';
import { withoutWorking } from '../english/tokens';
import type { Line, Said } from '../script/script';
import { remarks } from '../script/sentences';
import { CLAIM } from './costs';
import type { Proposal } from './rehearsal';

/** A bonus or a penalty that someone named: "it is dark, -10". */
export interface Grant {
  readonly line: Said;
  readonly amount: number;
  readonly cost: number;
}

const [BONUS, PENALTY] = [/^(?:bonus|extra|easier|more|plus)$/, /^(?:penalty|harder|fewer|less|minus)$/];
const MOST_TRIED = 4;

export function grantsIn(script: readonly Line[]): Grant[] {
  return script.flatMap((line) => {
    if (line.kind !== 'said' || line.register === 'speech' || line.isRollsOwnRow) return [];
    const isGms = line.voice === 'gm';
    if (!isGms && !(isTableTalk(line.register) && remarks(line, 'granting'))) return [];
    const tokens = remarks(line, 'granting') ? line.tokens : withoutWorking(line.tokens);
    return tokens.flatMap(({ number = 0, isSigned }, at) => {
      const near = tokens.slice(Math.max(0, at - 2), at + 3).map(({ word }) => word);
      const sign = isSigned
        ? 1
        : near.some((word) => PENALTY.test(word))
          ? -1
          : near.some((word) => BONUS.test(word))
            ? 1
            : 0;
      return number * sign === 0
        ? []
        : { line, amount: number * sign, cost: isGms ? CLAIM.grantedByGm : CLAIM.grantedByPlayer };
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
        amount,
        change: {
          declaration: { ...declaration, modifiers: [{ name: nameOfModifier(grant), amount, to }] },
          sentences: [...sentences, grant.line],
        },
      })),
    ),
  );
}
