import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';

/** The secret in a link's fragment, which is then taken out of the address bar and the history. */
export function useLinkSecret(name: string): string | null {
  const { pathname, hash } = useLocation();
  const navigate = useNavigate();
  const inAddress = new URLSearchParams(hash.slice(1)).get(name);
  const [kept, keep] = useState(inAddress);
  if (inAddress !== null && inAddress !== kept) keep(inAddress);
  useEffect(() => {
    if (inAddress !== null) void navigate(pathname, { replace: true });
  }, [inAddress, navigate, pathname]);
  return kept;
}
