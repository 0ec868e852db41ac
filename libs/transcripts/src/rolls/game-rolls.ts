import { DICE, EXPRESSION, readNotation } from './notation';
import { fromGroups, ROLLER, TOTAL, wording, type Groups, type Shown, type Wording } from './wording';

const ASKED = String.raw`(?<expression>${EXPRESSION})`;
const firstPerson = (each: Wording): Wording => ({ ...each, isFirstPerson: true });

/** A range that does not start at 1 is kept as the expression, so that it shows as rigged. */
function fromRange(groups: Groups): Shown {
  const { low = '1', sides } = groups;
  return { ...fromGroups(groups), expression: low === '1' ? `1d${sides}` : `1d${sides}from${low}` };
}

const minecraft = [
  wording(
    'Minecraft',
    String.raw`^${ROLLER} rolled (?<faces>\d{1,9}) \(from (?<low>\d{1,9}) to (?<sides>\d{1,5})\)`,
    fromRange,
  ),
  wording(
    'RPKit',
    String.raw`^${ROLLER} (?:privately )?rolled \((?<faces>[\d+ ]{1,400})\)[^=]{0,60}= ${TOTAL} from ${ASKED}`,
    (groups) => fromGroups({ ...groups, roller: groups.roller?.split('/')[0] }),
  ),
  firstPerson(
    wording(
      'skillroll',
      String.raw`^(?:${ROLLER} )?roll(?:ed|s):? \[?(?<label>\p{L}[\p{L} ]{1,24}(?:\+ ?\p{L}[\p{L} -]{0,24}?)?)\]?(?: ?\([^)]{1,30}\))?:? ?\[ ?(?<faces>(?:\d\d?|[Xx])(?:(?:, ?| )(?:\d\d?|[Xx])){0,29}) ?\]`,
      (groups) => ({ ...fromGroups({ ...groups, label: groups.label?.trim() }), sides: 10 }),
    ),
  ),
];

const secondLife = [
  wording('Firestorm', String.raw`^Total result for ${ASKED}: ${TOTAL}`, (groups, around) => {
    const dice = around.before().slice(0, readNotation(groups.expression ?? '').count);
    const faces = dice.flatMap((row) => /^#\d{1,3} 1d\d{1,5}: (\d{1,5})/.exec(row)?.[1] ?? []).reverse();
    return fromGroups({ ...groups, faces: faces.join(' ') });
  }),
  wording('combat HUD', String.raw`^.{0,64}?is attacked by (?<roller>[^\[]{1,64}) \[${ASKED}\] for an? ${TOTAL}`),
];

const forums = [
  wording(
    'forum dice',
    String.raw`(?:^|\s)Rolled ${ASKED} : (?<faces>\d{1,5}(?:, \d{1,5}){0,50})(?: ?[-+] ?\d{1,5})?, total ${TOTAL}`,
  ),
  wording(
    'forum dice',
    String.raw`^(?:Rolling ${ASKED}: ?)?\((?<faces>[\d+]{1,200})\)[-+\d]{0,12}: Total = ${TOTAL}`,
    (groups, around) =>
      fromGroups({
        ...groups,
        expression: groups.expression ?? /Rolling (\S{1,40}):$/.exec(around.before()[0] ?? '')?.[1],
      }),
  ),
  wording(
    'forum dice',
    String.raw`^(?:(?<label>[^:]{1,80}): )?${ASKED}(?:: \[| ⇒ \()(?<faces>[\d, ]{1,200})[\])][-+\d ]{0,24}= ${TOTAL}`,
  ),
  wording('forum dice', String.raw`(?:^|\s)Rolled \(${ASKED}\) : (?<faces>[\d+ ]{1,200})= ${TOTAL}`, (groups) => {
    const shown = fromGroups(groups);
    return { ...shown, faces: shown.faces?.slice(0, readNotation(groups.expression ?? '').count) };
  }),
  wording(
    'forum dice',
    String.raw`^d(?<sides>\d{1,5}) Results: (?<faces>[\d, ]{1,200})\(Total = ${TOTAL}\)`,
    (groups, around) =>
      fromGroups({ ...groups, expression: /Dice Roll: (\S{1,40})$/.exec(around.before()[0] ?? '')?.[1] }),
  ),
].map(firstPerson);

const ROLLS = String.raw`^(?:${ROLLER} )?(?:has )?[Rr]oll(?:s|ed)`;
const FOR = String.raw`(?: (?:for|to) (?<label>[\p{L} ]{1,40}))?`;
/** The number must end its sentence: "rolls 10 feet away" is prose. */
const END = String.raw`(?:[.!]{0,3}\s{0,2}$|[.!] | ?[(\[])`;

/** In chatter such as "I think she rolled a 4", what precedes the verb is no name. */
function named(build: (groups: Groups) => Shown) {
  return (groups: Groups): Shown | Shown[] => {
    const words = groups.roller?.replace(/ \(.{1,64}\)$/, '').split(' ') ?? [];
    const isPronoun = words.some((word) =>
      /^(?:i|i'?ve|he|she|they|we|you|u|it|who|just|and|but|if|someone)$/i.test(word),
    );
    const isName = words.length <= 1 || (words.length <= 5 && /^\P{Ll}/u.test(words.at(-1) ?? ''));
    return isName && !isPronoun ? build(groups) : [];
  };
}

/** What HUDs, small scripts and players themselves tend to write. */
const plainSpeech = [
  wording(
    'plain',
    String.raw`${ROLLS} (?:an? )?(?<faces>\d{1,5}) \((?<low>\d{1,5}) ?(?:-|to) ?(?<sides>\d{1,5})\)${FOR}`,
    named(fromRange),
  ),
  wording(
    'plain',
    String.raw`${ROLLS} (?:an? )?(?<faces>\d{1,5})(?: out of |/| on an? 1?d| \(1?d)(?<sides>\d{1,5})\)?${FOR}`,
    named(fromGroups),
  ),
  wording(
    'plain',
    String.raw`${ROLLS} (?:an? )?\(?${ASKED}\)?${FOR} ?(?::|=|->|→) {1,2}(?:[\[(](?<faces>[\d,+ ]{1,200})[\])](?:[-+\d ]{0,24}= ${TOTAL})?|(?<alone>-?\d{1,9})(?![\dd]))`,
    named((groups) => fromGroups({ ...groups, total: groups.total ?? groups.alone })),
  ),
  wording('plain', String.raw`${ROLLS}:? (?:an? )?(?<faces>\d{1,3})${FOR}${END}`, named(fromGroups)),
].map(firstPerson);

/** A forum game's own line. Outside a forum it needs its colon, since "Roll 20" is also a web site. */
const typed = firstPerson(
  wording(
    'typed',
    String.raw`(?:^|[:.|,] |[(\[])(?:Dice )?[Rr]oll(?:ed)?(?: \(?(?<expression>${DICE})\)?)?(?<colon> ?[:=])? (?<faces>\d{1,3})(?=$|[.,;!)\]](?!\d)| [^\p{Ll}\d])`,
    (groups, around) => (groups.colon || around.format === 'forum' ? fromGroups(groups) : []),
  ),
);

export const GAME_ROLLS: Wording[] = [...minecraft, ...secondLife, ...forums, ...plainSpeech, typed];
