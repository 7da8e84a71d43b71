// Every way of drawing works in WebGL, and gives the native picture.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { NATIVE, webTest } from "./harness.js";

const MAPS = new URL("../../maps", import.meta.url).pathname;

/** A pixel differs if a channel is further off than this, of 255. So many of them may. */
const TOLERANCE = 12;
const MOST_DIFFERENT = 0.002;

/** Between them they have every curvature, every kind of floor and every view. */
const SHOTS = [
    ["levels/eclipse", "sight"],
    ["levels/thin-triangle", "sight"],
    ["levels/a-pair-of-gloves", "sight"],
    ["levels/one-side", "atlas"],
    ["levels/outside", "model"],
    ["levels/outside", "layers"],
];

async function shootNatively(words) {
    const folder = await fs.mkdtemp(path.join(os.tmpdir(), "azimuth-"));
    try {
        await promisify(execFile)(NATIVE, [...words, "-o", `${folder}/shot.png`]);
        return await fs.readFile(`${folder}/shot.png`);
    } finally {
        await fs.rm(folder, { recursive: true });
    }
}

// It runs in the browser, which can read PNG.
async function shareThatDiffers({ files, tolerance }) {
    const decode = async (file) => {
        const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(file), (c) => c.charCodeAt(0))]),
        );
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height).data;
    };
    const [a, b] = await Promise.all(files.map(decode));
    let count = 0;
    for (let at = 0; at < a.length; at += 4) {
        const differs = [0, 1, 2].some(
            (channel) => !(Math.abs(a[at + channel] - b[at + channel]) <= tolerance),
        );
        count += Number(differs);
    }
    return count / (a.length / 4);
}

webTest("shots agree with the native ones", {}, async (site, test) => {
    for (const [map, view] of SHOTS) {
        const words = (maps) => [
            "shot",
            `${maps}/${map}.json`,
            "--view",
            view,
            "--size",
            "400x300",
        ];
        const [native, web] = await Promise.all([
            shootNatively(words(MAPS)),
            site.command(
                [...words("/share/azimuth-puzzle/maps"), "-o", "/tmp/shot.png"],
                "/tmp/shot.png",
            ),
        ]);
        const files = [native, web.file].map((file) => file.toString("base64"));
        const share = await site.bare.page.evaluate(shareThatDiffers, {
            files,
            tolerance: TOLERANCE,
        });
        const result = `${(100 * share).toFixed(2)}% of the ${view} of ${map} differs`;
        test.diagnostic(result);
        assert.ok(share < MOST_DIFFERENT, result);
    }
});
