// Files that the player drops, picks and downloads.
import { showDialog } from "./dialog.js";
import { writeFile } from "./files.js";

/** As for a zip: see src/content/zip.h. */
const MOST_BYTES = 256 << 20;
const MOST_FILES = 10000;

/** The game removes it when it has taken what is there. A pack with no title goes by its name. */
const FOLDER = "/tmp/import";

/** A download may wait for the player to choose a place. */
const DOWNLOAD_MS = 5 * 60 * 1000;

/** @typedef {{path: string, file: File}} Offer */

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {AsyncGenerator<FileSystemEntry>}
 */
async function* entriesOf(folder) {
    const reader = folder.createReader();
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (some.length === 0) {
            return;
        }
        yield* some;
    }
}

/**
 * @param {Iterable<File | FileSystemEntry> | AsyncIterable<FileSystemEntry>} items
 * @param {string} folder
 * @returns {AsyncGenerator<Offer>}
 */
async function* filesIn(items, folder) {
    for await (const item of items) {
        const path = `${folder}/${item.name}`;
        if (item instanceof File) {
            yield { path, file: item };
        } else if (item.name.startsWith(".")) {
            continue;
        } else if (item.isDirectory) {
            yield* filesIn(entriesOf(/** @type {FileSystemDirectoryEntry} */ (item)), path);
        } else {
            const entry = /** @type {FileSystemFileEntry} */ (item);
            yield {
                path,
                file: await new Promise((resolve, reject) => entry.file(resolve, reject)),
            };
        }
    }
}

/**
 * Null if they are past the limits, which is known before any is read.
 * @param {(File | FileSystemEntry)[]} items
 */
async function listWithinLimits(items) {
    /** @type {Offer[]} */
    const offers = [];
    let size = 0;
    for await (const offer of filesIn(items, FOLDER)) {
        size += offer.file.size;
        if (offers.push(offer) > MOST_FILES || size > MOST_BYTES) {
            return null;
        }
    }
    return offers;
}

export class Transfers {
    /**
     * @param {ProgramFiles} fs
     * @param {(folder: string) => void} take
     */
    constructor(fs, take) {
        this.fs = fs;
        this.take = take;
        this.picker = element("picker", HTMLInputElement);
        this.picker.addEventListener("change", () => {
            this.import([...(this.picker.files ?? [])]);
            this.picker.value = ""; // So that the same file can be picked again.
        });
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            const items = [...(event.dataTransfer?.items ?? [])];
            this.import(items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
        });
    }

    pick() {
        this.picker.click();
    }

    /** @param {(File | FileSystemEntry)[]} items */
    async import(items) {
        try {
            const offers = await listWithinLimits(items);
            if (!offers) {
                showDialog("too-large");
            } else if (items.length > 0) {
                const contents = await Promise.all(offers.map(({ file }) => file.arrayBuffer()));
                offers.forEach(({ path }, i) =>
                    writeFile(this.fs, path, new Uint8Array(contents[i])),
                );
                this.take(FOLDER);
            }
        } catch {
            showDialog("unreadable");
        }
    }

    /** @param {string} path */
    download(path) {
        // Another tab may have removed it, and an error here would stop the game that called.
        if (!this.fs.analyzePath(path).exists) {
            showDialog("unreadable");
            return;
        }
        const link = document.createElement("a");
        link.download = path.slice(path.lastIndexOf("/") + 1);
        link.href = URL.createObjectURL(new Blob([this.fs.readFile(path)]));
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
    }
}
