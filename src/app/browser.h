// What a browser does for the game, in place of a disk that the player can see.
#pragma once

typedef struct AzBrowser {
    const char *address; ///< Of the page. A link is this, a "#" and a fragment.
    const char *scratch; ///< A folder for files that last only as long as the page.
    /// Hands a copy of the file to the player.
    void (*download)(const char *path);
    /// Lets the player choose files, which come later to az_imports_take.
    void (*pick_files)(void);
} AzBrowser;
