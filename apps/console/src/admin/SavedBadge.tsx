import { Badge } from '../ui';

export function SavedBadge({ isSaved }: { isSaved: boolean }) {
  return <span role="status">{isSaved && <Badge tone="good">Saved</Badge>}</span>;
}
