// Playing in a browser, and finding it all again afterwards.
import assert from "node:assert/strict";
import { PLAYER_FOLDER, webTest } from "./harness.js";

// In "Outside" the goal is west, over the seam.
async function winOutside(tab) {
    await tab.awaitTitle("Outside - Azimuth");
    await tab.page.keyboard.down("ArrowLeft");
    await tab.awaitTitle("Outside (solved) - Azimuth");
    await tab.page.keyboard.up("ArrowLeft");
}

async function solvedIn(tab) {
    return JSON.parse(await tab.readFile(`${PLAYER_FOLDER}/progress.json`))?.solved ?? [];
}

// Headless Chromium lets a page play sound before any input, so this looks at what the page does.
function recordSound() {
    window.loudest = null;
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
        constructor(context, options) {
            super(context, options);
            window.loudest = Math.max(window.loudest, ...options.buffer.getChannelData(0));
        }
    };
}

webTest(
    "a level is won by keyboard, with sound, and is still solved after a reload",
    {},
    async (site) => {
        await site.context.addInitScript(recordSound);
        const tab = await site.open();
        await tab.awaitLabel("Play");
        assert.equal(await tab.find("Quit"), undefined);
        assert.equal(await tab.page.evaluate(() => window.loudest), null);
        await tab.press("Enter", "m");
        await tab.awaitLabel("Fold it up");
        await tab.press("e");
        await tab.awaitLabel("Lay it flat");
        await tab.press("m");
        await winOutside(tab);
        await tab.until("sound", () => tab.page.evaluate(() => window.loudest > 0.01));

        await tab.reload();
        await tab.awaitLabel("Continue");
        await tab.press("ArrowDown", "Enter");
        await tab.awaitTitle(/ \(1\//);
    },
);

webTest("two tabs keep each other's progress and settings", {}, async (site) => {
    const first = await site.open();
    await first.click("Settings");
    const second = await site.open("level=outside");
    await winOutside(second);
    await second.page.close();

    await first.until("news from the other tab", async () => (await solvedIn(first)).length > 0);
    await first.click("Language >");
    await first.followLink("level=one-side"); // That saves the first tab's own progress.
    await first.reload();
    assert.deepEqual(await solvedIn(first), ["outside"]);
    await first.press("Escape");
    await first.awaitLabel("Ajustes");
});

const DENSE = { viewport: { width: 301, height: 203 }, deviceScaleFactor: 1.5, locale: "es-MX" };

webTest(
    "the game follows the browser's language and size, and leaves it its keys",
    DENSE,
    async (site) => {
        const tab = await site.open();
        const size = () =>
            tab.page.locator("canvas").evaluate(({ width, height }) => `${width}x${height}`);
        await tab.awaitLabel("Jugar");
        assert.equal(await size(), "452x305");
        await tab.page.setViewportSize({ width: 240, height: 320 });
        await tab.until("new size", async () => (await size()) === "360x480");

        const licences = await tab.page
            .getByRole("link", { name: "Licencias" })
            .getAttribute("href");
        assert.equal(licences, "licences.txt");

        const isTaken = (init) =>
            tab.page.evaluate((key) => {
                const send = (type) =>
                    document.body.dispatchEvent(
                        new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true }),
                    );
                return [!send("keydown"), send("keyup")][0];
            }, init);
        assert.ok(await isTaken({ key: "ArrowRight", code: "ArrowRight" }));
        assert.ok(!(await isTaken({ key: "ArrowLeft", code: "ArrowLeft", altKey: true })));
        assert.ok(!(await isTaken({ key: "r", code: "KeyR", ctrlKey: true })));
        assert.ok(!(await isTaken({ key: "F5", code: "F5" })));
        assert.ok(!(await isTaken({ key: "Tab", code: "Tab" })));

        const isFull = () => tab.page.evaluate(() => document.fullscreenElement !== null);
        await tab.click("Ajustes");
        await tab.click("Pantalla completa >");
        await tab.until("full screen", isFull);
        await tab.page.evaluate(() => document.exitFullscreen());
        await tab.settle();
        await tab.click("Pantalla completa >"); // The setting has followed, so this turns it on again.
        await tab.until("full screen again", isFull);
    },
);
