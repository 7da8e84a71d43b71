// The solver, the generator and thumbnails, which all run in Web Workers while frames go on.
import assert from "node:assert/strict";
import zlib from "node:zlib";
import { webTest } from "./harness.js";

const WIDE = { viewport: { width: 640, height: 400 } };

const BOARD = { format: 1, spaces: [{ kind: "board", rows: ["@$-."] }] };

/** Its goal is walled in, but only a search that runs out of time would give up. */
const UNWINNABLE = {
    format: 1,
    title: "Ring",
    patches: [{ rect: [90, 90] }],
    lines: [{ start: [3, 0], ring: 1 }],
    objects: [
        { objectType: "Player" },
        { objectType: "Crate", at: [1, 1] },
        { objectType: "Goal", at: [3, 0] },
    ],
};

function mapLink(map) {
    return `map=${zlib.deflateSync(JSON.stringify(map)).toString("base64url")}`;
}

/** Runs in the page. It notes each job that goes to a worker, and the frames until it ends. */
function watchWorkers() {
    window.jobs = [];
    window.Worker = class extends Worker {
        postMessage(message, options) {
            if (message.task) {
                this.job = { firstFrame: window.azimuth.frames };
                window.jobs.push(this.job);
                this.addEventListener("message", ({ data }) => (this.job.answered = !!data.answer));
            }
            super.postMessage(message, options);
        }

        terminate() {
            this.job.cancelled = !this.job.answered;
            super.terminate();
        }
    };
}

function jobsOf(tab) {
    return tab.page.evaluate(() => window.jobs);
}

webTest("hints, verdicts, puzzles and thumbnails come from workers", WIDE, async (site) => {
    await site.context.addInitScript(watchWorkers);
    const tab = await site.open(mapLink(BOARD));
    await tab.awaitTitle(/ - Azimuth$/);
    await tab.press("h");
    await tab.awaitLabel(/^Push as the green arrow shows.* 2 pushes/);
    await tab.press("F2");
    await tab.awaitLabel("It takes 2 pushes to win");
    assert.deepEqual(
        (await jobsOf(tab)).map((job) => job.answered),
        [true, true],
    );

    // The game answers keys in the middle of a long search, and leaving cancels that.
    await tab.followLink(mapLink(UNWINNABLE));
    await tab.awaitTitle("Ring - Azimuth");
    await tab.press("F2");
    const search = await tab.until("search", async () => (await jobsOf(tab))[2]);
    await tab.followLink("endless=cube-easy-5");
    assert.ok((await jobsOf(tab))[2].cancelled);
    assert.ok((await tab.page.evaluate(() => window.azimuth.frames)) > search.firstFrame);
    await tab.awaitTitle(/^Cube 5 - /);

    await tab.press("Escape");
    await tab.click("Levels");
    await tab.press("Escape");
    const before = (await jobsOf(tab)).length;
    await tab.click("Levels");
    await tab.until("thumbnails", async () => {
        const started = (await jobsOf(tab)).slice(before);
        return started.filter((job) => job.answered).length > 3;
    });
    assert.equal(await tab.find("!"), undefined);
});
