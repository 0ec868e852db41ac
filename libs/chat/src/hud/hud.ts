import type { Member } from '#access';
import { askerOf, type Encounters, type EncounterSummary, type FightSearch } from '#application';
import { type ViewedFight, viewMoves } from '#encounters';
import { type Action, actionRulesOf, nameIn } from '#engine';
import { wordsFor } from '../moves/offers';
import { fieldsOf } from '../moves/shapes';
import { whoIsNext } from '../telling/situation';
import { type Button, type Dialog, lookAlike, pageOf, writeDialog } from './dialog';
import { questionAfter } from './questions';

export interface HudRequest {
  readonly fight?: string | undefined;
  /** What has been chosen so far, written as a query string. */
  readonly picks?: string | undefined;
  /** The first button to show. */
  readonly from?: number | undefined;
}

const HUD = '/v1/hud';
const MOST_FIGHTS = 12;
/** Where llSay cuts a line. */
const SAID_BYTES = 1024;
const BEGAN = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
  timeZone: 'UTC',
});

function pathOf({ fight = '', picks, from }: HudRequest): string {
  const query = { fight, ...(picks && { picks }), ...(from && { from: String(from) }) };
  return `${HUD}?${new URLSearchParams(query).toString()}`;
}

/** The menus of a Second Life HUD. The script only shows them, so it serves for any game and any fight. */
export class Hud {
  constructor(
    private readonly encounters: Encounters,
    private readonly search: FightSearch,
  ) {}

  async menu(wearer: Member, request: HudRequest): Promise<string> {
    const mine = { player: 'me', result: 'unfinished', limit: MOST_FIGHTS } as const;
    const { encounters: running } = await this.search.search(wearer, mine);
    const only = running.length === 1 ? running[0]?.id : undefined;
    const others = running.length > 1 && !request.picks ? [{ label: 'Another fight', path: HUD }] : [];
    // The fight of the last touch may have ended since.
    for (const asked of [request, { fight: only }]) {
      if (asked.fight === undefined) continue;
      const dialog = await this.encounters.read(asked.fight, askerOf(wearer), (viewed) =>
        viewed.encounter.result ? undefined : movesIn(viewed, asked, others),
      );
      if (dialog) return writeDialog(dialog);
    }
    return writeDialog(whichOf(running));
  }
}

function whichOf(running: readonly EncounterSummary[]): Dialog {
  if (running.length === 0) return { prompt: 'You are in no fight just now.', home: HUD, buttons: [] };
  const nameOf = ({ title, combatants }: EncounterSummary) => title ?? combatants.map(({ name }) => name).join(' v ');
  // Where their names do not tell them apart, a button says when its fight began, and the prompt has the rest.
  const areAlike = lookAlike(running.map(nameOf));
  const buttons = running.map((fight, index) => ({
    label: areAlike ? `${index + 1}: ${BEGAN.format(new Date(fight.date))} UTC` : nameOf(fight),
    path: pathOf({ fight: fight.id }),
  }));
  const key = running.map((fight, index) => `${index + 1}: ${nameOf(fight)} (${fight.ruleset}, ${fight.kind}).`);
  return { prompt: ['Which fight? The newest comes first.', ...(areAlike ? key : [])].join(' '), home: HUD, buttons };
}

function movesIn(viewed: ViewedFight, request: HudRequest, others: readonly Button[]): Dialog {
  const { id, history } = viewed.encounter;
  const { moves, due } = viewMoves(viewed);
  const legal = moves.flatMap(({ yours, examples }) => (yours ? examples : []));
  const picks = Object.fromEntries(new URLSearchParams(request.picks));
  const { prompt, choices } = questionAfter(legal, picks, (action, field) => inWords(viewed, action, field));
  const buttons = choices.map(({ label, ...next }) =>
    'action' in next
      ? { label, path: `/v1/encounters/${id}/actions?bytes=${SAID_BYTES}`, body: next.action }
      : { label, path: pathOf({ fight: id, picks: new URLSearchParams(next.picks).toString() }) },
  );
  return {
    prompt: `${due.length > 0 ? whoIsNext(history.fight, due) : ''} ${prompt || 'You have no move.'}`,
    home: pathOf({ fight: id }),
    buttons: pageOf([...buttons, ...others], request.from ?? 0, (from) => pathOf({ ...request, from })),
  };
}

function inWords({ encounter: { history }, ruleset }: ViewedFight, action: Action, name: string): string {
  if (name === 'actor') return nameIn(history.fight, action.actor ?? '');
  const rule = actionRulesOf(ruleset())[action.type];
  const field = rule && fieldsOf(action.type, rule).find((one) => one.name === name);
  return field ? wordsFor(history.fight, field, Reflect.get(action, name)) : action.type;
}
