// Audits a fight with no server. Run it where the package is installed: npx tsx audit-offline.mts
import { audit, type AuditReport, parseFightFile, playFile } from 'encounter-log/engine';
import { registry } from 'encounter-log/rulesets';

const sheet = { traits: { physical: 10, social: 6, mental: 6 } };

const file = parseFightFile(
  {
    ruleset: 'trait-challenge',
    combatants: [
      { id: 'ash', name: 'Ash', sheet },
      { id: 'bo', name: 'Bo', sheet },
    ],
    actions: [{ type: 'challenge', actor: 'ash', target: 'bo', rolls: { challenge: 55 }, claims: { chance: 60 } }],
  },
  registry,
);

const report: AuditReport = audit(file.ruleset, playFile(file).history);
for (const { action, rule, message } of report.findings) console.log(`Action ${action} breaks ${rule}: ${message}`);
