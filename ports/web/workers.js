// The Web Workers behind src/base/worker_web.c. Emscripten links this into the program by copying
// the source of each member of the library, so only `Workers` can be used inside those.

/** @typedef {{ thread: Worker, stamps: Map<string, string>, job?: Job, timer?: number }} Slot */
/**
 * @typedef {object} Job
 * @property {number} address Of the C function.
 * @property {Uint8Array} task
 * @property {string[]} paths
 * @property {number} progress
 * @property {Slot} [slot] While it is being worked on.
 * @property {Uint8Array} [answer]
 */

const Workers = {
    // A cancelled worker counts until it has surely stopped, which in Chromium takes 2 s.
    MOST_WORKERS: 6,
    STOPPING_MS: 2000,
    // An instance never gives memory back, so one that is idle or has grown is not kept.
    IDLE_MS: 10000,
    MOST_KEPT_BYTES: 64 << 20,
    // Every instance has its own copy of these files from the start.
    EMBEDDED: "/share/",

    /** @type {Record<number, Job>} */
    jobs: {},
    lastId: 0,
    /** @type {Job[]} */
    waiting: [],
    /** @type {Slot[]} */
    idle: [],
    count: 0,

    /**
     * Adds the files at or under a path, each with a stamp that changes when the file does.
     * @type {(given: string, stamps: Map<string, string>) => void}
     */
    listFiles: function (given, stamps) {
        const { exists, path } = Module.FS.analyzePath(given);
        if (!exists || path.startsWith(Workers.EMBEDDED)) {
            return;
        }
        const status = Module.FS.stat(path);
        if (Module.FS.isFile(status.mode)) {
            stamps.set(path, `${status.ino} ${status.size} ${status.mtime.getTime()}`);
        } else if (Module.FS.isDir(status.mode)) {
            for (const name of Module.FS.readdir(path)) {
                if (name !== "." && name !== ".." && !name.toLowerCase().endsWith(".zip")) {
                    Workers.listFiles(`${path}/${name}`, stamps);
                }
            }
        }
    },

    /**
     * A worker has a file system of its own, which is brought up to date for each job.
     * @type {(slot: Slot, job: Job) => void}
     */
    assign: function (slot, job) {
        const stamps = new Map();
        job.paths.forEach((path) => Workers.listFiles(path, stamps));
        const removed = [...slot.stamps.keys()].filter((path) => !stamps.has(path));
        const written = [...stamps.keys()]
            .filter((path) => slot.stamps.get(path) !== stamps.get(path))
            .map((path) => ({ path, bytes: Module.FS.readFile(path) }));
        clearTimeout(slot.timer);
        slot.stamps = stamps;
        slot.job = job;
        job.slot = slot;
        /** @type {WorkerOrder} */
        const order = { address: job.address, task: job.task, removed, written };
        slot.thread.postMessage(order, { transfer: written.map((file) => file.bytes.buffer) });
    },

    /** @type {() => Slot} */
    create: function () {
        const slot = { thread: new Worker("worker.js"), stamps: new Map() };
        slot.thread.onmessage = (event) => Workers.receive(slot, event.data);
        slot.thread.onerror = () => Workers.receive(slot, { died: true });
        slot.thread.postMessage(Module.compiled);
        Workers.count++;
        return slot;
    },

    /** @type {() => void} */
    dispatch: function () {
        while (Workers.idle.length > 0 || Workers.count < Workers.MOST_WORKERS) {
            const job = Workers.waiting.shift();
            if (!job) {
                return;
            }
            Workers.assign(Workers.idle.pop() || Workers.create(), job);
        }
    },

    /** @type {(slot: Slot) => void} */
    retire: function (slot) {
        const vacate = () => {
            Workers.count--;
            Workers.dispatch();
        };
        slot.thread.onmessage = slot.thread.onerror = null;
        slot.thread.terminate();
        clearTimeout(slot.timer);
        Workers.idle = Workers.idle.filter((other) => other !== slot);
        setTimeout(vacate, slot.job ? Workers.STOPPING_MS : 0);
    },

    /** @type {(slot: Slot, report: WorkerReport) => void} */
    receive: function (slot, report) {
        const job = slot.job;
        if (job && report.progress !== undefined) {
            job.progress = report.progress;
            return;
        }
        if (job) {
            job.answer = report.answer || new Uint8Array(0);
            job.slot = slot.job = undefined;
        }
        if (report.died || Number(report.heapBytes) > Workers.MOST_KEPT_BYTES) {
            Workers.retire(slot);
        } else {
            slot.timer = setTimeout(() => Workers.retire(slot), Workers.IDLE_MS);
            Workers.idle.push(slot);
            Workers.dispatch();
        }
    },
};

mergeInto(LibraryManager.library, {
    $Workers: Workers,

    // On the page.

    az_web_job_start__deps: ["$Workers"],
    /** @type {(address: number, task: number, size: number, paths: number) => number} */
    az_web_job_start: function (address, task, size, paths) {
        /** @type {Job} */
        const job = { address, task: HEAPU8.slice(task, task + size), paths: [], progress: 0 };
        for (let at = paths >> 2; HEAPU32[at]; at++) {
            job.paths.push(UTF8ToString(HEAPU32[at]));
        }
        Workers.jobs[++Workers.lastId] = job;
        Workers.waiting.push(job);
        Workers.dispatch();
        return Workers.lastId;
    },

    az_web_job_answer_size: function (/** @type {number} */ id) {
        const answer = Workers.jobs[id].answer;
        return answer ? answer.length : -1;
    },

    /** @type {(id: number, answer: number) => void} */
    az_web_job_copy_answer: function (id, answer) {
        HEAPU8.set(Workers.jobs[id].answer || [], answer);
    },

    az_web_job_progress: function (/** @type {number} */ id) {
        return Workers.jobs[id].progress;
    },

    az_web_job_release: function (/** @type {number} */ id) {
        const job = Workers.jobs[id];
        delete Workers.jobs[id];
        Workers.waiting = Workers.waiting.filter((other) => other !== job);
        if (job.slot) {
            Workers.retire(job.slot);
        }
    },

    // In a worker.

    az_web_job_copy_task: function (/** @type {number} */ task) {
        HEAPU8.set(Module.task, task);
    },

    az_web_job_send_progress: function (/** @type {number} */ progress) {
        postMessage({ progress });
    },

    /** @type {(bytes: number, size: number) => void} */
    az_web_job_send_answer: function (bytes, size) {
        const answer = HEAPU8.slice(bytes, bytes + size);
        postMessage({ answer, heapBytes: HEAPU8.length }, { transfer: [answer.buffer] });
    },
});
