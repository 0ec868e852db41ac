import type { View } from '#engine';
import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { withQuery } from '../api/client';
import { VIEW_NAMES } from './use-timeline';

export interface Moment {
  /** Absent for the latest, which follows a live fight. */
  readonly action?: number;
  readonly view?: View;
}

const ADDRESS_DELAY_MS = 400;
const OWN_CHANGE = 'scrubbed';

const isView = (name: string | null): name is View => name !== null && Object.hasOwn(VIEW_NAMES, name);

function momentIn(search: string, otherwise?: number): Moment {
  const query = new URLSearchParams(search);
  const [action, view] = [query.get('action') ?? '', query.get('view')];
  return { action: /^\d+$/.test(action) ? Number(action) : otherwise, view: isView(view) ? view : undefined };
}

/**
 * The moment on show. The address follows it a little later, since browsers limit how often a page may change that.
 * `arrivals` counts the links that have led here from elsewhere on the page.
 */
export function useMoment(startAt?: number) {
  const { key, pathname, search, hash, ...location } = useLocation();
  const navigate = useNavigate();
  const [held, hold] = useState({ key, moment: momentIn(search, startAt), arrivals: 0, moved: false });
  if (held.key !== key) {
    const arrived = { moment: momentIn(search, startAt), arrivals: held.arrivals + 1, moved: false };
    hold({ ...held, key, ...(location.state !== OWN_CHANGE && arrived) });
  }

  const { moment, arrivals, moved } = held;
  const wanted = withQuery('', { ...moment });
  useEffect(() => {
    if (!moved || wanted === search) return undefined;
    const options = { replace: true, preventScrollReset: true, state: OWN_CHANGE };
    const timer = setTimeout(() => {
      // A link that was just followed changes the address before the page is drawn again, and must not be overruled.
      const hasLeft = window.location.pathname !== pathname || window.location.search !== search;
      if (!hasLeft) void navigate({ pathname, search: wanted, hash }, options);
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [moved, wanted, search, pathname, hash, navigate]);

  const move = (to: Moment) => hold((now) => ({ ...now, moment: { ...now.moment, ...to }, moved: true }));
  return { ...moment, arrivals, move };
}
