// The Web Workers behind src/base/worker_web.c. Emscripten links this into the program: it copies
// each member's source, so nothing outside the object below can be used inside it.
/* global mergeInto, LibraryManager, Module, FS, HEAPU8, HEAPU32, UTF8ToString, Workers */

mergeInto(LibraryManager.library, {
    $Workers__deps: ["$FS"],
    $Workers: {
        // A cancelled worker counts until it has surely stopped, which in Chromium takes 2 s.
        MOST_WORKERS: 6,
        STOPPING_MS: 2000,
        // An instance never gives memory back, so one that is idle or has grown is not kept.
        IDLE_MS: 10000,
        MOST_KEPT_BYTES: 64 << 20,

        jobs: {},
        lastId: 0,
        waiting: [],
        idle: [],
        count: 0,

        // Adds the files at or under a path to a map, each with a stamp that changes when it does.
        listFiles: function (path, stamps) {
            if (!FS.analyzePath(path).exists) {
                return;
            }
            const status = FS.stat(path);
            if (FS.isFile(status.mode)) {
                stamps.set(path, `${status.ino} ${status.size} ${status.mtime.getTime()}`);
            } else if (FS.isDir(status.mode)) {
                for (const name of FS.readdir(path)) {
                    if (name !== "." && name !== ".." && !name.toLowerCase().endsWith(".zip")) {
                        Workers.listFiles(`${path}/${name}`, stamps);
                    }
                }
            }
        },

        // A worker has a file system of its own, which is brought up to date for each job.
        assign: function (worker, job) {
            const stamps = new Map();
            job.paths.forEach((path) => Workers.listFiles(path, stamps));
            const removed = [...worker.stamps.keys()].filter((path) => !stamps.has(path));
            const written = [...stamps.keys()]
                .filter((path) => worker.stamps.get(path) !== stamps.get(path))
                .map((path) => ({ path, bytes: FS.readFile(path) }));
            clearTimeout(worker.timer);
            worker.stamps = stamps;
            worker.job = job;
            job.worker = worker;
            worker.thread.postMessage(
                { address: job.address, task: job.task, removed, written },
                written.map((file) => file.bytes.buffer),
            );
        },

        create: function () {
            const worker = { thread: new Worker("worker.js"), stamps: new Map() };
            worker.thread.onmessage = (event) => Workers.receive(worker, event.data);
            worker.thread.onerror = () => Workers.receive(worker, { died: true });
            worker.thread.postMessage({ compiled: Module.compiled });
            Workers.count++;
            return worker;
        },

        dispatch: function () {
            const hasRoom = () => Workers.idle.length > 0 || Workers.count < Workers.MOST_WORKERS;
            while (Workers.waiting.length > 0 && hasRoom()) {
                Workers.assign(Workers.idle.pop() || Workers.create(), Workers.waiting.shift());
            }
        },

        retire: function (worker) {
            const vacate = () => {
                Workers.count--;
                Workers.dispatch();
            };
            worker.thread.onmessage = worker.thread.onerror = null;
            worker.thread.terminate();
            clearTimeout(worker.timer);
            Workers.idle = Workers.idle.filter((other) => other !== worker);
            setTimeout(vacate, worker.job ? Workers.STOPPING_MS : 0);
        },

        receive: function (worker, message) {
            const job = worker.job;
            if (message.progress !== undefined) {
                job.progress = message.progress;
                return;
            }
            if (job) {
                job.answer = message.answer || new Uint8Array(0);
                job.worker = worker.job = null;
            }
            if (message.died || message.heapBytes > Workers.MOST_KEPT_BYTES) {
                Workers.retire(worker);
            } else {
                worker.timer = setTimeout(() => Workers.retire(worker), Workers.IDLE_MS);
                Workers.idle.push(worker);
                Workers.dispatch();
            }
        },
    },

    // On the page.

    az_web_job_start__deps: ["$Workers"],
    az_web_job_start: function (address, task, size, paths) {
        const job = { address, task: HEAPU8.slice(task, task + size), paths: [], progress: 0 };
        for (let at = paths >> 2; HEAPU32[at]; at++) {
            job.paths.push(UTF8ToString(HEAPU32[at]));
        }
        Workers.jobs[++Workers.lastId] = job;
        Workers.waiting.push(job);
        Workers.dispatch();
        return Workers.lastId;
    },

    az_web_job_answer_size: function (id) {
        return Workers.jobs[id].answer ? Workers.jobs[id].answer.length : -1;
    },

    az_web_job_copy_answer: function (id, answer) {
        HEAPU8.set(Workers.jobs[id].answer, answer);
    },

    az_web_job_progress: function (id) {
        return Workers.jobs[id].progress;
    },

    az_web_job_release: function (id) {
        const job = Workers.jobs[id];
        delete Workers.jobs[id];
        Workers.waiting = Workers.waiting.filter((other) => other !== job);
        if (job.worker) {
            Workers.retire(job.worker);
        }
    },

    // In a worker, where worker.js has set Module.task.

    az_web_job_copy_task: function (task) {
        HEAPU8.set(Module.task, task);
    },

    az_web_job_send_progress: function (progress) {
        postMessage({ progress });
    },

    az_web_job_send_answer: function (bytes, size) {
        const answer = HEAPU8.slice(bytes, bytes + size);
        postMessage({ answer, heapBytes: HEAPU8.length }, [answer.buffer]);
    },
});
