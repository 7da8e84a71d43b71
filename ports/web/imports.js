// What the C code calls in the page. Emscripten links this into the program, and each function
// passes its call on to `Module.host`, which page/game.js sets.

mergeInto(LibraryManager.library, {
    az_web_fail: function (/** @type {number} */ message) {
        Module.host.fail(UTF8ToString(message));
    },

    /** @type {(language: number, atTitle: number, editing: number, typing: number) => void} */
    az_web_show_state: function (language, atTitle, editing, typing) {
        Module.host.showState({
            language: UTF8ToString(language),
            atTitle: !!atTitle,
            editing: !!editing,
            typing: !!typing,
        });
    },

    az_web_density: function () {
        return devicePixelRatio;
    },

    az_web_set_fullscreen: function (/** @type {number} */ fullscreen) {
        Module.host.setFullscreen(!!fullscreen);
    },

    az_web_forget_link: function () {
        Module.host.forgetLink();
    },

    az_web_copy: function (/** @type {number} */ text) {
        Module.host.copy(UTF8ToString(text));
    },

    az_web_download: function (/** @type {number} */ path) {
        Module.host.download(UTF8ToString(path));
    },

    az_web_pick_files: function () {
        Module.host.pickFiles();
    },

    az_web_sound_frames_wanted: function (/** @type {number} */ rate) {
        return Module.host.sound.framesWanted(rate);
    },

    /** @type {(samples: number, frames: number) => void} */
    az_web_sound_queue: function (samples, frames) {
        Module.host.sound.queue(new Int16Array(HEAPU8.buffer, samples, 2 * frames));
    },
});
