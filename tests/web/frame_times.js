// A benchmark, and no test: how long the page's frames take while the player walks to and fro.
import { webTest } from "./harness.js";

const LEVELS = ["outside", "boomerang", "far-side", "sitting-tenant", "flask"];
const KEYS = ["ArrowUp", "ArrowDown", "ArrowUp", "ArrowDown"];
const MS_FOR_EACH_KEY = 1000;

// It runs in the browser. `between` includes the drawing, which another process does.
function timeFrames(ms) {
    const game = window.azimuth;
    const runFrame = game.runFrame;
    const frames = [];
    const start = performance.now();
    let last = start;
    return new Promise((resolve) => {
        game.runFrame = () => {
            const before = performance.now();
            runFrame.call(game);
            frames.push({ between: before - last, script: performance.now() - before });
            last = before;
            if (before - start > ms) {
                game.runFrame = runFrame;
                resolve(frames.slice(1));
            }
        };
    });
}

function median(values) {
    return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)].toFixed(1);
}

for (const level of LEVELS) {
    webTest(level, { viewport: { width: 1280, height: 720 } }, async (site) => {
        const tab = await site.open(`level=${level}`);
        await tab.frames(30);
        const frames = [];
        for (const key of KEYS) {
            await tab.page.keyboard.down(key);
            frames.push(...(await tab.frame.evaluate(timeFrames, MS_FOR_EACH_KEY)));
            await tab.page.keyboard.up(key);
        }
        const [between, script] = ["between", "script"].map((part) =>
            median(frames.map((frame) => frame[part])),
        );
        console.log(`${level}: ${between} ms a frame, and ${script} ms of script`);
    });
}
