import { audit, parseFightFile, playFile } from '#engine';
import { registry } from '#rulesets';
import { duel, recordedActions } from './fights.mjs';
import { echoesPerSecond } from './load.mjs';
import { compare, perSecond, report } from './measure.mjs';
import { startEcho } from './processes.mjs';

const [ACTIONS, FINDINGS] = [20_000, 10];

export async function auditing() {
  // Wrong damage is the dearest slip: the fight never becomes the same again, so each is followed to the end.
  const slip = (action) => ({ ...action, rolls: { hit: 90 }, claims: { damage: 5 } });
  const gap = ACTIONS / FINDINGS;
  const actions = recordedActions(ACTIONS).map((action, index) => (index % gap === gap / 2 ? slip(action) : action));

  function auditFile() {
    const file = parseFightFile({ ...duel(), actions }, registry);
    const { findings } = audit(file.ruleset, playFile(file, () => ({ mode: 'record', quiet: true })).history);
    const weighed = findings.filter(({ decisive }) => decisive !== null);
    if (weighed.length !== FINDINGS) throw new Error(`The audit weighed ${weighed.length} findings.`);
  }

  const echo = await startEcho();
  const result = await compare(
    () => echoesPerSecond(echo),
    () => perSecond(ACTIONS, auditFile),
  );
  report(result, { what: 'actions parsed, judged and audited a second', against: 'echoes a second', target: 2 });
  await echo.stop();
}
