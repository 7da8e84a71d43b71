// What the player is told when the browser or the host lets the game down.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import zlib from "node:zlib";
import { DIST, webTest } from "./harness.js";

async function expectMessage(tab, state, pattern) {
    await tab.awaitState(state);
    assert.match(await tab.page.getByRole("alert").innerText(), pattern);
}

async function visit(site, prepare) {
    const tab = await site.newTab();
    await prepare(tab.page);
    await tab.page.goto(site.address);
    return tab;
}

test("the whole site is under 3 MB when it is compressed", () => {
    const sizes = fs
        .readdirSync(DIST)
        .map((name) => zlib.gzipSync(fs.readFileSync(path.join(DIST, name))).length);
    assert.ok(sizes.reduce((sum, size) => sum + size) < 3e6);
});

webTest(
    "a browser that cannot run the game says why, in its language",
    { locale: "es" },
    async (site) => {
        const noWebGL = await visit(site, (page) =>
            page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
        );
        await expectMessage(noWebGL, "no-webgl", /^Azimuth necesita WebGL 2[^\n]*$/);
        const noWasm = await visit(site, (page) =>
            page.addInitScript(() => delete window.WebAssembly),
        );
        await expectMessage(noWasm, "no-webassembly", /necesita WebAssembly/);
    },
);

webTest("a file that is missing or cut short is a failed download", {}, async (site) => {
    for (const name of ["azimuth.wasm", "azimuth.js", "sound.js"]) {
        const tab = await visit(site, (page) =>
            page.route(`**/${name}`, (route) => route.fulfill({ status: 404 })),
        );
        await expectMessage(tab, "no-download", /could not be downloaded/);
        await tab.expectComplaint(/404/);
    }
    const body = fs.readFileSync(path.join(DIST, "azimuth.wasm")).subarray(0, 5000);
    const tab = await visit(site, (page) =>
        page.route("**/azimuth.wasm", (route) => route.fulfill({ body })),
    );
    await expectMessage(tab, "no-download", /could not be downloaded/);
});

webTest(
    "a full disk, a lost context and an abort are reported, and lose nothing",
    {},
    async (site) => {
        const tab = await site.open();
        await tab.page.evaluate(() => {
            window.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = () => {
                throw new DOMException("Full", "QuotaExceededError");
            };
        });
        await tab.click("Settings");
        await tab.click("Language >");
        await tab.expectComplaint(/QuotaExceededError/);
        await tab.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
        await tab.followLink("level=outside"); // That saves the progress, and so the settings too.
        await tab.awaitSaved();

        tab.harmless.push(/CONTEXT_LOST_WEBGL/);
        await tab.page.locator("canvas").evaluate((canvas) => {
            canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
        });
        await expectMessage(tab, "context-lost", /le ha quitado los gráficos/);

        await Promise.all([
            tab.page.waitForEvent("load"),
            tab.page.getByRole("button", { name: "Volver a cargar" }).click(),
        ]);
        await tab.awaitTitle("Fuera - Azimuth");
        await tab.page.evaluate(() => {
            WebGL2RenderingContext.prototype.clear = () => {
                throw new Error("<b>out of order</b>");
            };
        });
        await expectMessage(tab, "aborted", /detenido por un error[^]*<b>out of order<\/b>/);
        await tab.expectComplaint(/out of order/);
    },
);

webTest("in an iframe that may store nothing, the game says so and plays on", {}, async (site) => {
    const tab = await site.newTab();
    await tab.page.addInitScript(() => {
        IDBFactory.prototype.open = () => {
            throw new DOMException("Denied", "SecurityError");
        };
    });
    await tab.page.goto(`${site.origin}/framed.html`);
    tab.frame = tab.page.frames()[1];
    await tab.expectComplaint(/will not store your progress.*SecurityError/);
    await tab.click("Play");
    await tab.awaitTitle("Outside - Azimuth");
    await tab.press("Escape"); // The click has given the frame the keyboard.
    await tab.awaitLabel("Restart");
});
