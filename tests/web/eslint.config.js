// For all of the project's JavaScript. It is here because the linter is installed here, and its
// paths start from the top of the repository, where scripts/lint runs it.
import js from "@eslint/js";
import globals from "globals";

/** What Emscripten has in scope where it links a library of functions into the program. */
const EMSCRIPTEN = ["mergeInto", "LibraryManager", "Module", "UTF8ToString", "FS", "HEAPU8", "HEAPU32"];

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
    { files: ["ports/web/worker.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
    {
        files: ["ports/web/imports.js", "ports/web/workers.js"],
        languageOptions: {
            globals: {
                ...globals.browser,
                ...Object.fromEntries(EMSCRIPTEN.map((name) => [name, "readonly"])),
            },
        },
    },
    // A test also has functions that it runs in the page.
    { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
