// The running game: its frames, and both sides of its talk with the browser.
import { copy, listenForPaste } from "./clipboard.js";
import { showDialog } from "./dialog.js";
import { Keyboard } from "./keyboard.js";
import { Sound } from "./sound.js";
import { Transfers } from "./transfers.js";

/** A longer link is cut to this, which the game still refuses, so that it fits on C's stack. */
const LONGEST_TEXT = 1 << 18;

export class Game {
    /**
     * @param {Program} program
     * @param {import("./player_files.js").PlayerFiles} files
     */
    constructor(program, files) {
        this.program = program;
        this.files = files;
        this.canvas = element("canvas", HTMLCanvasElement);
        this.keyboard = new Keyboard((text) => this.call("az_web_type", text));
        this.sound = new Sound();
        this.transfers = new Transfers(program.FS, (folder) =>
            this.call("az_web_import", this.page, folder),
        );
        /** The address of the game's AzWebPage. */
        this.page = 0;
        /** The canvas's width, height and density, as the game last got them. */
        this.size = "";
        this.frames = 0;
        this.stopped = false;
        program.host = this;
    }

    start() {
        const hasTouchscreen = matchMedia("(pointer: coarse)").matches;
        this.page = this.call("az_web_open", location.href.split("#")[0], Number(hasTouchscreen));
        this.listen();
        this.followLink();
        this.files.start({
            changed: () => this.call("az_web_note_other_tab", this.page),
            refused: (cause) => this.call("az_web_note_unstored", this.page, cause),
        });
        requestAnimationFrame(() => this.runFrame());
    }

    listen() {
        this.canvas.addEventListener("webglcontextlost", () => this.stop("context-lost"));
        this.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
        addEventListener("hashchange", () => this.followLink());
        document.addEventListener("fullscreenchange", () => this.noteFullscreen());
        listenForPaste((text) => {
            if (this.keyboard.takesText) {
                this.call("az_web_paste", text);
            }
        });
    }

    /**
     * Calls a function of src/app/page_web.h. After an error the C code can no longer be trusted.
     * @param {string} name
     * @param {(string | number)[]} values
     */
    call(name, ...values) {
        if (this.stopped) {
            return 0;
        }
        const types = values.map((value) => typeof value);
        const cut = values.map((value) =>
            typeof value === "string" ? value.slice(0, LONGEST_TEXT) : value,
        );
        try {
            return this.program.ccall(name, "number", types, cut);
        } catch (error) {
            console.error(error);
            this.stop("aborted", error instanceof Object && "message" in error && error.message);
            return 0;
        }
    }

    /**
     * @param {Failure} failure
     * @param {unknown} [detail]
     */
    stop(failure, detail) {
        this.stopped = true;
        this.keyboard.follow(null);
        showFailure(failure, detail);
    }

    runFrame() {
        this.fitCanvas();
        this.call("az_web_frame", this.page);
        this.files.save();
        if (!this.stopped) {
            if (this.frames++ === 0) {
                document.body.dataset.state = "running";
            }
            requestAnimationFrame(() => this.runFrame());
        }
    }

    /** The browser snaps each edge to the display's pixels, and so does this, to be sharp. */
    fitCanvas() {
        const { left, top, right, bottom } = this.canvas.getBoundingClientRect();
        /** @type {(from: number, to: number) => number} */
        const pixels = (from, to) =>
            Math.max(1, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio));
        const [width, height] = [pixels(left, right), pixels(top, bottom)];
        const size = `${width} ${height} ${devicePixelRatio}`;
        if (size !== this.size) {
            this.size = size;
            this.call("az_web_resize", this.page, width, height);
        }
    }

    followLink() {
        if (location.hash) {
            this.call("az_web_follow_link", this.page, location.hash.slice(1));
        }
    }

    noteFullscreen() {
        this.call("az_web_note_fullscreen", this.page, Number(!!document.fullscreenElement));
    }

    // The C code calls the rest, through imports.js.

    /** @param {string} message */
    fail(message) {
        // A lost context makes the game's drawing fail, sometimes before the event says why.
        if (this.canvas.getContext("webgl2")?.isContextLost()) {
            this.stop("context-lost");
        } else {
            this.stop("aborted", message);
        }
    }

    /** @param {GameState} state */
    showState(state) {
        if (document.documentElement.lang !== state.language) {
            document.documentElement.lang = state.language;
        }
        document.body.classList.toggle("at-title", state.atTitle);
        this.keyboard.follow(this.stopped ? null : state);
    }

    /** @param {boolean} fullscreen */
    async setFullscreen(fullscreen) {
        try {
            if (fullscreen) {
                await document.documentElement.requestFullscreen({ navigationUI: "hide" });
                // Esc then goes on working in menus, and leaves full screen only when it is held.
                navigator.keyboard?.lock(["Escape"]).catch(() => {});
            } else if (document.fullscreenElement) {
                await document.exitFullscreen();
            }
        } catch {
            showDialog("no-fullscreen");
            setTimeout(() => this.noteFullscreen()); // The C code may still be running.
        }
    }

    forgetLink() {
        history.replaceState(null, "", location.href.split("#")[0]);
    }

    /** @param {string} text */
    copy(text) {
        copy(text);
    }

    /** @param {string} path */
    download(path) {
        this.transfers.download(path);
    }

    pickFiles() {
        this.transfers.pick();
    }
}
