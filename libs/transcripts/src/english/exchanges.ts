import type { Token } from './tokens';

const WINNING = /^(?:wins?|won|winner)$/;
const FIGHT = /^(?:fight|duel|bout|match|battle|combat|spar|nobody|neither)$/;
/** Who wins by the rules of a roll, where a fight is won by someone with a name. */
const ROLE = /^(?:defender|attacker|defen[cs]e|attack|dodge|parry|block|high(?:er|est)?|low(?:er|est)?|ties?|rolls?)$/;
const CONTEST = /^(?:exchange|clash|ties?|tiebreak(?:er)?|rolls?|rolloff|init|initiative|toss|contest|check|round)$/;
const OCCASION = /^(?:ties?|tied|init|initiative|exchange)$/;
const REACH = 3;

/** Whether a sentence tells who wins something less than the fight: "tie, defender wins", "Kit wins the roll". */
export function isOfAnExchange(tokens: readonly Token[]): boolean {
  const words = tokens.map(({ word }) => word);
  const at = words.findIndex((word) => WINNING.test(word));
  if (at === -1 || words.some((word) => FIGHT.test(word))) return false;
  const following = words.slice(at + 1, at + 1 + REACH);
  // "Kit wins in round 4" tells when.
  const won = /^(?:in|after)$/.test(following[0] ?? '') ? [] : following;
  return (
    (tokens[at - 1]?.fighter === undefined && ROLE.test(words[at - 1] ?? '')) ||
    won.some((word) => CONTEST.test(word)) ||
    words.slice(0, at).some((word) => OCCASION.test(word))
  );
}
