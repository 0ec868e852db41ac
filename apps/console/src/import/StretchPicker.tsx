import type { LogSummary } from '@application/imports/imports.types';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowDownToLine, ArrowUpToLine, Dices } from 'lucide-react';
import { useState } from 'react';
import { withQuery } from '../api/client';
import { useSettled } from '../lib/use-settled';
import { counted } from '../lib/words';
import { Badge, Button, Loaded, Select, TextField } from '../ui';
import { LogLine } from './LogLine';
import { aboutLog } from './queries';
import { pathOf, type Source } from './source';

interface StretchPickerProps {
  readonly source: Source;
  readonly summary: LogSummary;
  readonly isOneOfSeveral: boolean;
  readonly onChange: (source: Source) => void;
}

const numberOf = (text: string) => (text === '' ? undefined : Math.trunc(Number(text)));

/** Chooses the lines of one log that hold the fight. */
export function StretchPicker({
  source,
  summary: { fights, lineCount },
  isOneOfSeveral,
  onChange,
}: StretchPickerProps) {
  const { from, to, shiftMinutes } = source;
  const likely = fights.map((fight) => {
    const when = fight.time?.slice(0, 16).replace('T', ' ') ?? `Line ${fight.from}`;
    return [`${fight.from}-${fight.to}`, [when, counted(fight.rolls, 'roll'), ...fight.rollers].join(', ')] as const;
  });
  const choose = (range: string) => {
    const [first, last] = range.split('-').map(numberOf);
    onChange({ ...source, from: first, to: last });
  };
  const start = useSettled(Math.max(1, from ?? 1));
  const line = { type: 'number', min: 1, max: lineCount };

  return (
    <>
      <div className="fields">
        {likely.length > 0 && (
          <Select
            whole
            label="Likely fights"
            blank={from || to ? 'The lines chosen below' : 'The whole log'}
            choices={likely}
            value={likely.find(([range]) => range === `${from}-${to}`)?.[0] ?? ''}
            onChange={choose}
          />
        )}
        <TextField
          {...line}
          label="From line"
          placeholder="1"
          value={String(from ?? '')}
          onChange={(text) => onChange({ ...source, from: numberOf(text) })}
        />
        <TextField
          {...line}
          label="To line"
          placeholder={String(lineCount)}
          value={String(to ?? '')}
          onChange={(text) => onChange({ ...source, to: numberOf(text) })}
        />
        {isOneOfSeveral && (
          <TextField
            type="number"
            label="Shift by minutes"
            hint="For another time zone."
            value={String(shiftMinutes ?? '')}
            onChange={(text) => onChange({ ...source, shiftMinutes: numberOf(text) })}
          />
        )}
      </div>
      <Lines key={start} {...{ source, start, onChange }} />
    </>
  );
}

function Lines({ source, start, onChange }: Pick<StretchPickerProps, 'source' | 'onChange'> & { start: number }) {
  const [first, setFirst] = useState(start);
  const page = useQuery({
    ...aboutLog(source, withQuery(`${pathOf(source)}/lines`, { from: first })),
    placeholderData: keepPreviousData,
  });
  const { from = 1, to = Infinity } = source;
  const turnTo = (line: number | null, label: string) =>
    line !== null && (
      <Button compact onClick={() => setFirst(line)}>
        {label}
      </Button>
    );
  return (
    <Loaded query={page}>
      {({ messages, rolls, unread, unreadRolls, previous, next }) => (
        <div
          key={messages[0]?.line}
          className="log-scroll"
          role="group"
          aria-label={`Lines of ${source.name}`}
          tabIndex={0}
        >
          {turnTo(previous, 'Earlier lines')}
          <ol className="log-lines">
            {[...messages, ...unread]
              .sort((a, b) => a.line - b.line)
              .map((each) =>
                'reason' in each ? (
                  <LogLine key={each.line} {...each} time={null} speaker={null} kind="status">
                    <Badge tone="warn">Unread. {each.reason}</Badge>
                  </LogLine>
                ) : (
                  <LogLine key={each.line} {...each} isDimmed={each.lastLine < from || each.line > to}>
                    {unreadRolls.some((line) => line >= each.line && line <= each.lastLine) && (
                      <Badge tone="warn">A roll? Not read</Badge>
                    )}
                    {rolls.some(({ line }) => line >= each.line && line <= each.lastLine) && (
                      <Dices role="img" aria-label="A roll" />
                    )}
                    <Button
                      variant="quiet"
                      compact
                      icon={ArrowUpToLine}
                      aria-label={`Start at line ${each.line}`}
                      onClick={() => onChange({ ...source, from: each.line })}
                    />
                    <Button
                      variant="quiet"
                      compact
                      icon={ArrowDownToLine}
                      aria-label={`End at line ${each.lastLine}`}
                      onClick={() => onChange({ ...source, to: each.lastLine })}
                    />
                  </LogLine>
                ),
              )}
          </ol>
          {turnTo(next, 'Later lines')}
        </div>
      )}
    </Loaded>
  );
}
