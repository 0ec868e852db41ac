import { useSearchParams } from 'react-router';

type Changes = Readonly<Record<string, string | number | undefined>>;

/** A page's choices, kept in its address so that they can be linked to. An empty one is left out. */
export function useFilters(): [filters: Readonly<Record<string, string>>, change: (changes: Changes) => void] {
  const [parameters, setParameters] = useSearchParams();
  const change = (changes: Changes) => {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined || value === '') next.delete(name);
      else next.set(name, String(value));
    }
    setParameters(next, { replace: true, preventScrollReset: true, flushSync: true });
  };
  return [Object.fromEntries(parameters), change];
}
