// A Web Worker: an instance of the program that never runs main, and does one job at a time for the
// page. Its first message is the compiled module, and each of the others an order from workers.js.
"use strict";

importScripts("azimuth.js");

/** @type {(compiled: WebAssembly.Module) => Promise<Program>} */
function makeInstance(compiled) {
    return new Promise((resolve, reject) => {
        createAzimuth({
            instantiateWasm(imports, receive) {
                WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
                return {};
            },
        }).then(resolve, reject);
    });
}

/** @type {(program: Program, order: WorkerOrder) => void} */
function serve(program, order) {
    for (const path of order.removed) {
        program.FS.unlink(path);
    }
    for (const { path, bytes } of order.written) {
        program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        program.FS.writeFile(path, bytes, { canOwn: true });
    }
    program.task = order.task;
    program._az_worker_serve(order.address, order.task.length);
}

/** @param {unknown} error */
function die(error) {
    console.error(error);
    postMessage({ died: true });
}

onmessage = (first) => {
    const ready = makeInstance(first.data);
    onmessage = ({ data }) => ready.then((program) => serve(program, data)).catch(die);
};
