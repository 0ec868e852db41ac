import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Button } from '../ui';
import type { Mark } from './marks';

const STEP_MS = 1_400;

interface TransportProps {
  readonly action: number;
  readonly length: number;
  readonly marks: ReadonlyMap<number, Mark>;
  readonly seek: (action: number) => void;
}

/** A key is ours unless what has the focus uses it. */
function isOurs({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey || !(target instanceof Element) || document.querySelector('dialog[open]'))
    return false;
  if (target.matches('input[type=range]')) return key.length === 1;
  return !target.matches('input, select, textarea') && !(key === ' ' && target.matches('button, summary'));
}

export function Transport({ action, length, marks, seek }: TransportProps) {
  const [playing, setPlaying] = useState(false);
  if (playing && action >= length) setPlaying(false);
  const toggle = () => {
    if (action >= length) seek(0);
    setPlaying(!playing);
  };

  const advance = useEffectEvent(() => seek(action + 1));
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => advance(), STEP_MS);
    return () => clearInterval(timer);
  }, [playing]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const marked = [...marks.keys()];
    const commands: Readonly<Record<string, () => void>> = {
      ArrowLeft: () => seek(action - 1),
      ArrowRight: () => seek(action + 1),
      Home: () => seek(0),
      End: () => seek(length),
      ' ': toggle,
      n: () => seek(marked.find((number) => number > action) ?? marked[0] ?? action),
      p: () => seek(marked.findLast((number) => number < action) ?? marked.at(-1) ?? action),
    };
    const command = commands[event.key];
    if (!command || !isOurs(event)) return;
    event.preventDefault();
    command();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div className="transport" role="group" aria-label="Playback">
      <Button variant="quiet" icon={SkipBack} aria-label="To the start" onClick={() => seek(0)} />
      <Button icon={ChevronLeft} aria-label="Previous action" onClick={() => seek(action - 1)} />
      <Button
        variant="primary"
        icon={playing ? Pause : Play}
        aria-label={playing ? 'Pause' : 'Play'}
        onClick={toggle}
      />
      <Button icon={ChevronRight} aria-label="Next action" onClick={() => seek(action + 1)} />
      <Button variant="quiet" icon={SkipForward} aria-label="To the end" onClick={() => seek(length)} />
      <span className="position">
        <strong>{action}</strong> / {length}
      </span>
    </div>
  );
}
