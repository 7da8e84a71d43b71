// Maps and packs going in and out: by link, by dropping, by picking and by download.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { after } from "node:test";
import zlib from "node:zlib";
import { NATIVE, PLAYER_FOLDER, webTest } from "./harness.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** One push to the east wins it. */
function board(title) {
    return JSON.stringify({ format: 1, title, spaces: [{ kind: "board", rows: ["@$.-"] }] });
}

function mapLink(text) {
    return `map=${zlib.deflateSync(text).toString("base64url")}`;
}

async function copyLink(tab) {
    await tab.page.evaluate(() => navigator.clipboard.writeText(""));
    await tab.press("Escape");
    await tab.click("Copy a link");
    return tab.until("link", () => tab.page.evaluate(() => navigator.clipboard.readText()));
}

/** Drops a real folder of those files, or else each of them. */
async function drop(tab, files, asFolder) {
    const folder = fs.mkdtempSync(`${os.tmpdir()}/azimuth-`);
    after(() => fs.rmSync(folder, { recursive: true }));
    Object.entries(files).forEach(([name, text]) => fs.writeFileSync(`${folder}/${name}`, text));
    const paths = asFolder ? [folder] : Object.keys(files).map((name) => `${folder}/${name}`);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    const devtools = await tab.page.context().newCDPSession(tab.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
        await devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
}

async function download(tab, label) {
    const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.click(label)]);
    return { name: file.suggestedFilename(), path: await file.path() };
}

webTest(
    "links lead to a level, a puzzle and a map, and bad ones are reported",
    CLIPBOARD,
    async (site) => {
        const title = "<img src=x> %n {}";
        const tab = await site.open(mapLink(board(title)));
        await tab.awaitTitle(`${title} - Azimuth`);
        const [address, data] = (await copyLink(tab)).split("#map=");
        assert.equal(address, site.address);
        assert.equal(zlib.inflateSync(Buffer.from(data, "base64url")).toString(), board(title));

        const faults = [
            [mapLink(board("Cut")).slice(0, -9), /damaged/],
            [mapLink(" ".repeat(5e6)), /too large/],
            [`map=${"A".repeat(1e6)}`, /too large/],
            [mapLink('{"spaces": 1}'), /with errors: .*json:1:/],
            ["level=../../etc", /does not have/],
            ["nonsense", /names no level/],
        ];
        for (const [fragment, complaint] of faults) {
            await tab.followLink(fragment);
            await tab.expectComplaint(complaint);
        }
        await tab.awaitTitle(`${title} (paused) - Azimuth`);

        await tab.followLink("endless=klein-easy-7");
        await tab.awaitTitle(/^Klein bottle 7 - /);
        assert.equal(await copyLink(tab), `${site.address}#endless=klein-easy-7`);

        await tab.followLink("level=outside");
        await tab.awaitTitle("Outside - Azimuth");
        const shot = (await Promise.all([tab.page.waitForEvent("download"), tab.press("F12")]))[0];
        assert.match(shot.suggestedFilename(), /^outside-.*\.png$/);
        assert.equal(fs.readFileSync(await shot.path()).readUInt32BE(16), 480); // The PNG's width.
        assert.equal(await copyLink(tab), `${site.address}#level=outside`);

        await tab.page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "clipboard")); // As on plain HTTP.
        await tab.click("Copy a link");
        assert.equal(
            await tab.page.getByRole("dialog").getByRole("textbox").inputValue(),
            tab.page.url(),
        );
        await tab.press("Escape"); // It closes the dialog, and not the menu.
        await tab.click("Levels");
        assert.equal(await tab.page.evaluate(() => location.hash), "");
    },
);

webTest(
    "a pack is dropped in, downloaded as a zip, and picked again elsewhere",
    {},
    async (site) => {
        const tab = await site.open();
        await drop(tab, { "notes.txt": "Hello" });
        await tab.expectComplaint(/no map or pack/);
        const list = { format: 1, title: "Nudos", chapters: [{ title: "First", levels: ["a"] }] };
        await drop(
            tab,
            { "pack.json": JSON.stringify(list), "a.json": board("Señal"), hasOwnProperty: "" },
            true,
        );
        await tab.awaitLabel("Señal");

        await tab.reload();
        await tab.click("Workshop");
        await tab.click("Nudos");
        const zip = await download(tab, "Export as a zip");
        assert.equal(zip.name, "nudos.zip");
        fs.copyFileSync(zip.path, `${zip.path}.zip`);
        execFileSync(NATIVE, ["check", `${zip.path}.zip`]);
        await tab.click("Back");
        await tab.click("Remove");
        await tab.awaitLabel("Undo removing");
        assert.equal(await tab.find("Nudos"), undefined);

        const [picker] = await Promise.all([
            tab.page.waitForEvent("filechooser"),
            tab.click("Open a file"),
        ]);
        await picker.setFiles({
            name: zip.name,
            mimeType: "application/zip",
            buffer: fs.readFileSync(zip.path),
        });
        await tab.click("Señal");
        await tab.awaitTitle("Señal - Azimuth");
    },
);

const WIDE = { viewport: { width: 640, height: 400 }, ...CLIPBOARD };

webTest("a new map, and the editor's unsaved work on it, outlast a reload", WIDE, async (site) => {
    const path = `${PLAYER_FOLDER}/maps/año-uno.json`;
    const tab = await site.open();
    await tab.click("Workshop");
    await tab.press("ArrowRight", "Enter");
    await tab.until("place to type", () =>
        tab.page.evaluate(() => document.activeElement.id === "typing"),
    );
    await tab.page.keyboard.type("Año ");
    await tab.page.evaluate(() => navigator.clipboard.writeText("uno"));
    await tab.press("Control+v");
    await tab.press("Enter");
    await tab.awaitTitle("año-uno.json (editing) - Azimuth");
    const original = await tab.readFile(path);
    await tab.press("m", "m", "Control+a", "e");
    await tab.awaitTitle(/\(unsaved\)/);

    await tab.reload();
    assert.equal(await tab.readFile(path), original);
    await tab.click("Workshop");
    await tab.click("Your Maps");
    await tab.click("Año uno");
    assert.equal(fs.readFileSync((await download(tab, "Download")).path, "utf8"), original);
    await tab.click("Edit");
    await tab.press("Enter"); // The editor offers the work back.
    await tab.awaitTitle(/\(unsaved\)/);
    await tab.press("Control+s");
    await tab.awaitTitle(/\(editing\)/);
    assert.notEqual(await tab.readFile(path), original);
});

webTest("downloading a file that has gone is reported, and the game goes on", {}, async (site) => {
    const tab = await site.open();
    await tab.page.evaluate((path) => window.azimuth.download(path), `${PLAYER_FOLDER}/gone.json`);
    await tab.page.getByText("could not read those files").waitFor();
    await tab.awaitState("running");
});
