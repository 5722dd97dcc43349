// The last class that was marked, where it outlasts the page. It is too large to share the lessons' storage.
import type { HandedIn, MarkedClass, Outcome } from "./marked-class";

const DATABASE = "ringleader-marking";
const STORE = "class";
/** The key of what was handed in. Each outcome is under its student's number. */
const HANDED_IN = "handed-in";

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
  });

/** Undefined where the browser stores nothing more, or there is no database and none is to be made. */
async function transact<T>(work: (store: IDBObjectStore) => Promise<T>, { creates = false } = {}) {
  let database: IDBDatabase | undefined;
  try {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => (creates ? opening.result.createObjectStore(STORE) : opening.transaction?.abort());
    database = await resultOf(opening);
    const transaction = database.transaction(STORE, "readwrite");
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    const [result] = await Promise.all([work(transaction.objectStore(STORE)), committed]);
    return result;
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

export const loadClass = (): Promise<MarkedClass | undefined> =>
  transact(async (store) => {
    const handedIn: HandedIn | undefined = await resultOf(store.get(HANDED_IN));
    if (!handedIn) return undefined;
    const outcomes = await Promise.all(handedIn.students.map((_, student) => resultOf(store.get(student))));
    return { ...handedIn, outcomes };
  });

/** It takes the place of any other. Resolves to whether it was kept. */
export async function saveClass(handedIn: HandedIn): Promise<boolean> {
  const save = async (store: IDBObjectStore) => {
    store.clear();
    return resultOf(store.put(handedIn, HANDED_IN));
  };
  return (await transact(save, { creates: true })) !== undefined;
}

/** Resolves to whether it was kept, which it is not once its class has been replaced or deleted. */
export async function saveOutcome({ id }: HandedIn, student: number, outcome: Outcome): Promise<boolean> {
  const key = await transact(async (store) => {
    const kept: HandedIn | undefined = await resultOf(store.get(HANDED_IN));
    return kept?.id === id ? resultOf(store.put(outcome, student)) : undefined;
  });
  return key !== undefined;
}

export async function deleteClass(): Promise<void> {
  try {
    await resultOf(indexedDB.deleteDatabase(DATABASE));
  } catch {
    // A browser that has no databases has kept nothing.
  }
}
