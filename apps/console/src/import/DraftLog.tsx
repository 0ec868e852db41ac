import { Card, Empty } from '../ui';
import { ActionCard } from './ActionCard';
import { LogLine } from './LogLine';
import { passagesOf, type Passage } from './passages';
import type { DraftProps } from './Verdict';
import { Warnings } from './Warnings';

export function DraftLog({ draft, waits }: DraftProps) {
  return (
    <Card title="The log, and what was read from it">
      {draft.actions.length === 0 && (
        <Empty title="No action was found">Match the speakers to the fighters, or choose other lines.</Empty>
      )}
      <ol className="list log-lines">
        {passagesOf(draft).map((passage, index) => (
          <li key={index} className="draft-passage">
            <PassageLines passage={passage} names={draft.logs.map(({ name }) => name)} />
            <div className="stack tight">
              {passage.actions.map((action) => (
                <ActionCard key={action.number} {...{ action, draft, waits }} />
              ))}
              <Warnings warnings={passage.warnings} />
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function PassageLines({ passage: { lines }, names }: { passage: Passage; names: string[] }) {
  return (
    <ol className="log-lines">
      {lines.map((line, index) => {
        const above = lines[index - 1];
        const continues = above?.speaker === line.speaker && above.time === line.time && above.log === line.log;
        const file = names.length > 1 ? names[line.log] : undefined;
        return (
          <LogLine
            key={`${line.log}:${line.line}`}
            {...line}
            {...{ continues, file }}
            isDimmed={line.actions.length === 0}
          >
            {line.actions.length > 0 && (
              <span className="log-links">{line.actions.map((number) => `#${number}`).join(' ')}</span>
            )}
          </LogLine>
        );
      })}
    </ol>
  );
}
