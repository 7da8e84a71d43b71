// Runs tests of the web build in Chromium. Each has a new profile, and fails if the console has a
// warning or an error that it did not expect, or if anything is asked of another site.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./server.js";
import { PATIENCE_MS, Tab, WIDGET_LOG } from "./tab.js";

/** tests/web/run sets these. */
export const DIST = process.env.AZIMUTH_DIST;
export const NATIVE = process.env.AZIMUTH_NATIVE;

export const PLAYER_FOLDER = "/browser/azimuth-puzzle";

/** Drawing is in software, so a small window makes a quick test. */
const VIEWPORT = { width: 480, height: 360 };

const server = await serve(DIST);
const browser = await chromium.launch({
    executablePath:
        process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    timeout: PATIENCE_MS,
    args: [
        "--disable-gpu",
        "--enable-unsafe-swiftshader",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ],
});
after(async () => {
    await browser.close();
    server.close();
});

class Site {
    constructor(context) {
        this.context = context;
        this.origin = server.origin;
        this.address = server.address;
        this.tabs = [];
        this.bare = null;
    }

    /** A tab with nothing in it yet. */
    async newTab() {
        this.tabs.push(new Tab(await this.context.newPage()));
        return this.tabs.at(-1);
    }

    /** A tab with the game running in it. */
    async open(fragment) {
        const tab = await this.newTab();
        await tab.page.goto(fragment ? `${this.address}#${fragment}` : this.address);
        await tab.awaitState("running");
        return tab;
    }

    /** Runs a command line in the web build, and returns what it printed and the file `output`. */
    async command(words, output) {
        this.bare ??= await this.newTab();
        await this.bare.page.goto(`${this.address}bare.html`);
        const result = await this.bare.page.evaluate(runCommand, { words, output });
        assert.equal(result.status, 0);
        return { printed: result.printed, file: Buffer.from(result.file, "base64") };
    }
}

async function runCommand({ words, output }) {
    const { download, instantiate } = await import("./program.js");
    const result = { status: 0, printed: "" };
    const print = (line) => (result.printed += `${line}\n`);
    const quit = (status) => (result.status = status);
    const program = await instantiate(await download(() => {}), {}, { print, quit });
    program.callMain(words);
    const bytes = output && result.status === 0 ? program.FS.readFile(output) : [];
    return {
        ...result,
        file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
    };
}

/** `options` are those of a Playwright context, such as `viewport` and `hasTouch`. */
export function webTest(name, options, body) {
    test(name, async (testing) => {
        const context = await browser.newContext({
            viewport: VIEWPORT,
            locale: "en-GB",
            ...options,
        });
        context.setDefaultTimeout(PATIENCE_MS);
        const elsewhere = [];
        await context.route(
            (url) => url.origin !== server.origin,
            (route) => {
                elsewhere.push(route.request().url());
                return route.abort();
            },
        );
        await context.addInitScript((path) => {
            window.azimuthEnvironment = { AZIMUTH_WIDGET_LOG: path };
        }, WIDGET_LOG);
        const site = new Site(context);
        try {
            await body(site, testing);
            assert.deepEqual(
                site.tabs.flatMap((tab) => tab.complaints),
                [],
            );
            assert.deepEqual(elsewhere, []);
        } finally {
            await context.close();
        }
    });
}
