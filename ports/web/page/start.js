// Chooses the page's language, and starts the game if the browser can run it. This is a plain script
// in old syntax, so that it can still say what is wrong where the modules would not load.
"use strict";

/**
 * Shows only the parts of `parent` that are meant for `name`.
 * @param {Element} parent
 * @param {string} name
 */
function showOnly(parent, name) {
    parent.querySelectorAll("[data-for]").forEach(function (part) {
        part.classList.toggle("chosen", part.matches('[data-for~="' + name + '"]'));
    });
}

/**
 * The element with that id in index.html.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) {
        throw new Error("index.html lacks #" + id);
    }
    return found;
}

/**
 * Covers the game with a message, unless one is showing already.
 * @param {Failure} failure
 * @param {unknown} [detail]
 */
function showFailure(failure, detail) {
    if (/^(loading|running)$/.test(document.body.dataset.state || "")) {
        document.body.dataset.state = failure;
        showOnly(element("cover", HTMLElement), failure);
        element("detail", HTMLElement).textContent = detail ? String(detail) : "";
    }
}

/** SDL asks for this same context, and gets it. */
function hasWebGL2() {
    const options = { alpha: false, antialias: false, depth: false };
    return element("canvas", HTMLCanvasElement).getContext("webgl2", options) !== null;
}

(function () {
    const known = navigator.languages.filter(function (tag) {
        return /^(en|es)\b/.test(tag);
    });
    document.documentElement.lang = known.length > 0 ? known[0].slice(0, 2) : "en";
    element("reload", HTMLButtonElement).onclick = function () {
        location.reload();
    };
    if (location.protocol === "file:") {
        showFailure("not-served");
    } else if (typeof WebAssembly !== "object") {
        showFailure("no-webassembly");
    } else if (!hasWebGL2()) {
        showFailure("no-webgl");
    } else {
        const script = document.createElement("script");
        script.type = "module";
        script.src = "main.js";
        script.onerror = function () {
            showFailure("no-download");
        };
        document.head.append(script);
    }
})();
