// A host that does as little as any could: it serves the build from a sub-folder, with no headers
// but a type.
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";

const FOLDER = "/games/azimuth/";

const TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
};

const ICON = '<link rel="icon" href="data:,">';
const TEST_PAGES = {
    "/framed.html": `${ICON}<iframe src="${FOLDER}" width="440" height="320"></iframe>`,
    [`${FOLDER}bare.html`]: `${ICON}<canvas id="canvas"></canvas>`,
};

export async function serve(dist) {
    const server = http.createServer(async (request, response) => {
        const { pathname } = new URL(request.url, "http://127.0.0.1");
        const name = pathname === FOLDER ? "index.html" : path.basename(pathname);
        const read = () => fs.readFile(path.join(dist, name)).catch(() => null);
        const body = TEST_PAGES[pathname] ?? (pathname.startsWith(FOLDER) && (await read()));
        response.statusCode = body ? 200 : 404;
        response.setHeader("Content-Type", TYPES[path.extname(name)] ?? "application/octet-stream");
        response.end(body || "");
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve()));
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    const origin = `http://127.0.0.1:${port}`;
    return { origin, address: origin + FOLDER, close: () => server.close() };
}
