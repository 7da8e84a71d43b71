// A Web Worker: an instance of the program that never runs main, and does one job at a time for the
// page. Its first message has the compiled module, and each of the others a job from workers.js.
/* global importScripts, createAzimuth */
"use strict";

importScripts("azimuth.js");

function instantiate(compiled) {
    return new Promise((resolve, reject) => {
        const instantiateWasm = (imports, receive) => {
            WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
            return {};
        };
        createAzimuth({ noInitialRun: true, instantiateWasm }).then(resolve, reject);
    });
}

function serve(program, job) {
    for (const path of job.removed) {
        program.FS.unlink(path);
    }
    for (const { path, bytes } of job.written) {
        program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        program.FS.writeFile(path, bytes, { canOwn: true });
    }
    program.task = job.task;
    program._az_worker_serve(job.address, job.task.length);
}

function die(error) {
    console.error(error);
    postMessage({ died: true });
}

let ready = null;

self.onmessage = ({ data }) => {
    if (data.compiled) {
        ready = instantiate(data.compiled);
    } else {
        ready.then((program) => serve(program, data)).catch(die);
    }
};
