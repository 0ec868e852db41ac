import { warnOnLeaving } from './leaving';

const STORE = 'files';

/** Those that the browser would not store. They last as long as the page. */
const inMemory = new Map<string, ArrayBuffer>();

/** Files go into IndexedDB, since local storage holds only a few megabytes. */
function inStore<Result>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest<Result>) {
  return new Promise<Result>((resolve, reject) => {
    const opening = indexedDB.open('encounter-log', 1);
    const fail = () => reject(new Error('This browser does not let the console store files.'));
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = fail;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = fail;
      opening.result.close();
    };
  });
}

export async function keepFile(name: string, bytes: ArrayBuffer): Promise<void> {
  try {
    await inStore('readwrite', (store) => store.put(bytes, name));
  } catch {
    inMemory.set(name, bytes);
    warnOnLeaving(name, true);
  }
}

export async function keptFile(name: string): Promise<ArrayBuffer | undefined> {
  const stored = () => inStore<unknown>('readonly', (store) => store.get(name)).catch(() => undefined);
  const bytes = inMemory.get(name) ?? (await stored());
  return bytes instanceof ArrayBuffer ? bytes : undefined;
}

/** Those whose names begin so; by default, all. */
export async function forgetKeptFiles(prefix = ''): Promise<void> {
  for (const name of [...inMemory.keys()].filter((each) => each.startsWith(prefix))) {
    inMemory.delete(name);
    warnOnLeaving(name, false);
  }
  // Where nothing can be stored, nothing needs forgetting.
  await inStore('readwrite', (store) => store.delete(IDBKeyRange.bound(prefix, `${prefix}\uffff`))).catch(() => {});
}
