import { Tag } from 'lucide-react';
import { Link } from 'react-router';
import { withQuery } from '../api/client';

/** Each leads to the fights that have it. */
export function TagLinks({ tags }: { tags: readonly string[] }) {
  return tags.map((tag) => (
    <Link key={tag} className="badge tone-neutral" to={withQuery('/fights', { tag })}>
      <Tag />
      <bdi>{tag}</bdi>
    </Link>
  ));
}
