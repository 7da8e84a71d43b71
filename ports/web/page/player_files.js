// Keeps the player's folder in IndexedDB, and the same in every tab.
//
// The game works on a copy in memory. After each frame, only the files that it has changed are stored
// and sent to the other tabs. The game reads progress and settings again before it saves them, and
// adds to what it finds, so no tab undoes another's.
import { listFiles, stampOf, writeFile } from "./files.js";

/** Of the database, and of the channel between tabs. */
const NAME = "azimuth-puzzle";
const STORE = "files";

/** Locks and half-written files mean nothing to another run. */
const TRANSIENT = /\.(lock|part)$/;

/**
 * Each path leads to that file's bytes, or to null if it has been removed.
 * @typedef {Map<string, Uint8Array | null>} Changes
 * @typedef {{changed: () => void, refused: (cause: string) => void}} Listener
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** @param {unknown} error */
function causeOf(error) {
    return error instanceof Error ? error.name : "IndexedDB";
}

export class PlayerFiles {
    /**
     * @param {ProgramFiles} fs
     * @param {string} folder
     */
    constructor(fs, folder) {
        this.fs = fs;
        this.folder = folder;
        /** @type {IDBDatabase | null} */
        this.database = null;
        /** Why there is none. */
        this.refusal = "";
        /** @type {Listener | null} */
        this.listener = null;
        /** @type {Map<string, string>} Each file's stamp, when it was last saved or received. */
        this.stamps = new Map();
        /** @type {Set<string>} The paths of changes that the browser has refused to store. */
        this.unstored = new Set();
        /** How many transactions are under way. */
        this.writing = 0;
        this.mayHaveChanged = false;
        this.channel = new BroadcastChannel(NAME);
    }

    /** It never fails: without a database the game starts afresh, and `start` says so. */
    async load() {
        this.fs.mkdirTree(this.folder);
        /** @type {Changes[]} */
        const early = [];
        this.channel.onmessage = ({ data }) => early.push(data);
        try {
            const opening = indexedDB.open(NAME, 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
            const database = await resultOf(opening);
            const store = database.transaction(STORE).objectStore(STORE);
            const [paths, contents] = await Promise.all([
                resultOf(store.getAllKeys()),
                resultOf(store.getAll()),
            ]);
            this.receive(new Map(paths.map((path, i) => [String(path), contents[i]])));
            this.database = database;
        } catch (error) {
            this.refusal = causeOf(error);
        }
        early.forEach((changes) => this.receive(changes));
        this.channel.onmessage = ({ data }) => this.receive(data);
        this.watch();
    }

    /** @param {Listener} listener */
    start(listener) {
        this.listener = listener;
        if (!this.database) {
            listener.refused(this.refusal);
        }
        // A page that comes back by the Back button has missed what other tabs did meanwhile.
        addEventListener("pageshow", (event) => event.persisted && location.reload());
    }

    /** The file system has no events, so the calls that change it are wrapped. */
    watch() {
        for (const name of /** @type {const} */ (["write", "rename", "unlink"])) {
            const original = this.fs[name];
            this.fs[name] = (...values) => {
                this.mayHaveChanged = true;
                return original(...values);
            };
        }
    }

    /** @param {Changes} changes */
    receive(changes) {
        for (const [path, bytes] of changes) {
            this.unstored.delete(path);
            if (bytes) {
                writeFile(this.fs, path, bytes);
                this.stamps.set(path, stampOf(this.fs, path));
            } else if (this.stamps.delete(path) && this.fs.analyzePath(path).exists) {
                this.fs.unlink(path);
            }
        }
        this.listener?.changed();
    }

    /** Call it when the game is not in the middle of anything. It is quick if nothing has changed. */
    save() {
        if (!this.mayHaveChanged) {
            return;
        }
        this.mayHaveChanged = false;
        const before = this.stamps;
        const paths = listFiles(this.fs, this.folder).filter((path) => !TRANSIENT.test(path));
        this.stamps = new Map(paths.map((path) => [path, stampOf(this.fs, path)]));
        const changed = [...new Set([...before.keys(), ...paths])].filter(
            (path) => before.get(path) !== this.stamps.get(path),
        );
        if (changed.length === 0) {
            return;
        }
        const changes = this.read(changed);
        this.store(changes);
        this.channel.postMessage(changes);
        // These go apart, so that a pack that is too large does not hold progress back.
        const refused = [...this.unstored].filter((path) => !changes.has(path));
        if (refused.length > 0) {
            this.store(this.read(refused));
        }
    }

    /**
     * @param {string[]} paths
     * @returns {Changes}
     */
    read(paths) {
        return new Map(
            paths.map((path) => [path, this.stamps.has(path) ? this.fs.readFile(path) : null]),
        );
    }

    /**
     * All or none are stored, so a file that has moved is never lost.
     * @param {Changes} changes
     */
    async store(changes) {
        if (!this.database) {
            return;
        }
        const paths = [...changes.keys()];
        this.writing++;
        try {
            const transaction = this.database.transaction(STORE, "readwrite");
            const store = transaction.objectStore(STORE);
            changes.forEach((bytes, path) => bytes && store.put(bytes, path));
            changes.forEach((bytes, path) => bytes || store.delete(path));
            transaction.commit(); // It then goes through even if the page closes at once.
            await new Promise((resolve, reject) => {
                transaction.oncomplete = resolve;
                transaction.onabort = () => reject(transaction.error);
            });
            paths.forEach((path) => this.unstored.delete(path));
        } catch (error) {
            if (paths.some((path) => !this.unstored.has(path))) {
                this.listener?.refused(causeOf(error));
            }
            paths.forEach((path) => this.unstored.add(path));
        }
        this.writing--;
    }
}
