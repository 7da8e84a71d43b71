// Runs one command of the web build, just as it ships, in Node:
//
//     node web_command.mjs DIST ARGUMENT...
//
// The program sees a copy of the current folder, and the files that it adds there are copied back.
import fs from "node:fs";
import path from "node:path";
import process from "node:process";
import vm from "node:vm";

const [dist, ...words] = process.argv.slice(2);

function copyIn(files, from, to) {
    files.mkdirTree(to);
    for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
        const [outer, inner] = [path.join(from, entry.name), `${to}/${entry.name}`];
        if (entry.isDirectory()) {
            copyIn(files, outer, inner);
        } else {
            files.writeFile(inner, fs.readFileSync(outer));
        }
    }
}

// The script takes this for a Web Worker, where it needs no page.
Object.assign(globalThis, { self: globalThis, importScripts: () => {}, location: { href: "" } });
vm.runInThisContext(fs.readFileSync(path.join(dist, "azimuth.js"), "utf8"));
const compiled = new WebAssembly.Module(fs.readFileSync(path.join(dist, "azimuth.wasm")));
const program = await globalThis.createAzimuth({
    instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then(receive);
        return {};
    },
    quit(status) {
        process.exitCode = status;
    },
});

copyIn(program.FS, ".", "/work");
program.FS.chdir("/work");
const given = program.FS.readdir(".");
program.callMain(words);
for (const name of program.FS.readdir(".").filter((each) => !given.includes(each))) {
    fs.writeFileSync(name, program.FS.readFile(name));
}
