import { DAY_MS } from '#standings';

export interface DemoSubmission {
  readonly title: string;
  readonly between: readonly [sender: string, opponent: string];
  readonly log: string;
  readonly copy: string;
}

const LINES = [
  'Wasteland Dice: Pip Lantern rolls 64 out of 100',
  'Wasteland Dice: Cinder Vale rolls 27 out of 100',
  'Pip Lantern: /me vaults the crates and swings his wrench at Cinder. (Need 41)',
  'Wasteland Dice: Pip Lantern rolls 72 out of 100',
  'Cinder Vale: /me spits out a tooth and fires at Pip. (Need 39)',
  'Wasteland Dice: Cinder Vale rolls 18 out of 100',
  'Pip Lantern: /me swings again, low and mean. (Need 41)',
  'Wasteland Dice: Pip Lantern rolls 53 out of 100',
  'Cinder Vale: (( gg ))',
];

/** Two players' logs of a fight three weeks ago, which disagree about its last roll. */
export function submission(): DemoSubmission {
  const day = new Date(Date.now() - 21 * DAY_MS).toISOString().slice(0, 10).replaceAll('-', '/');
  const log = LINES.map((line, index) => `[${day} 19:${10 + index}]  ${line}`).join('\n');
  return {
    title: 'Words at the grain depot',
    between: ['pip', 'cinder'],
    log,
    copy: log.replace('rolls 53', 'rolls 35'),
  };
}
