// For all of the project's JavaScript. It is here because the linter is installed here, and its
// paths start from the top of the repository, where scripts/lint runs it.
import js from "@eslint/js";
import globals from "globals";

/** What Emscripten has in scope where it links a library of functions into the program. */
const EMSCRIPTEN = ["mergeInto", "LibraryManager", "Module", "UTF8ToString", "HEAPU8", "HEAPU32"];

/** What page/start.js and Emscripten's azimuth.js define for the page's other scripts. */
const PAGE = ["element", "showOnly", "showFailure", "createAzimuth"];

const readOnly = (names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

export default [
    js.configs.recommended,
    {
        rules: {
            curly: "error",
            eqeqeq: "error",
            "no-eval": "error",
            "no-implied-eval": "error",
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
            // A stranger's text must never be parsed as markup.
            "no-restricted-properties": [
                "error",
                { property: "innerHTML" },
                { property: "outerHTML" },
                { property: "insertAdjacentHTML" },
            ],
        },
    },
    { files: ["ports/web/page/**"], languageOptions: { globals: globals.browser } },
    {
        files: ["ports/web/page/**", "ports/web/worker.js"],
        ignores: ["ports/web/page/start.js"],
        languageOptions: { globals: readOnly(PAGE) },
    },
    { files: ["ports/web/worker.js"], languageOptions: { globals: globals.worker } },
    {
        files: ["ports/web/imports.js", "ports/web/workers.js"],
        languageOptions: { globals: { ...globals.browser, ...readOnly(EMSCRIPTEN) } },
    },
    // A test also has functions that it runs in the page.
    { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
