import type { Fact } from '../fight/facts';
import type { Fight } from '../fight/fight';
import { nameIn } from '../fight/narration';
import { cutTo, ELLIPSIS, type Medium } from './medium';

/** What a line that is too long keeps, the most needed first. */
const NEEDS = ['result', 'headline', 'next', 'exits', 'dice', 'harm', 'detail', 'arithmetic', 'chatter'] as const;
export type Need = (typeof NEEDS)[number];

/** One sentence of a line, in its wordings from the briefest up. A later one replaces an earlier, if there is room. */
export type Sentence = readonly { readonly need: Need; readonly text: string }[];

const EXITS: Partial<Record<Fact['type'], string>> = {
  CombatantFell: 'Down',
  CombatantFled: 'Fled',
  CombatantYielded: 'Yielded',
};

const NEED_OF: Partial<Record<Fact['type'], Need>> = {
  FightEnded: 'result',
  FightResumed: 'result',
  FightUndetermined: 'result',
  TurnStarted: 'next',
  CombatantRose: 'exits',
  ResponseAwaited: 'exits',
  DamageTaken: 'harm',
  HealthRestored: 'harm',
  WoundTaken: 'harm',
  WoundsEscalated: 'harm',
};

/** A flood of guesses must not push out what came of the action. */
const MOST_ANNOUNCEMENTS = 3;

/** How each of a step's facts is told when room is short. All who left the fight in one way share a sentence. */
export function briefly(fight: Fight, facts: readonly Fact[], tell: (fact: Fact) => string): (fact: Fact) => Sentence {
  const chatter = new Set<Fact>(facts.filter(({ type }) => type === 'Announced').slice(MOST_ANNOUNCEMENTS));
  return (fact) => {
    const exit = EXITS[fact.type];
    if (!exit) return [{ need: chatter.has(fact) ? 'chatter' : (NEED_OF[fact.type] ?? 'detail'), text: tell(fact) }];
    const alike = facts.filter(({ type }) => type === fact.type);
    if (fact !== alike.at(-1)) return [];
    const names = alike.flatMap((one) => ('combatant' in one && one.combatant ? nameIn(fight, one.combatant) : []));
    return [
      { need: 'next', text: `${exit}: ${names.length} of ${fight.combatants.length}` },
      { need: 'exits', text: names.length === 1 ? tell(fact) : `${exit}: ${names.join(', ')}` },
    ];
  };
}

/** A headline that names every target may not take the room of what happened to them. */
const HEADLINE_SHARE = 1 / 4;

export const shortHeadline = (headline: string, { most, sizeOf }: Medium) =>
  cutTo(headline, { most: most * HEADLINE_SHARE, sizeOf });

/** The sentences that fit, in their order. An ellipsis says that there was more. */
export function shortLine(start: string, sentences: readonly Sentence[], { most, sizeOf }: Medium): string {
  const said = sentences.map(() => '');
  const costOf = (text = '') => (text === '' ? 0 : sizeOf(` ${text}`));
  let room = most - sizeOf(start) - costOf(ELLIPSIS);
  const wordings = sentences.flatMap((sentence, place) => sentence.map((wording) => ({ ...wording, place })));
  for (const { text, place } of wordings.sort((a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need))) {
    const cost = costOf(text) - costOf(said[place]);
    if (text === '' || cost > room) continue;
    said[place] = text;
    room -= cost;
  }
  return [start, ...said.filter(Boolean), ELLIPSIS].join(' ');
}
