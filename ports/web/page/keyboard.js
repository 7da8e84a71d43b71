// Shares the keyboard between the game and the browser. SDL would take every key, so those that are
// the browser's are stopped before they reach it.
import { isDialogOpen } from "./dialog.js";

const MODIFIERS = ["Alt", "AltGraph", "Control", "Meta", "Shift"];

/** With Ctrl, in the editor and in texts. V is left to the browser, which then sends a paste. */
const SHORTCUTS = ["a", "c", "d", "s", "x", "y", "z"];

const EDITOR_KEYS = ["Tab", "F1", "F6", "F7", "F8"];
const BROWSER_KEYS = ["F5", "F11"];

/**
 * As src/ui/keys.h has it: the printed letter, or by position where that is not Latin.
 * @param {KeyboardEvent} event
 */
function letterOf(event) {
    return (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
}

export class Keyboard {
    /** @param {(text: string) => void} type */
    constructor(type) {
        /** @type {GameState | null} It is null unless the game is running. */
        this.state = null;
        /** Text comes through a hidden field, so that accents and input methods work. */
        this.field = element("typing", HTMLInputElement);
        const takeText = () => {
            type(this.field.value);
            this.field.value = "";
        };
        this.field.addEventListener("compositionend", takeText);
        this.field.addEventListener("input", (event) => {
            if (!(event instanceof InputEvent && event.isComposing)) {
                takeText();
            }
        });
        /** @param {KeyboardEvent} event */
        const share = (event) => {
            if (!this.isForGame(event)) {
                event.stopImmediatePropagation();
            }
        };
        addEventListener("keydown", share, true);
        addEventListener("keypress", share, true);
        addEventListener("keyup", share, true);
        // SDL cancels each click, which would otherwise have given an embedded page the focus.
        element("canvas", HTMLCanvasElement).addEventListener("pointerdown", () => {
            window.focus();
            element("licences", HTMLAnchorElement).blur();
        });
    }

    get takesText() {
        return !!this.state && (this.state.typing || this.state.editing) && !isDialogOpen();
    }

    /** @param {KeyboardEvent} event */
    isForGame(event) {
        if (!this.state || event.type === "keypress" || event.isComposing) {
            return false;
        }
        const activates = event.key === "Enter" || event.key === " ";
        const isForPage =
            isDialogOpen() || (activates && event.target instanceof HTMLAnchorElement);
        if (event.type === "keyup" || MODIFIERS.includes(event.key)) {
            return !(isForPage && event.key === " "); // Letting Space go is what presses a button.
        }
        if (isForPage || event.altKey || BROWSER_KEYS.includes(event.key)) {
            return false;
        }
        if (event.ctrlKey || event.metaKey) {
            return this.takesText && SHORTCUTS.includes(letterOf(event));
        }
        return this.takesText || !EDITOR_KEYS.includes(event.key);
    }

    /** @param {GameState | null} state */
    follow(state) {
        this.state = state;
        const hasFocus = document.activeElement === this.field;
        if (state?.typing && !hasFocus && !isDialogOpen() && document.hasFocus()) {
            this.field.focus({ preventScroll: true });
        } else if (!state?.typing && hasFocus) {
            this.field.blur();
        }
    }
}
