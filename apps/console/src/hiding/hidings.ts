import type { Hideable, HidingView } from '#encounters';
import { useFight } from '../fight/context';

export function inWords(text: Hideable): string {
  switch (text.what) {
    case 'post':
      return 'this post';
    case 'line':
      return 'this line';
    case 'title':
      return "this fight's title";
    case 'reason':
      return "this ruling's reason";
    case 'seed':
      return 'these words';
  }
}

function covers(hiding: HidingView, text: Hideable): boolean {
  // A line that was hidden with no file named is hidden in every file.
  if (hiding.what === 'line' && text.what === 'line')
    return hiding.line === text.line && (hiding.file ?? text.file) === (text.file ?? hiding.file);
  const fields = new Map(Object.entries(hiding));
  return Object.entries(text).every(([name, value]) => fields.get(name) === value);
}

export function useHiding(text: Hideable): HidingView | undefined {
  return useFight().fight.hidings.findLast((hiding) => covers(hiding, text));
}
