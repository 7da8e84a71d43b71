// Helpers for the program's file system, which lies in memory.

/**
 * Emscripten's listing throws on a folder with a file named "hasOwnProperty", which a zip may have.
 * @param {ProgramFiles} fs
 */
export function mendListing(fs) {
    fs.root.node_ops.readdir = (folder) => [".", "..", ...Object.keys(folder.contents)];
}

/**
 * Makes the folders above it too.
 * @param {ProgramFiles} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(fs, path, bytes) {
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, bytes);
}

/**
 * A text that changes whenever the file does.
 * @param {ProgramFiles} fs
 * @param {string} path
 */
export function stampOf(fs, path) {
    const { ino, size, mtime } = fs.stat(path);
    return `${ino} ${size} ${mtime.getTime()}`;
}

/**
 * The paths of all the files in a folder, at any depth.
 * @param {ProgramFiles} fs
 * @param {string} folder
 * @returns {string[]}
 */
export function listFiles(fs, folder) {
    return fs
        .readdir(folder)
        .filter((name) => name !== "." && name !== "..")
        .map((name) => `${folder}/${name}`)
        .flatMap((path) => (fs.isDir(fs.stat(path).mode) ? listFiles(fs, path) : [path]));
}
