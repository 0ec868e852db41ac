import { unaccented } from '#engine';

/** Enough to order by, and it bounds a cursor's length. */
const PLACE = /^.{0,64}/su;

/** Where a name stands in the list of characters. */
export function placeOf(name: string): string {
  return PLACE.exec(unaccented(name).replace(/[\s_-]/g, ''))?.[0] ?? '';
}

/** It holds the place that a page's last character had, since a rename may move them before the next page is read. */
export function cursorAfter({ id, name }: { readonly id: string; readonly name: string }): string {
  return `${id}.${Buffer.from(placeOf(name)).toString('base64url')}`;
}

/** A character's id alone stands for their present place. */
export function readCursor(cursor: string): { id: string; place: string | null } {
  const [id = '', place] = cursor.split('.');
  return { id, place: place === undefined ? null : Buffer.from(place, 'base64url').toString() };
}
