import type { LogSummary } from '@application/imports/imports.types';
import { useMutation, useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { Format } from '#transcripts';
import { remove } from '../api/client';
import { EncodingSelect } from '../forms/EncodingSelect';
import { counted } from '../lib/words';
import { Badge, Button, Card, DialogButton, ErrorNotice, Notice, Select } from '../ui';
import { withoutLog } from './plan';
import { logQuery } from './queries';
import { type HowToRead, pathOf, readAgain, type Source } from './source';
import { StretchPicker } from './StretchPicker';
import { Templates } from './Templates';
import { useWork } from './use-work';

const FORMATS: Record<Format, string> = {
  'second-life': 'Second Life, saved',
  'second-life-window': 'Second Life, copied',
  mirc: 'mIRC',
  hexchat: 'HexChat',
  irssi: 'irssi',
  weechat: 'WeeChat',
  znc: 'ZNC',
  irc: 'IRC',
  minecraft: 'Minecraft',
  'discord-json': 'Discord export, JSON',
  'discord-text': 'Discord export, text',
  'discord-csv': 'Discord export, CSV',
  'discord-paste': 'Discord, copied',
  forum: 'Forum',
};
const DATE_ORDERS = Object.entries({ 'day-first': 'Day first', 'month-first': 'Month first' });
const READ_AGAIN_AFTER = ['ambiguous-dates', 'guessed-encoding'];

export function LogCard({ source, index }: { source: Source; index: number }) {
  const { plan, change, isOwn } = useWork();
  const log = useQuery(logQuery(source));
  const onChange = (changed: Partial<Source>) =>
    change((before) => ({
      ...before,
      sources: before.sources.map((each) => (each.file === source.file ? { ...each, ...changed } : each)),
    }));
  // If this fails, the service drops the log by itself in two hours.
  const forget = () => void remove(pathOf(source)).catch(() => undefined);
  const again = useMutation({
    mutationFn: (how: HowToRead) => readAgain(source, how),
    onSuccess(reading) {
      forget();
      onChange(reading);
    },
  });
  const close = () => {
    forget();
    change((before) => withoutLog(before, index));
  };
  const isOneOfSeveral = plan.sources.length > 1;
  const summary = log.data?.summary;
  const error = again.error ?? log.error;

  return (
    <Card
      title={source.name}
      actions={<Button variant="quiet" compact icon={X} aria-label="Remove this log" onClick={close} />}
    >
      <ErrorNotice error={error} retry={() => again.mutate({})} />
      {!summary && !error && <progress aria-label="Reading the log" value={log.data?.progress} />}
      {summary && (
        <>
          <Summary summary={summary} />
          <details
            open={
              summary.format === 'unknown' ||
              summary.notes.some(({ code }) => READ_AGAIN_AFTER.includes(code)) ||
              undefined
            }
          >
            <summary>Read it another way</summary>
            <div className="row bottom">
              <Select
                label="Format"
                blank="Detect"
                choices={Object.entries(FORMATS)}
                value={source.how.format ?? ''}
                onChange={(format) => again.mutate({ format })}
              />
              <Select
                label="Dates"
                blank="Detect"
                choices={DATE_ORDERS}
                value={source.how.dateOrder ?? ''}
                onChange={(dateOrder) => again.mutate({ dateOrder })}
              />
              <EncodingSelect value={source.how.encoding ?? ''} onChange={(encoding) => again.mutate({ encoding })} />
              {!isOwn && (
                <DialogButton label="Roll wordings" title="Your community's roll wordings">
                  {() => <Templates onSaved={() => again.mutate({})} />}
                </DialogButton>
              )}
            </div>
          </details>
          <StretchPicker {...{ source, summary, isOneOfSeveral, onChange }} />
        </>
      )}
    </Card>
  );
}

function Summary({ summary }: { summary: LogSummary }) {
  const { isOwn } = useWork();
  const { format, encoding, messages, rolls, noise, unread, unreadRolls, firstUnread, notes } = summary;
  return (
    <>
      <div className="row">
        <Badge tone={format === 'unknown' ? 'bad' : 'accent'}>
          {format === 'unknown' ? 'No known format' : FORMATS[format]}
        </Badge>
        <Badge>{encoding}</Badge>
        <Badge>{counted(messages, 'message')}</Badge>
        <Badge>{counted(rolls, 'roll')}</Badge>
        {noise > 0 && <Badge>{counted(noise, 'line')} of known noise</Badge>}
        {unread > 0 && <Badge tone="warn">{counted(unread, 'line')} unread</Badge>}
        {unreadRolls > 0 && <Badge tone="warn">{counted(unreadRolls, 'likely roll')} not read</Badge>}
        {rolls > 0 && unread + unreadRolls === 0 && <Badge tone="good">Every line read</Badge>}
      </div>
      {notes.map(({ code, line, message }) => (
        <Notice key={code} tone="warn">
          Line {line}: {message}
        </Notice>
      ))}
      {rolls === 0 && messages > 0 && (
        <Notice>
          No rolls were found. If they were made in another channel, add its log. If your dice bot has a wording of its
          own, {isOwn ? 'ask staff to add it' : 'add that under "Read it another way"'}.
        </Notice>
      )}
      {unread > 0 && (
        <p className="muted small">
          Unread: line {firstUnread.map(({ line }) => line).join(', ')}
          {unread > firstUnread.length && ' and more'}. Each is marked below, with the reason.
        </p>
      )}
    </>
  );
}
