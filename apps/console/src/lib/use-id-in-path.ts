import { useParams } from 'react-router';

/** Escaped, so that a crafted link cannot steer a request to another route. */
export function useIdInPath(): string {
  return encodeURIComponent(useParams()['id'] ?? '');
}
