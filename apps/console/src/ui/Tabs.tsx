import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router';

/** A row of links. Where it is too long for the screen, the current one is kept in sight. */
export function Tabs({ label, children }: { label: string; children: ReactNode }) {
  const row = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useEffect(() => {
    const current = row.current?.querySelector<HTMLElement>('[aria-current]');
    if (current)
      row.current?.scrollTo({ left: current.offsetLeft - (row.current.clientWidth - current.clientWidth) / 2 });
  }, [pathname]);
  return (
    <nav ref={row} className="tabs" aria-label={label}>
      {children}
    </nav>
  );
}
