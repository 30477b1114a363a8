// One group's records in IndexedDB, as text. A key begins with its kind, as in "game:ID".

/** For each kind of record, a mark that changes with every write to that kind. */
export type Versions = Record<string, string>;

/** Null removes a record. */
export type Writes = Map<string, string | null>;

/** Each call is one transaction, and is rejected if the browser refuses it. */
export type Disk = {
  /** The versions, and the records whose keys begin as `choose` says. */
  read(choose: (versions: Versions) => string[]): Promise<[Versions, Map<string, string>]>;
  /** Writes nothing and gives false if another tab has written since `known`. */
  write(writes: Writes, known: Versions, next: Versions): Promise<boolean>;
  /** Removes records and writes nothing, so it works on a full disk too. */
  erase(keys: string[]): Promise<void>;
  /** For records that stand apart from the versions. The tab that writes last wins. */
  readApart(keys: string[]): Promise<(string | undefined)[]>;
  writeApart(key: string, text: string): Promise<void>;
  /** Writes a few games' worth and removes it again. */
  tryRoom(): Promise<void>;
};

const RECORDS = "records";
const VERSIONS = "versions";
const OPENING_MS = 5000;
const HANGING_MS = 15_000;
const SPARE_BYTES = 50_000;

let connection: Promise<IDBDatabase> | undefined;

/** Safari may never answer. The app then opens without storage, and takes it up if it comes. */
function connect(): Promise<IDBDatabase> {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("scorekeeper", 1);
    setTimeout(() => reject(new Error("IndexedDB does not open.")), OPENING_MS);
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
    request.onerror = () => {
      connection = undefined;
      reject(request.error);
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onversionchange = () => database.close();
      connection = Promise.resolve(database);
      resolve(database);
    };
  });
  return connection;
}

type Work<T> = (records: IDBObjectStore) => Promise<T>;

/** Safari can drop the connection of a page that slept, so a failure is tried on a new one. */
async function transact<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
  const database = await connect();
  return transactIn(database, mode, work).catch(async () => {
    database.close();
    connection = undefined;
    return transactIn(await connect(), mode, work);
  });
}

async function transactIn<T>(database: IDBDatabase, mode: IDBTransactionMode, work: Work<T>) {
  // By default Chromium reports a write as complete before it is on the disk.
  const transaction = database.transaction(RECORDS, mode, { durability: "strict" });
  const complete = new Promise((resolve, reject) => {
    // Commands wait for the disk, so a disk that never answers must count as refusing.
    const timer = setTimeout(() => reject(new Error("IndexedDB does not answer.")), HANGING_MS);
    transaction.oncomplete = () => resolve(clearTimeout(timer));
    transaction.onabort = () => reject(transaction.error);
  });
  try {
    return (await Promise.all([work(transaction.objectStore(RECORDS)), complete]))[0];
  } catch (failure) {
    // This throws in its turn if the transaction is over already, which is a refusal too.
    if (!transaction.error) transaction.abort();
    throw failure;
  }
}

/** A request that fails aborts its transaction, which reports it. */
const answerTo = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });

export function diskOf(group: string): Disk {
  const prefix = `${group}:`;
  const versionsIn = async (records: IDBObjectStore): Promise<Versions> =>
    (await answerTo(records.get(prefix + VERSIONS))) ?? {};

  return {
    read: (choose) =>
      transact("readonly", async (records) => {
        const versions = await versionsIn(records);
        const found = choose(versions).map((start) =>
          answerTo<[key: string, text: string][]>(records.getAll(startingWith(prefix + start))),
        );
        return [versions, new Map((await Promise.all(found)).flat())];
      }),

    write: (writes, known, next) =>
      transact("readwrite", async (records) => {
        const found = JSON.stringify(await versionsIn(records));
        // A connection that was dropped may have stored this very write.
        if (found !== JSON.stringify(known)) return found === JSON.stringify(next);
        for (const [key, text] of writes) {
          if (text === null) records.delete(prefix + key);
          else records.put([key, text], prefix + key);
        }
        records.put(next, prefix + VERSIONS);
        // From here on it is stored even if the page is closed.
        records.transaction.commit();
        return true;
      }),

    erase: (keys) =>
      transact("readwrite", async (records) => {
        for (const key of keys) records.delete(prefix + key);
      }),

    readApart: (keys) =>
      transact("readonly", (records) =>
        Promise.all(keys.map((key) => answerTo<string | undefined>(records.get(prefix + key)))),
      ),

    writeApart: (key, text) =>
      transact("readwrite", async (records) => {
        records.put(text, prefix + key);
      }),

    tryRoom: () =>
      transact("readwrite", async (records) => {
        // Random bytes, because browsers compress what they store.
        records.put(crypto.getRandomValues(new Uint8Array(SPARE_BYTES)), "spare");
        records.delete("spare");
      }),
  };
}

const startingWith = (start: string) => IDBKeyRange.bound(start, `${start}\uffff`);

/** The groups whose keys begin so, and that have a game or a setting. */
export const groupsOnDisk = (start: string): Promise<{ key: string; name: string }[]> =>
  transact("readonly", async (records) => {
    const found = [];
    const request = records.openKeyCursor(startingWith(start));
    for (let cursor = await answerTo(request); cursor; cursor = await answerTo(request)) {
      const [key = ""] = `${cursor.key}`.split(":");
      const [, group] = (await answerTo(records.get(`${key}:group`))) ?? [];
      const hasGames = await answerTo(records.count(startingWith(`${key}:game:`)));
      if (group || hasGames) found.push({ key, name: JSON.parse(group ?? "{}").name ?? "" });
      cursor.continue(`${key}:\uffff`);
    }
    return found;
  });

/** The note of what was taken over from localStorage stays, or all of that would come again. */
export const eraseGroup = (group: string): Promise<void> =>
  transact("readwrite", async (records) => {
    const moved = await answerTo(records.get(`${group}:moved`));
    records.delete(startingWith(`${group}:`));
    if (!moved) return;
    records.put(moved, `${group}:moved`);
    records.put({ moved: "erased" }, `${group}:${VERSIONS}`);
  });
