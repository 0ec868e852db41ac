import { avrae } from './avrae';
import { DICE, readFaces } from './notation';
import { fromGroups, TOTAL, wording, type Groups, type Shown, type Wording } from './wording';

const MAIDEN_ROLLER = String.raw`^(?:(?:🎲|:game_die:) ?)?(?<roller>[^:]{1,64}?)`;
const MAIDEN_REQUEST = new RegExp(
  String.raw`${MAIDEN_ROLLER} (?:Request: \[?(?<expression>[^:\]]{1,80}?)\]?(?: Rolls?:.{0,400})?|Rolls:.{0,400})$`,
  'u',
);
const MAIDEN_DICE = String.raw`(?<lists>\[[-\d, \[\]+~]{1,400}?)(?: (?:=|Result:) ${TOTAL}(?<successes> success)?|$| (?=Reason))(?<rest>.{0,300})`;

/** Dice Maiden lists a dropped die among the rest and again after them. */
function maidenRoll(groups: Groups): Shown {
  const { faces, dropped } = readFaces(groups.lists ?? '');
  for (const face of dropped) if (faces.includes(face)) faces.splice(faces.lastIndexOf(face), 1);
  const expression = groups.expression ?? /Request: \[?([^\]]{1,80})/.exec(groups.rest ?? '')?.[1];
  return {
    ...fromGroups({ ...groups, expression, label: /Reason: (.{1,80}?)(?: Request:|$)/.exec(groups.rest ?? '')?.[1] }),
    faces,
    dropped,
    countsSuccesses: groups.successes !== undefined || /[\d ]t\d/.test(expression ?? ''),
  };
}

const diceMaiden = [
  wording(
    'Dice Maiden',
    String.raw`${MAIDEN_ROLLER} (?:Request: \[?(?<expression>[^:\]]{1,80}?)\]? (?:Rolls?: |Set 1: (?:Roll: )?)|Rolls?: )${MAIDEN_DICE}`,
    maidenRoll,
  ),
  wording('Dice Maiden', String.raw`^(?:Set \d\d?: )?(?:Roll: )?${MAIDEN_DICE}`, (groups, around) => {
    const request = MAIDEN_REQUEST.exec(around.heading)?.groups;
    if (!request || groups.total === undefined) return [];
    return maidenRoll({ ...groups, roller: request.roller, expression: request.expression?.replace(/^\d\d? /, '') });
  }),
  // A flag can hide the faces.
  wording(
    'Dice Maiden',
    String.raw`${MAIDEN_ROLLER} Request: \[?(?<expression>[^:\]]{1,80}?)\]? (?:=|Result:) ${TOTAL}`,
  ),
];

const rollem = wording(
  'Rollem',
  String.raw`^(?:(?<roller>@[^,]{1,64}|<@!?\d{1,20}>), )?(?:'(?<label>[^']{1,80})', )? {0,2}(?:${TOTAL}|Success!|Failure!) {1,3}⟵ (?<working>.{1,600})`,
  (groups) => {
    const lists = /\[([\d, ~!]{1,300})\] ?/g;
    const working = groups.working ?? '';
    const faces = [...working.matchAll(lists)].map((list) => list[1]).join(', ');
    return faces === '' ? [] : fromGroups({ ...groups, faces, expression: working.replace(lists, '') });
  },
);

const sidekick = wording(
  'Sidekick',
  String.raw`^(?<roller>@[^:]{1,64}|<@!?\d{1,20}>): (?<expression>${DICE}\S{0,30})(?: (?<label>[^=]{1,80}))? = \((?<faces>[\d+~]{1,300})(?<successes>, \d{1,3} success(?:es)?)?\)[^=]{0,60}= ${TOTAL}`,
  (groups) => ({ ...fromGroups(groups), countsSuccesses: groups.successes !== undefined }),
);

export const DISCORD_BOTS: Wording[] = [avrae, ...diceMaiden, rollem, sidekick];
