export interface Paging {
  readonly offset: number;
  readonly limit: number;
}

/** In milliseconds since 1970. `to` is the first moment that is left out. */
export interface TimeSpan {
  readonly from?: number;
  readonly to?: number;
}

export function pageOf<Item>(all: readonly Item[], { offset, limit }: Paging) {
  return { page: all.slice(offset, offset + limit), next: offset + limit < all.length ? offset + limit : null };
}
