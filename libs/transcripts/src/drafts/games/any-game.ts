import type { Ruleset } from '#engine';
import { plainName } from '../../scene/names';
import { figure, verdict } from '../claims';
import { CHANCE, DAMAGE, FAILED, HEALTH, hitOrMiss, NEEDED, SUCCEEDED } from './common';
import type { GameReader } from './game-reader';

/** For a game with no reader of its own: the wordings that most games share, and each value by its name ("margin: 3"). */
export function anyGame({ actions }: Ruleset): GameReader {
  const values = new Set(Object.values(actions).flatMap((rule) => Object.keys(rule.values ?? {})));
  const byName = [...values].map((value) =>
    figure(value, 'outcome', new RegExp(`^${plainName(value).replace(/[^\w ]/g, '')}(?::| =)? (-?\\d{1,9})%?$`, 'i')),
  );
  return {
    claims: [
      NEEDED,
      CHANCE,
      DAMAGE,
      HEALTH,
      ...hitOrMiss('outcome'),
      verdict('success', 'outcome', true, SUCCEEDED),
      verdict('success', 'outcome', false, FAILED),
      ...byName,
    ],
  };
}
