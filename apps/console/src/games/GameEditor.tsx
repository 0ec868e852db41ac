import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useNavigate, useParams } from 'react-router';
import type { OwnGameView } from '@application/games/games.types';
import example from '../../../../examples/games/first-blood.yaml?raw';
import reference from '../../../../docs/game-files.md?url';
import tutorial from '../../../../docs/game-tutorial.md?url';
import { post } from '../api/client';
import { useGet } from '../api/queries';
import { useFormDraft } from '../forms/use-form-draft';
import { saveAs } from '../lib/save-as';
import { Button, Card, Form, Loaded, TextArea } from '../ui';
import { CheckResult } from './CheckResult';
import { PublishCard } from './PublishCard';
import { TrialCard } from './TrialCard';
import { Versions } from './Versions';
import './games.css';

export default function GameEditor() {
  const { id } = useParams();
  const query = useGet(id ? `/v1/games/${encodeURIComponent(id)}` : undefined);
  return id ? <Loaded query={query}>{(game) => <Editor key={id} game={game} />}</Loaded> : <Editor />;
}

function Editor({ game }: { game?: OwnGameView }) {
  const navigate = useNavigate();
  const area = useRef<HTMLTextAreaElement>(null);
  // A draft remembers the version that it began from, since someone else may publish while it lies there.
  const draft = useFormDraft(`game.${game?.id ?? ''}`, { text: game?.definition ?? '', from: game?.version ?? 0 });
  const { text, from } = draft.value;
  const setText = (next: string) => draft.set({ text: next, from });
  const check = useMutation({
    mutationFn: (definition: string) => post('/v1/games/check', { definition }),
  });
  const checked = check.variables === text ? check.data : undefined;
  const onPublished = draft.dropThen<OwnGameView>(() => navigate('/admin/games'));

  const also =
    text === '' ? (
      <Button onClick={() => setText(example)}>Start from an example</Button>
    ) : (
      <Button onClick={() => saveAs(`${game?.id ?? 'game'}.yaml`, new Blob([text]))}>Download</Button>
    );
  return (
    <>
      <Card title={game ? game.name : 'A new game'} className="game-editor">
        <p className="muted">
          Type or paste a game file. See the <a href={tutorial}>tutorial</a> and the <a href={reference}>reference</a>.
        </p>
        <Form write={check} onSubmit={() => check.mutate(text)} submit="Check" draft={draft} also={also}>
          <TextArea
            label="Game file"
            ref={area}
            rows={22}
            wrap="off"
            spellCheck={false}
            autoCapitalize="off"
            required
            value={text}
            onChange={setText}
          />
        </Form>
        <div role="status" className="stack">
          {check.data && (
            <CheckResult check={check.data} isStale={!checked} goTo={(line) => selectLine(area.current, line)} />
          )}
        </div>
      </Card>
      {checked?.game && <TrialCard key={text} definition={text} game={checked.game} />}
      {checked?.game && (
        <PublishCard
          {...{ check: checked, game: checked.game, definition: text, onPublished }}
          from={checked.game.id === game?.id ? from : 0}
        />
      )}
      {game && <Versions game={game} onLoad={(definition) => draft.set({ text: definition, from: game.version })} />}
    </>
  );
}

function selectLine(area: HTMLTextAreaElement | null, line: number): void {
  if (!area) return;
  const lines = area.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 2;
}
