// One tab with the game in it. Whatever waits here waits for a state, and never for a time.
import assert from "node:assert/strict";
import { inspect } from "node:util";

export const WIDGET_LOG = "/tmp/widgets";

/** Only to end a hang. */
export const PATIENCE_MS = 240_000;

export class Tab {
    constructor(page) {
        this.page = page;
        /** Where the game is, which a test may set to an iframe. */
        this.frame = page.mainFrame();
        /** The console's warnings and errors. Any that are left at the end fail the test. */
        this.complaints = [];
        /** Chromium says the first of its own copying of the canvas, when it has no graphics card. */
        this.harmless = [/GPU stall due to ReadPixels/];
        page.on("pageerror", (error) => this.complaints.push(error.stack ?? String(error)));
        page.on("console", (message) => {
            const isHarmless = this.harmless.some((pattern) => pattern.test(message.text()));
            if (["warning", "error"].includes(message.type()) && !isHarmless) {
                this.complaints.push(message.text());
            }
        });
    }

    /** Asks once for each of the browser's frames, until the answer is truthy, and returns that. */
    async until(what, ask) {
        const deadline = Date.now() + PATIENCE_MS;
        for (;;) {
            const answer = await ask();
            if (answer) {
                return answer;
            }
            const state = await this.state();
            if (Date.now() > deadline || (state === "aborted" && what !== state)) {
                const labels = (await this.widgets()).map(({ label }) => label);
                const seen = {
                    state,
                    title: await this.frame.title(),
                    labels,
                    console: this.complaints,
                };
                assert.fail(`no ${what}: ${inspect(seen)}`);
            }
            await this.frames(1);
        }
    }

    async frames(count) {
        for (let i = 0; i < count; i++) {
            await this.frame.evaluate(() => new Promise(requestAnimationFrame));
        }
    }

    /** "loading", "running", or the failure that is showing. */
    state() {
        return this.frame.evaluate(() => document.body?.dataset.state);
    }

    awaitState(state) {
        return this.until(state, async () => (await this.state()) === state);
    }

    /** These two take a whole text, or a pattern. */
    awaitTitle(title) {
        return this.until(`title ${title}`, async () => matches(await this.frame.title(), title));
    }

    awaitLabel(label) {
        return this.until(`label ${label}`, () => this.find(label));
    }

    /** Waits for a complaint that the test has provoked, and lets it pass. */
    async expectComplaint(pattern) {
        await this.until(`complaint ${pattern}`, () =>
            this.complaints.some((text) => pattern.test(text)),
        );
        this.complaints = this.complaints.filter((text) => !pattern.test(text));
    }

    /** A text file of the game's, or null. */
    readFile(path) {
        return this.frame.evaluate((name) => {
            const files = window.azimuth?.program.FS;
            return files?.analyzePath(name).exists
                ? files.readFile(name, { encoding: "utf8" })
                : null;
        }, path);
    }

    /** Those of the last frame, each with its rectangle and its middle in the canvas's CSS pixels. */
    async widgets() {
        const log = (await this.readFile(WIDGET_LOG)) ?? "";
        const density = await this.frame.evaluate(() => devicePixelRatio);
        return [...log.matchAll(/^(\S+) (\S+) (\S+) (\S+) (.*)$/gm)].map((line) => {
            const [x, y, width, height] = line.slice(1, 5).map((value) => value / density);
            return { label: line[5], x, y, width, height, middle: [x + width / 2, y + height / 2] };
        });
    }

    /** The widget with that label which is on top, or undefined. */
    async find(label) {
        return (await this.widgets()).findLast((widget) => matches(widget.label, label));
    }

    /** Where a widget is in the tab, once it is there. */
    async locate(label) {
        const [x, y] = (await this.awaitLabel(label)).middle;
        const canvas = await this.frame.locator("canvas").boundingBox();
        return [canvas.x + x, canvas.y + y];
    }

    /** Waits until the game has answered its input, and has drawn what came of that. */
    settle() {
        return this.frames(3);
    }

    async click(label) {
        await this.page.mouse.click(...(await this.locate(label)));
        await this.settle();
    }

    async tap(label) {
        await this.page.touchscreen.tap(...(await this.locate(label)));
        await this.settle();
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.settle();
        }
    }

    /** As if the player had changed the address's fragment. */
    async followLink(fragment) {
        await this.frame.evaluate(
            (hash) =>
                new Promise((resolve) => {
                    addEventListener("hashchange", () => resolve(), { once: true });
                    location.hash = hash;
                }),
            fragment,
        );
        await this.settle();
    }

    awaitSaved() {
        return this.until("end of saving", () => this.frame.evaluate(() => !window.azimuth.files.writing));
    }

    async reload() {
        await this.awaitSaved();
        await this.page.reload();
        await this.awaitState("running");
    }
}

function matches(text, wanted) {
    return wanted instanceof RegExp ? wanted.test(text) : text === wanted;
}
