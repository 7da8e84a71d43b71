// What passes between workers.js and worker.js, and what only they use of Emscripten's.

interface WorkerOrder {
    /** Of the C function. */
    address: number;
    task: Uint8Array;
    removed: string[];
    written: { path: string; bytes: Uint8Array }[];
}

/** It has progress, or an answer and the size of the worker's memory, or else the worker has died. */
interface WorkerReport {
    progress?: number;
    answer?: Uint8Array;
    heapBytes?: number;
    died?: boolean;
}

interface Program {
    task: Uint8Array;
    _az_worker_serve(address: number, taskSize: number): void;
}

declare function importScripts(address: string): void;
declare const HEAPU32: Uint32Array;
