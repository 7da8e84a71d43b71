// The system's clipboard.
import { showDialog } from "./dialog.js";

/**
 * Plain HTTP has no clipboard, and a frame may be denied it. The text is then shown instead.
 * @param {string} text
 */
export async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        const field = element("to-copy", HTMLTextAreaElement);
        field.value = text;
        showDialog("copy");
        field.select();
    }
}

/** @param {(text: string) => void} paste */
export function listenForPaste(paste) {
    document.addEventListener("paste", (event) => {
        event.preventDefault();
        paste(event.clipboardData?.getData("text/plain") ?? "");
    });
}
