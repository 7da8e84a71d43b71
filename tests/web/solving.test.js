// The solver, the generator and thumbnails, which all run in Web Workers while frames go on.
import assert from "node:assert/strict";
import zlib from "node:zlib";
import { webTest } from "./harness.js";

const WIDE = { viewport: { width: 640, height: 400 } };

/** The answer for a map that loads is larger than this, since it has at least one picture. */
const THUMBNAIL_BYTES = 128 * 128 * 4;

const BOARD = { format: 1, spaces: [{ kind: "board", rows: ["@$-."] }] };

/** Its goal is walled in, but only a search that runs out of time would give up. */
const UNWINNABLE = {
    format: 1,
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

/** Runs in the page. It notes each job that goes to a worker, with times counted in frames. */
function watchWorkers() {
    window.jobs = [];
    window.Worker = class extends Worker {
        constructor(address) {
            super(address);
            this.addEventListener("message", ({ data }) => (this.job.answerBytes = data.answer?.length));
        }

        postMessage(message, options) {
            if (message.task) {
                this.job = { beganAt: window.azimuth.frames };
                window.jobs.push(this.job);
            }
            super.postMessage(message, options);
        }

        terminate() {
            this.job.endedAt = window.azimuth.frames;
            super.terminate();
        }
    };
}

/** Runs in the page, so that on a slow machine the search does not run out of time first. */
async function leaveInMidSearch(fragment) {
    while (!(window.azimuth.frames > window.jobs[0]?.beganAt + 1)) {
        await new Promise(requestAnimationFrame);
    }
    window.azimuth.call("az_web_follow_link", window.azimuth.page, fragment);
}

function jobsOf(tab) {
    return tab.page.evaluate(() => window.jobs);
}

function forgetJobs(tab) {
    return tab.page.evaluate(() => void (window.jobs = []));
}

webTest("thumbnails, hints, verdicts and puzzles come from workers", WIDE, async (site) => {
    await site.context.addInitScript(watchWorkers);
    const tab = await site.open();
    await tab.click("Levels");
    await tab.until("thumbnails", async () => {
        return (await jobsOf(tab)).filter((job) => job.answerBytes > THUMBNAIL_BYTES).length > 3;
    });

    await tab.followLink(mapLink(BOARD));
    await forgetJobs(tab);
    await tab.press("h");
    await tab.awaitLabel(/^Push as the green arrow shows.* 2 pushes/);
    await tab.press("F2");
    await tab.awaitLabel("It takes 2 pushes to win");
    assert.equal((await jobsOf(tab)).filter((job) => job.answerBytes > 0).length, 2);

    // Frames go on through a long search, and leaving the editor cancels it.
    await tab.followLink(mapLink(UNWINNABLE));
    await forgetJobs(tab);
    await Promise.all([tab.page.evaluate(leaveInMidSearch, "endless=cube-easy-5"), tab.press("F2")]);
    await tab.awaitTitle(/^Cube 5 - /);
    const [search] = await jobsOf(tab);
    assert.equal(search.answerBytes, undefined);
    assert.ok(search.endedAt > search.beganAt);
});
