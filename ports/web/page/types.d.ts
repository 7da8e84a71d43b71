// The types that the page's scripts share, and what they use of Emscripten's.

type Failure =
    "no-webassembly" | "no-webgl" | "not-served" | "no-download" | "context-lost" | "aborted";

interface GameState {
    language: string;
    atTitle: boolean;
    editing: boolean;
    typing: boolean;
}

interface ProgramFiles {
    analyzePath(path: string): { exists: boolean; path: string };
    isDir(mode: number): boolean;
    isFile(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    rename(...values: unknown[]): unknown;
    root: { node_ops: { readdir(folder: { contents: object }): string[] } };
    stat(path: string): { ino: number; mode: number; mtime: Date; size: number };
    unlink(...values: unknown[]): unknown;
    write(...values: unknown[]): unknown;
    writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
}

interface ProgramOptions {
    canvas: HTMLCanvasElement | null;
    /** For the workers, which make instances of their own. */
    compiled: WebAssembly.Module;
    instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (instance: WebAssembly.Instance) => void,
    ): object;
    noInitialRun: boolean;
    preRun: ((program: Program) => unknown)[];
}

interface Program extends ProgramOptions {
    ENV: Record<string, string>;
    FS: ProgramFiles;
    ccall(name: string, returns: "number", types: string[], values: (string | number)[]): number;
    host: import("./game.js").Game;
}

declare function createAzimuth(options: Partial<ProgramOptions>): Promise<Program>;

interface Window {
    /** The running game, for tests and for the console. */
    azimuth?: import("./game.js").Game;
    /** Environment variables that a test adds. */
    azimuthEnvironment?: Record<string, string>;
}

interface Navigator {
    keyboard?: { lock(codes: string[]): Promise<void> };
}

// These are in scope in a library that Emscripten links.
declare function mergeInto(library: object, members: object): void;
declare function UTF8ToString(address: number): string;
declare const LibraryManager: { library: object };
declare const Module: Program;
declare const HEAPU8: Uint8Array<ArrayBuffer>;
