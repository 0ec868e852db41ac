import type { Hideable } from '#encounters';
import { inWords, useHiding } from './hidings';

/** Stands where the text was. Nothing, unless staff have hidden it. */
export function WhyHidden({ text }: { text: Hideable }) {
  const hiding = useHiding(text);
  if (!hiding) return null;
  return (
    <p className="muted small">
      Staff have hidden {inWords(text)}. Their reason: <q dir="auto">{hiding.reason}</q>
    </p>
  );
}
