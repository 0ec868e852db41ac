import { EyeOff } from 'lucide-react';
import type { Hideable } from '#encounters';
import { post } from '../api/client';
import { useFight } from '../fight/context';
import { ConfirmButton } from '../ui';
import { inWords } from './hidings';

const ROUTES = {
  post: 'hidden-posts',
  line: 'hidden-lines',
  title: 'hidden-title',
  reason: 'hidden-reasons',
  seed: 'hidden-seeds',
} as const satisfies Readonly<Record<Hideable['what'], string>>;

/** For staff who may judge the fight. It belongs beside text that is still on show. */
export function HideButton({ text, label }: { text: Hideable; label: string }) {
  const { path, fight } = useFight();
  if (!fight.you.judges) return null;
  const { what, ...which } = text;
  return (
    <ConfirmButton
      compact
      icon={EyeOff}
      label={label}
      title={`Hide ${inWords(text)}?`}
      row={JSON.stringify(text)}
      reason="Why (the fight's readers see this)"
      send={(reason) => post(`${path}/${ROUTES[what]}`, { ...which, reason })}
    >
      Its text goes from every page, search and bundle, and cannot be brought back here. The store and its backups still
      hold it.
    </ConfirmButton>
  );
}
