import { avrae } from './avrae';
import { DICE, EXPRESSION, readFaces } from './notation';
import { fromGroups, TOTAL, wording, type Groups, type Shown, type Wording } from './wording';

const MAIDEN_ROLLER = String.raw`^(?:(?:🎲|:game_die:) ?)?(?<roller>[^:]{1,64}?)`;
const MAIDEN_REQUEST = new RegExp(
  String.raw`${MAIDEN_ROLLER} (?:Request: \[?(?<expression>[^:\]]{1,80}?)\]?(?: (?:[^:]{1,80}: )??Rolls?:.{0,400})?|Rolls:.{0,400})$`,
  'u',
);
const MAIDEN_DICE = String.raw`(?<lists>\[[-\d, \[\]+*/~]{1,400}?)(?: Rerolls: \d{1,3})?(?: (?<equals>=|Result:) ${TOTAL}(?<successes> success)?|$| (?=Reason))(?<rest>.{0,300})`;

/** A paste loses the strike-through. Lists of dice that count have a sign between them, so a list without one was struck. */
const restruck = (lists: string): string => lists.replace(/(?<=\] )\[[\d, ]{1,200}\]/g, '~~$&~~');

/** Dice Maiden lists a dropped die among the rest and again after them. */
function maidenRoll(groups: Groups): Shown {
  const { faces, dropped } = readFaces(restruck(groups.lists ?? ''));
  for (const face of dropped) if (faces.includes(face)) faces.splice(faces.lastIndexOf(face), 1);
  const request = groups.expression ?? /Request: \[?([^\]]{1,80})/.exec(groups.rest ?? '')?.[1];
  const expression = request?.replace(/^(?:(?:s|p|nr|ul) ){1,4}/, '');
  const reason = /Reason: (.{1,80}?)(?: Request:|$)/.exec(groups.rest ?? '')?.[1];
  const label = [groups.label?.replace(/^Set \d+$/, ''), reason].filter(Boolean).join(' ') || undefined;
  return {
    ...fromGroups({ ...groups, expression, label }),
    faces,
    dropped,
    countsSuccesses: groups.successes !== undefined || /[\d ]t\d/.test(expression ?? ''),
  };
}

const REQUEST = String.raw`Request: \[?(?<expression>[^:\]]{1,80}?)\]?`;
/** A label, or `Set 1`, follows the request. Without markdown only the end of the dice shows where it begins. */
const LABELLED = String.raw`Request: (?<expression>(?:(?:s|p|nr|ul) ){0,4}${EXPRESSION}|[^:\s]{1,40}) (?<label>[^:]{1,80}): (?:Roll: )?`;

const diceMaiden = [
  wording('Dice Maiden', String.raw`${MAIDEN_ROLLER} (?:${REQUEST} )?Rolls?: ${MAIDEN_DICE}`, (groups) =>
    // Before it showed the request, it always said "Result".
    groups.expression === undefined && groups.equals !== 'Result:' ? [] : maidenRoll(groups),
  ),
  wording('Dice Maiden', String.raw`${MAIDEN_ROLLER} ${LABELLED}${MAIDEN_DICE}`, maidenRoll),
  // The later rows of a set, or of several requests in one command, belong to the name on the first.
  wording(
    'Dice Maiden',
    String.raw`^(?:${REQUEST} )?(?:(?<label>[^:]{1,80}): )??(?:Roll: )?${MAIDEN_DICE}`,
    (groups, around) => {
      const request = [...around.before(), around.heading].map((row) => MAIDEN_REQUEST.exec(row)?.groups).find(Boolean);
      if (!request || groups.total === undefined) return [];
      const expression = groups.expression ?? request.expression?.replace(/^\d\d? /, '');
      return maidenRoll({ ...groups, roller: request.roller, expression });
    },
  ),
  // A flag can hide the faces.
  wording(
    'Dice Maiden',
    String.raw`${MAIDEN_ROLLER} (?:${LABELLED}|${REQUEST.replace('expression', 'plain')} )(?:=|Result:) ${TOTAL}(?<rest>.{0,300})`,
    (groups) => maidenRoll({ ...groups, expression: groups.expression ?? groups.plain }),
  ),
];

const rollem = wording(
  'Rollem',
  String.raw`^(?:(?<roller>@[^,]{1,64}|<@!?\d{1,20}>), )?(?:'(?<label>.{1,80}?)', )? {0,2}(?:${TOTAL}|Success!|Failure!) {1,3}⟵ (?<working>.{1,600})`,
  (groups) => {
    const lists = /\[([\d, ~!]{1,300})\] {0,2}/g;
    // A comparison, or a bonus to each die, puts its outcome before a further arrow. The dice as rolled come last.
    const steps = (groups.working ?? '').split('⟵');
    const working = steps.at(-1)?.trim() ?? '';
    const faces = [...working.matchAll(lists)].map((list) => list[1]).join(', ');
    const compared = groups.total === undefined ? /^-?\d{1,9}/.exec(steps[0] ?? '')?.[0] : undefined;
    const expression = working.replace(lists, '').replace(compared ? / [<>=]{1,2} \d+$/ : /$/, '');
    const shown = fromGroups({ ...groups, total: groups.total ?? compared, faces, expression });
    return faces === '' ? [] : { ...shown, countsSuccesses: /<<|>>/.test(expression) };
  },
);

const sidekick = wording(
  'Sidekick',
  String.raw`^(?<roller>@[^:]{1,64}|<@!?\d{1,20}>): (?<expression>${DICE}\S{0,30})(?: (?<label>[^=]{1,80}?))? {1,2}= (?<working>\([-\d+*/~_() ]{1,300}?)(?<successes>, -?\d{1,3} success(?:es)?\))?[-\d+*/ ]{0,30} = ${TOTAL}`,
  ({ working = '', label, ...groups }) => {
    const countsSuccesses = groups.successes !== undefined;
    const lists = working.match(/\([^()]*/g)?.join(' ') ?? '';
    // In a pool the dice that are struck out were rolled and failed; they are not dropped.
    const faces = countsSuccesses ? lists.replaceAll('~~', ' ') : lists;
    return { ...fromGroups({ ...groups, faces, label: label?.trim() || undefined }), countsSuccesses };
  },
);

export const DISCORD_BOTS: Wording[] = [avrae, ...diceMaiden, rollem, sidekick];
