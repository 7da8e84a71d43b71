// Telling the player of something that the browser has refused.

const dialog = element("dialog", HTMLDialogElement);
element("close", HTMLButtonElement).onclick = () => dialog.close();

/** @param {"copy" | "too-large" | "unreadable" | "no-fullscreen"} name */
export function showDialog(name) {
    showOnly(dialog, name);
    if (!dialog.open) {
        dialog.showModal();
    }
}

export function isDialogOpen() {
    return dialog.open;
}
