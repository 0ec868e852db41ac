import { isData } from '#engine';
import { mentions } from '../../scene/names';
import { figure, verdict } from '../claims';
import { DAMAGE, FAILED, HEALTH, hitOrMiss, namedEntries, SUCCEEDED } from './common';
import { choiceByWords, type GameReader, type Turn } from './game-reader';

const MANEUVERS: Record<string, RegExp> = {
  dodge: /\b(?:dodg|duck|sidestep)/i,
  block: /\b(?:block|parr[yi])/i,
  transevasion: /\b(?:transeva|teleport)/i,
  reversal: /\brevers/i,
  save: /\b(?:saves?|saving|resists?)\b/i,
};

const attacksNamed = ({ actor, words }: Turn) =>
  namedEntries(actor.sheet.attacks).filter(({ name }) => mentions(words, name));

export const fightingLevel: GameReader = {
  claims: [
    figure(
      'total',
      'outcome',
      /\b(?:total|initiative)(?: initiative)?(?: of| is|:| =)? ?(\d[\d,]{0,8})$|\d ?\+ ?\d{1,9} ?= ?(\d[\d,]{0,8})$/i,
    ),
    DAMAGE,
    HEALTH,
    ...hitOrMiss('outcome'),
    verdict('defended', 'outcome', false, `(?:(?:dodge|block|save) )?(?:${FAILED})`),
    verdict('defended', 'outcome', true, `dodged|blocked|reversed|saved|evaded|defended|${SUCCEEDED}`),
  ],
  // Someone who is hit may take it, keep the slot, and strike back.
  typeOf(turn) {
    const defends = Object.values(MANEUVERS).some((cue) => cue.test(turn.words));
    return turn.isAwaited && !defends && (attacksNamed(turn).length > 0 || /\btakes? (?:the|it)\b/i.test(turn.words))
      ? 'attack'
      : undefined;
  },
  choices(type, turn) {
    const { actor, words } = turn;
    if (type === 'defend') {
      const { options, ...choice } = choiceByWords('maneuver', 'which defence this is', MANEUVERS, words);
      const known = isData(actor.sheet.defenses) ? Object.keys(actor.sheet.defenses) : [];
      const theirs = options.filter(
        (option) => choice.cued.includes(option) || known.includes(String(option.maneuver)),
      );
      return [{ ...choice, options: theirs.length > 0 ? theirs : options }];
    }
    if (type !== 'attack') return [];
    const chions = /\b(\d[\d,]{0,9}) chions\b/i.exec(words)?.[1];
    const asField = ({ name }: { name: string }) => ({
      attack: name,
      ...(chions && { chions: Number(chions.replaceAll(',', '')) }),
    });
    return [
      {
        about: 'which attack this is',
        options: namedEntries(actor.sheet.attacks).map(asField),
        cued: attacksNamed(turn).map(asField),
      },
    ];
  },
};
