// Playing on a phone, with nothing but a finger.
import assert from "node:assert/strict";
import { PLAYER_FOLDER, webTest } from "./harness.js";

const DENSITY = 2;
const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };
const PHONE = { viewport: UPRIGHT, deviceScaleFactor: DENSITY, hasTouch: true, isMobile: true };

/** In CSS pixels. The log of widgets rounds to whole pixels of the screen. */
const THUMB = 44;
const ROUNDING = 1 / DENSITY;

/** Waits until the canvas has a pixel for each of the screen's, and checks the buttons on it. */
async function expectFitFor(tab, { width, height }) {
    const size = () => tab.page.locator("canvas").evaluate((canvas) => `${canvas.width}x${canvas.height}`);
    await tab.until("sharp canvas", async () => (await size()) === `${width * DENSITY}x${height * DENSITY}`);
    await tab.settle();
    const buttons = (await tab.widgets()).filter(({ label }) => label === "[target]");
    assert.ok(buttons.length >= 3);
    for (const button of buttons) {
        const isLarge = Math.min(button.width, button.height) >= THUMB - ROUNDING;
        const shows =
            Math.min(button.x, button.y, width - button.x - button.width, height - button.y - button.height) >=
            -ROUNDING;
        assert.ok(isLarge && shows, JSON.stringify(button));
    }
}

webTest("a level is won by touch on a phone, which is then turned sideways", PHONE, async (site) => {
    const tab = await site.open();
    const screen = await site.context.newCDPSession(tab.page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await tab.awaitLabel("Play");
    await expectFitFor(tab, UPRIGHT);
    await tab.tap("Play");
    await tab.awaitLabel("Drag the stick to walk to the star");

    // The goal is west, over the seam.
    const [x, y] = await tab.locate("stick");
    await touch("touchStart", { x, y });
    await touch("touchMove", { x: x - 40, y });
    await tab.awaitTitle("Outside (solved) - Azimuth");
    await touch("touchEnd");
    assert.deepEqual(JSON.parse(await tab.readFile(`${PLAYER_FOLDER}/progress.json`)).solved, ["outside"]);

    await tab.awaitLabel("model"); // By then the card takes input.
    await tab.page.setViewportSize(SIDEWAYS);
    await expectFitFor(tab, SIDEWAYS);
    await tab.tap("Next level");
    await tab.awaitTitle("Moving Day - Azimuth");
    await tab.awaitLabel("Swipe to step or push. Tap a tile to go there.");
});
