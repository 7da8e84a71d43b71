// Loads the program and the player's files, and runs the game.
import { mendListing } from "./files.js";
import { Game } from "./game.js";
import { download, instantiate } from "./program.js";
import { PlayerFiles } from "./player_files.js";

/** The game keeps the player's files in a folder within this. */
const DATA_HOME = "/browser";

/** @param {WebAssembly.Module} compiled */
async function run(compiled) {
    const program = await instantiate(compiled, {
        XDG_DATA_HOME: DATA_HOME,
        LANG: "en",
        LANGUAGE: navigator.languages.map((tag) => tag.split("-")[0]).join(":"),
        ...window.azimuthEnvironment,
    });
    mendListing(program.FS);
    const files = new PlayerFiles(program.FS, DATA_HOME);
    await files.load();
    window.azimuth = new Game(program, files);
    window.azimuth.start();
}

const progress = element("progress", HTMLProgressElement);
download((share) => (progress.value = share))
    .then(run, (error) => showFailure("no-download", error))
    .catch((error) => showFailure("aborted", error));
