import { entryOf, type Data } from '#engine';
import type { Match } from '#transcripts';
import { asData } from '../forms/schema';
import { momentOf } from '../lib/typed-dates';
import { identified } from '../play/combatant-ids';
import type { Source } from './source';

/** The game and its fighters, as typed. */
export interface Setup {
  readonly ruleset: string;
  readonly title: string;
  readonly kind: string;
  readonly playedAt: string;
  readonly options: Data;
  readonly combatants: readonly Data[];
}

/** What staff have said about a draft. */
export interface Mends {
  readonly speakers: readonly Match[];
  readonly answers: Readonly<Record<string, string>>;
  readonly edits: Readonly<Record<string, readonly Data[]>>;
}

/** All that staff have given for an import. The draft is worked out afresh from it. */
export interface Plan {
  readonly sources: readonly Source[];
  readonly setup: Setup;
  readonly mends: Mends;
  /** What was given under each game that was chosen before, in case it is chosen again. */
  readonly otherGames: Readonly<Record<string, Pick<Setup, 'options' | 'combatants'> & { readonly mends: Mends }>>;
}

export const NO_PLAN: Plan = {
  sources: [],
  setup: { ruleset: '', title: '', kind: 'pvp', playedAt: '', options: {}, combatants: [] },
  mends: { speakers: [], answers: {}, edits: {} },
  otherGames: {},
};

/** Mends name fighters by id, so from the first one on, an id no longer follows its fighter's name or place. */
export function mended(plan: Plan, change: Partial<Mends>): Plan {
  const setup = { ...plan.setup, combatants: identified(plan.setup.combatants) };
  return { ...plan, setup, mends: { ...plan.mends, ...change } };
}

export function withMatch(plan: Plan, match: Match): Plan {
  return mended(plan, { speakers: [...plan.mends.speakers.filter(({ speaker }) => speaker !== match.speaker), match] });
}

/** Lists another fighter, who is this speaker. */
export function withFighter(plan: Plan, speaker: string, combatant: Data): Plan {
  const combatants = identified([...identified(plan.setup.combatants), combatant]);
  const match = { speaker, role: 'fighter', fighter: combatants.at(-1)?.id } as const;
  return withMatch({ ...plan, setup: { ...plan.setup, combatants } }, match);
}

export function withGame(plan: Plan, ruleset: string): Plan {
  const { setup } = plan;
  const left = { options: setup.options, combatants: setup.combatants, mends: plan.mends };
  const { options, combatants, mends } = entryOf(plan.otherGames, ruleset) ?? { ...NO_PLAN.setup, ...NO_PLAN };
  const otherGames = { ...plan.otherGames, [setup.ruleset]: left };
  return { ...plan, setup: { ...setup, ruleset, options, combatants }, mends, otherGames };
}

/** An answer or an edit goes by a line, as `log:line`, perhaps after a word for the kind of question. */
const LOG_IN_KEY = /(?<=^(?:[a-z]+:)*)\d+(?=:\d)/;

/** The logs after this one each move up a place, and what was said of their lines moves with them. */
export function withoutLog(plan: Plan, index: number): Plan {
  const moved = <Value>(byKey: Readonly<Record<string, Value>>) =>
    Object.fromEntries(
      Object.entries(byKey).flatMap(([key, value]) => {
        const log = Number(LOG_IN_KEY.exec(key)?.[0] ?? -1);
        return log === index ? [] : [[log > index ? key.replace(LOG_IN_KEY, String(log - 1)) : key, value] as const];
      }),
    );
  const { speakers, answers, edits } = plan.mends;
  const mends = { speakers, answers: moved(answers), edits: moved(edits) };
  return { ...plan, sources: plan.sources.toSpliced(index, 1), mends };
}

/** A match or an edit that names someone who is no longer listed is set aside, and holds again if they come back. */
function inForce({ speakers, answers, edits }: Mends, listed: readonly string[]): Mends {
  const brought = Object.values(edits).flatMap((actions) => actions.map(({ combatant }) => asData(combatant)));
  const known = [...listed, ...brought.filter(({ sheet }) => sheet !== undefined).map(({ id }) => id)];
  const isPlayable = ({ actor, target, targets, combatant }: Data) =>
    [actor, target, targets, asData(combatant)['id']].flat().every((id) => id === undefined || known.includes(id));
  return {
    speakers: speakers.filter(({ fighter }) => fighter === undefined || listed.includes(fighter)),
    answers,
    edits: Object.fromEntries(Object.entries(edits).filter(([, actions]) => actions.every(isPlayable))),
  };
}

export function requestOf({ sources, setup, mends }: Plan) {
  const combatants = identified(setup.combatants);
  const fight = {
    ...setup,
    title: setup.title || undefined,
    playedAt: momentOf(setup.playedAt),
    combatants,
  };
  const logs = sources.map(({ id, from, to, shiftMinutes }) => ({ id, from, to, shiftMinutes }));
  const ids = combatants.map(({ id }) => id);
  return { logs, fight, ...inForce(mends, ids) };
}
